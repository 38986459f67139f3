#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/live/source.h"
#include "models/table/columnnames.h"
#include "models/table/tablestream.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// How much of a file has been delivered. A file is known by its first rows, whatever becomes of its name and date.
struct Position {
    qint64 bytes = 0;
    qint64 rows = 0;
    QStringList firstRows;

    template <class A>
    void fields(A &a)
    {
        a("bytes", bytes);
        a("rows", rows);
        a("firstRows", firstRows);
    }
};

QString fingerprint(const Table &table, Index row)
{
    QStringList cells;
    for (const Column &column : table.columns)
        cells.append(column.text(row));
    return checksum(cells.join(u'\n').toUtf8()).left(12);
}

ReadOptions readOptionsOf(const Address &address, const Table &columns)
{
    ReadOptions options{.encoding = address.option(u"encoding")};
    const auto choice = [&](QStringView key, const QStringList &words) { return words.indexOf(address.option(key)); };
    if (const auto found = choice(u"separator", {u"comma"_s, u"semicolon"_s, u"tab"_s, u"bar"_s, u"space"_s});
        found >= 0)
        options.separator = ",;\t| "[found];
    if (const auto found = choice(u"decimal", {u"point"_s, u"comma"_s}); found >= 0)
        options.decimalMark = DecimalMark(found);
    if (const auto found = choice(u"dates", {u"dmy"_s, u"mdy"_s, u"ymd"_s}); found >= 0)
        options.dateOrder = DateOrder(found);
    for (const Column &column : columns.columns) {
        // Ids and lots that have been numbers so far may not stay so.
        if (column.kind == ColumnKind::Number && holdsCodes(column.name, column.role))
            options.roles[column.name] = column.role;
        else
            options.kinds[column.name] = column.kind;
    }
    return options;
}

/// A file that turns out to be the one read before is parsed from its start again, so that its header, decimal mark
/// and line numbers are what they were, but delivers only what follows the stored position.
class FileSource : public Source {
public:
    FileSource(const Address &address, const Table &columns)
        : m_path(address.path), m_shownPath(QDir::toNativeSeparators(address.path)),
          m_options(readOptionsOf(address, columns)), m_bringsCurves(!address.option(u"curves").isEmpty()),
          m_skipsPresentRows(address.option(u"from") == u"end")
    {
    }

    bool recall(const QByteArray &mark) override
    {
        m_delivered = fromBytes<Position>(mark);
        m_skipsPresentRows = false;
        m_wasAway = true;
        return false;
    }

    Delivery poll() override
    {
        // Opened before the old file is read to its end, so that a rotation in between loses none of the old one's
        // rows.
        std::unique_ptr<QFile> named = openNamed();
        if (m_file && continues(*m_file)) {
            if (const QByteArray bytes = m_file->read(nextPortion()); !bytes.isEmpty())
                return take(bytes);
        }
        if (!named || named->size() == 0) {
            m_skipsPresentRows = false;
            return {};
        }
        if (!m_file || !continues(*named))
            return startOn(std::move(named));
        const bool hasMore = !named->atEnd();
        m_file = std::move(named);
        return hasMore ? Delivery() : atEnd();
    }

    QString obstacle() const override { return m_obstacle; }

private:
    /// Rows that bring their curve files along are taken a few at a time.
    qint64 nextPortion() const
    {
        constexpr qint64 large = 1 << 20;
        return m_bringsCurves && m_read.bytes + large > m_delivered.bytes ? large / 64 : large;
    }

    std::unique_ptr<QFile> openNamed()
    {
        const QFileInfo info(m_path);
        if (info.exists() && !info.isFile())
            throw Error(Text::tr("%1 is not a plain file.").arg(m_shownPath));
        auto file = std::make_unique<QFile>(m_path);
        if (file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            m_obstacle.clear();
            return file;
        }
        m_obstacle = info.exists() ? Text::tr("%1 cannot be read: %2.").arg(m_shownPath, file->errorString())
                                   : Text::tr("Waiting for %1 to appear.").arg(m_shownPath);
        return nullptr;
    }

    /// Whether the file still has the bytes last read in their place; if so, it is left just after them.
    bool continues(QFile &file) const
    {
        return file.seek(m_read.bytes - m_lastBytes.size()) && file.read(m_lastBytes.size()) == m_lastBytes;
    }

