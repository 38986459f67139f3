#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/live/source.h"
#include "models/studies/burn/photofile.h"
#include "models/table/readtable.h"
#include "models/table/units.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QSet>
#include <QtEndian>

#include <deque>

namespace plumbline {
namespace {

using namespace std::chrono_literals;

struct Found {
    QString path;
    QDateTime modified;
    /// Of its name, size and date, so that a file which is overwritten counts as new.
    quint64 fingerprint = 0;
};

/// How long a file must stay unchanged to count as complete: hardly at all if its format marks its end, and long if its
/// writer has plainly not finished.
std::chrono::milliseconds settlingTime(const QString &path)
{
    constexpr auto finished = 30ms;
    constexpr auto unknown = 1500ms;
    constexpr auto unfinished = 30s;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0)
        return unfinished;
    const QByteArray head = file.read(6);
    file.seek(std::max<qint64>(0, file.size() - 12));
    const QByteArray tail = file.readAll();
    if (head.startsWith("\x89PNG"))
        return tail.contains("IEND") ? finished : unfinished;
    if (head.startsWith("\xff\xd8"))
        return tail.contains("\xff\xd9") ? finished : unfinished;
    if (path.endsWith(u".bmp", Qt::CaseInsensitive) && head.size() == 6)
        return qFromLittleEndian<quint32>(head.constData() + 2) <= file.size() ? unknown : unfinished;
    const bool isText = isTableFile(path) && !head.startsWith("PK");
    return isText && !tail.right(2).contains('\n') && !tail.endsWith('\r') ? 5s : unknown;
}

class FolderSource : public Source {
public:
    FolderSource(const Address &address, StudyKind::Files files)
        : m_folder(address.path), m_files(files),
          m_patterns(files == StudyKind::Files::Images ? burn::photoPatterns() : tableFilePatterns()),
          m_encoding(address.option(u"encoding")), m_settlingTime(qint64(1000 * address.number(u"settle", 0))),
          m_skipsPresentFiles(address.option(u"from") == u"end")
    {
    }

    bool recall(const QByteArray &mark) override
    {
        for (const quint64 fingerprint : fromBytes<std::vector<quint64>>(mark))
            m_seen.insert(fingerprint);
        m_skipsPresentFiles = false;
        return true;
    }

    Delivery poll() override
    {
        if (std::exchange(m_skipsPresentFiles, false))
            return {.mark = markAsSeen(unseenFiles())};
        if (m_complete.empty() && m_nextScan.hasExpired())
            scan();
        if (m_complete.empty())
            return {};
        const auto end = m_complete.begin() + std::min<Index>(std::ssize(m_complete), 8);
        const std::vector<Found> files(m_complete.begin(), end);
        m_complete.erase(m_complete.begin(), end);
        Delivery delivery{.arrival = {.folder = m_folder}, .mark = markAsSeen(files)};
        for (const Found &file : files)
            add(file.path, delivery);
        return delivery;
    }

    QString obstacle() const override
    {
        return m_isThere ? QString()
                         : Text::tr("Waiting for the folder %1 to appear.").arg(QDir::toNativeSeparators(m_folder));
    }

private:
    struct Settling {
        QElapsedTimer unchanged;
        std::chrono::milliseconds needed;
    };

    std::vector<Found> unseenFiles() const
    {
        std::vector<Found> files;
        for (QDirIterator entry(m_folder, m_patterns, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
            const QFileInfo info = entry.nextFileInfo();
            const QDateTime modified = info.lastModified();
            const QByteArray identity = info.filePath().toUtf8() + '\n' + QByteArray::number(info.size()) + '\n' +
                                        QByteArray::number(modified.toMSecsSinceEpoch());
            const quint64 fingerprint = checksum(identity).left(16).toULongLong(nullptr, 16);
            if (!m_seen.contains(fingerprint))
                files.push_back({info.filePath(), modified, fingerprint});
        }
        std::sort(files.begin(), files.end(), [](const Found &a, const Found &b) {
            return std::tie(a.modified, a.path) < std::tie(b.modified, b.path);
        });
        return files;
    }

    /// Listing works on network shares, where notices of change do not. It takes at most a fifth of the time.
    void scan()
    {
        QElapsedTimer duration;
        duration.start();
        m_isThere = QFileInfo(m_folder).isDir();
        QHash<quint64, Settling> settling;
        for (const Found &file : unseenFiles()) {
            Settling state = m_settling.value(file.fingerprint);
            if (!state.unchanged.isValid()) {
                state.needed = std::max(settlingTime(file.path), m_settlingTime);
                state.unchanged.start();
            } else if (state.unchanged.hasExpired(state.needed.count())) {
                m_complete.push_back(file);
                continue;
            }
            settling.insert(file.fingerprint, state);
        }
        m_settling = settling;
        m_nextScan.setRemainingTime(std::max<qint64>(40, 4 * duration.elapsed()));
    }

    QByteArray markAsSeen(const std::vector<Found> &files)
    {
        std::vector<quint64> fingerprints;
        for (const Found &file : files)
            fingerprints.push_back(*m_seen.insert(file.fingerprint));
        return toBytes(fingerprints);
    }

    /// A table's rows are delivered; a study reads other files itself.
    void add(const QString &path, Delivery &delivery) const
    {
        if (m_files != StudyKind::Files::Tables) {
            delivery.arrival.files.append(path);
            return;
        }
        try {
            const Table rows = readTable(path, {.encoding = m_encoding, .withChecksum = false});
            delivery.arrival.rows.append({inUnitsOf(delivery.arrival.rows, rows).columns});
        } catch (const Error &error) {
            delivery.malformed.append(error.message());
        }
    }

    QString m_folder;
    StudyKind::Files m_files;
    QStringList m_patterns;
    QString m_encoding;
    std::chrono::milliseconds m_settlingTime;
    bool m_skipsPresentFiles;
    bool m_isThere = true;
    QSet<quint64> m_seen;
    QHash<quint64, Settling> m_settling;
    std::deque<Found> m_complete;
    QDeadlineTimer m_nextScan;
};

} // namespace

std::unique_ptr<Source> makeFolderSource(const Address &address, StudyKind::Files files)
{
    return std::make_unique<FolderSource>(address, files);
}

} // namespace plumbline
