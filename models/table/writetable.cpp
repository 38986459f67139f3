#include "models/table/writetable.h"

#include "models/core/files.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/table/numbertext.h"
#include "models/table/timetext.h"

#include <QBuffer>

#include <algorithm>
#include <cstring>

namespace plumbline {
namespace {

struct Style {
    char separator = ',';
    bool forSpreadsheet = false;
};

QByteArray cellText(const QString &text, Style style)
{
    QByteArray bytes = text.toUtf8();
    const QStringView visible = QStringView(text).trimmed();
    if (style.forSpreadsheet && !visible.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(visible.front()))
        bytes.prepend('\'');
    // A spreadsheet may split at semicolons or tabs whatever we chose, and a formula could start behind one.
    const auto needsQuotes = [&](char c) {
        return c == style.separator || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t';
    };
    if (std::none_of(bytes.begin(), bytes.end(), needsQuotes))
        return bytes;
    if (style.forSpreadsheet) {
        for (qsizetype i = bytes.size() - 1; i > 0; --i) {
            if (std::strchr("=+-@", bytes[i]) && std::strchr(";\t\r\n", bytes[i - 1]))
                bytes.insert(i, '\'');
        }
    }
    return '"' + bytes.replace('"', "\"\"") + '"';
}

/// Writes one column's cells. A value like the one above it, such as a limit, is not formatted again.
class CellWriter {
public:
    CellWriter(const Column &column, Style style)
        : m_column(&column), m_values(column.values.data()), m_style(style),
          m_labels(column.kind == ColumnKind::Text ? 64 : 0)
    {
    }

    /// Leaves room behind the cell for the rest of a line of numbers.
    char *write(char *out, Index row, std::string &buffer, std::size_t lineRoom)
    {
        const double value = m_values[row];
        if (std::isnan(value)) {
            if (!m_column->mayBeOffScale)
                return out;
            const QByteArray text = m_column->text(row).toLatin1();
            return std::copy(text.begin(), text.end(), out);
        }
        if (m_column->kind == ColumnKind::Text)
            return writeLabel(out, qsizetype(value), buffer, lineRoom);
        if (value != m_lastValue) {
            const bool isTime = m_column->kind == ColumnKind::Time;
            char *end = isTime ? writeTime(out, value) : writeNumber(out, value);
            if (row + 1 == m_column->values.size() || m_values[row + 1] != value)
                return end;
            m_lastValue = value;
            m_lastLength = std::copy(out, end, m_lastText) - m_lastText;
        }
        std::memcpy(out, m_lastText, sizeof m_lastText);
        return out + m_lastLength;
    }

private:
    char *writeLabel(char *out, qsizetype label, std::string &buffer, std::size_t lineRoom)
    {
        auto &[cached, text] = m_labels[std::size_t(label) % m_labels.size()];
        if (cached != label + 1) {
            cached = label + 1;
            text = cellText(m_column->labels.value(label), m_style);
        }
        const auto used = std::size_t(out - buffer.data());
        if (buffer.size() < used + text.size() + lineRoom)
            buffer.resize(2 * (used + text.size() + lineRoom));
        return std::copy(text.cbegin(), text.cend(), buffer.data() + used);
    }

    const Column *m_column;
    const double *m_values;
    Style m_style;
    double m_lastValue = missing;
    char m_lastText[longestValueText] = {};
    Index m_lastLength = 0;
    /// The latest labels as they are written, each with its position plus one.
    std::vector<std::pair<qsizetype, QByteArray>> m_labels;
};

std::string formatRows(const Table &table, Index begin, Index end, Style style)
{
    constexpr Index usualCellBytes = 10;
    std::string buffer(std::size_t((end - begin) * table.columnCount() * usualCellBytes), '\0');
    std::vector<CellWriter> writers;
    writers.reserve(table.columns.size());
    for (const Column &column : table.columns)
        writers.emplace_back(column, style);
    const std::size_t lineRoom = (writers.size() + 1) * (longestValueText + 1);
    std::size_t used = 0;
    for (Index row = begin; row < end; ++row) {
        if (buffer.size() < used + lineRoom)
            buffer.resize(2 * (used + lineRoom));
        char *out = buffer.data() + used;
        for (CellWriter &writer : writers) {
            out = writer.write(out, row, buffer, lineRoom);
            *out++ = style.separator;
        }
        // An empty line would be read as no row at all.
        if (out == buffer.data() + used + 1)
            out = std::copy_n("\"\"\n", 3, out - 1);
        out[-1] = '\n';
        used = std::size_t(out - buffer.data());
    }
    buffer.resize(used);
    return buffer;
}

void put(QIODevice &device, QByteArrayView bytes)
{
    if (device.write(bytes.data(), bytes.size()) != bytes.size())
        throw Error(Text::tr("Cannot write the table: %1.").arg(device.errorString()));
}

void write(const Table &table, QIODevice &device, CsvHeader header, Style style, const Progress &progress)
{
    if (table.columns.empty())
        return;
    if (header == CsvHeader::With) {
        QByteArrayList names;
        for (const Column &column : table.columns)
            names.append(cellText(style.forSpreadsheet ? column.title() : column.name, style));
        put(device, names.join(style.separator) + '\n');
    }
    const Index blockRows = std::max<Index>(1, 8192 / table.columnCount());
    parallelInTurns(table.rowCount(), blockRows, progress, [&](Index begin, Index end, const InTurn &inTurn) {
        const std::string lines = formatRows(table, begin, end, style);
        inTurn([&] { put(device, lines); });
    });
}

} // namespace

void writeCsv(const Table &table, QIODevice &device, CsvHeader header, const Progress &progress)
{
    write(table, device, header, {}, progress);
}

void exportCsv(const Table &table, const QString &path, const Progress &progress)
{
    exportCsvInPieces(path, [&](const auto &take) { take(table); }, progress);
}

void exportCsvInPieces(const QString &path,
                       const std::function<void(const std::function<void(const Table &)> &take)> &produce,
                       const Progress &progress)
{
    replaceFile(path, [&](QIODevice &device) {
        put(device, "\xEF\xBB\xBF");
        CsvHeader header = CsvHeader::With;
        produce([&](const Table &piece) {
            write(piece, device, std::exchange(header, CsvHeader::Without), {.forSpreadsheet = true}, progress);
        });
    });
}

QString clipboardText(const Table &table, CsvHeader header)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(table, buffer, header, {.separator = '\t', .forSpreadsheet = true}, {});
    return QString::fromUtf8(buffer.data());
}

} // namespace plumbline