    Delivery startOn(std::unique_ptr<QFile> file)
    {
        Delivery last;
        if (m_file && continues(*m_file))
            last = deliver(m_stream->finish(), false);
        else if (m_file && (m_stream->pendingBytes() > 0 || m_read.bytes < m_sizeSeen))
            m_wasAway = true;
        m_file = std::move(file);
        m_stream.emplace(m_shownPath, m_options);
        m_read = {};
        m_lastBytes.clear();
        return last;
    }

    Delivery take(const QByteArray &bytes)
    {
        constexpr qsizetype compared = 4096;
        m_lastBytes = (m_lastBytes + bytes.right(compared)).right(compared);
        m_sizeSeen = m_file->size();
        m_growth.setRemainingTime(2s);
        // What was reported before is not reported again.
        const qsizetype old = std::clamp<qint64>(m_delivered.bytes - m_read.bytes, 0, bytes.size());
        m_read.bytes += bytes.size();
        TableStream::Piece before = m_stream->feed(QByteArrayView(bytes).first(old));
        TableStream::Piece rows = m_stream->feed(QByteArrayView(bytes).sliced(old));
        if (before.table.rowCount() > 0) {
            Table joined = before.table;
            joined.append(rows.table);
            joined.notes = rows.table.notes;
            rows.table = joined;
        }
        if (!compareFirstRows(rows.table))
            return startAsNew();
        return deliver(std::move(rows), m_skipsPresentRows);
    }

    /// False if they show that this is not the file that was read before.
    bool compareFirstRows(const Table &table)
    {
        constexpr qsizetype compared = 8;
        for (Index row = 0; row < table.rowCount() && m_read.firstRows.size() < compared; ++row)
            m_read.firstRows.append(fingerprint(table, row));
        const qsizetype common = std::min(m_read.firstRows.size(), m_delivered.firstRows.size());
        return m_read.firstRows.first(common) == m_delivered.firstRows.first(common);
    }

    Delivery startAsNew()
    {
        Delivery delivery{.mark = toBytes(Position())};
        if (std::exchange(m_wasAway, false)) {
            delivery.gaps.append(Text::tr("%1 was replaced by another file. Any rows that it had after its first %2 "
                                          "were not seen.")
                                     .arg(m_shownPath, formatCount(m_delivered.rows)));
        }
        m_delivered = {};
        startOn(std::exchange(m_file, nullptr));
        return delivery;
    }

    Delivery deliver(TableStream::Piece rows, bool isSkipped)
    {
        const Index count = rows.table.rowCount();
        const Index known = std::clamp<qint64>(m_delivered.rows - m_read.rows, 0, count);
        m_read.rows += count;
        if (isSkipped || m_read.rows < m_delivered.rows)
            return {};
        m_wasAway = false;
        Delivery delivery{.malformed = rows.malformed + rows.table.notes};
        rows.table.notes.clear();
        delivery.arrival.rows = rows.table.slice(known, count);
        if (!delivery.isEmpty())
            delivery.mark = toBytes(m_delivered = m_read);
        return delivery;
    }

    /// Takes the end as the position if the present rows are to be skipped, or if the file has lost its last rows for
    /// good, as opposed to being written anew.
    Delivery atEnd()
    {
        const bool hasShrunk = m_read.rows > 0 && m_read.rows < m_delivered.rows && m_growth.hasExpired();
        if (!std::exchange(m_skipsPresentRows, false) && !hasShrunk)
            return {};
        return {.mark = toBytes(m_delivered = m_read)};
    }

    QString m_path;
    QString m_shownPath;
    ReadOptions m_options;
    bool m_bringsCurves;
    bool m_skipsPresentRows;
    /// The file may have had rows that we never saw.
    bool m_wasAway = false;
    QString m_obstacle;

    std::unique_ptr<QFile> m_file;
    std::optional<TableStream> m_stream;
    Position m_read;
    Position m_delivered;
    QByteArray m_lastBytes;
    qint64 m_sizeSeen = 0;
    QDeadlineTimer m_growth;
};

} // namespace

std::unique_ptr<Source> makeFileSource(const Address &address, const Table &columns)
{
    return std::make_unique<FileSource>(address, columns);
}

} // namespace plumbline
