#include "models/studies/burn/album.h"

#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/error.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/numeric/matrix.h"
#include "models/studies/burn/photofile.h"

#include <QDir>
#include <QHash>

namespace plumbline::burn {

void describeFile(Entry &entry, const QByteArray &bytes, const QImage &photo)
{
    constexpr QSize thumbnailSize(128, 128);
    const QSize size = photo.size().scaled(thumbnailSize.boundedTo(photo.size()), Qt::KeepAspectRatio);
    const QImage small = photo.scaled(size.expandedTo({4, 4}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    entry.checksum = checksum(bytes);
    entry.width = photo.width();
    entry.height = photo.height();
    entry.thumbnail = encodeImage(small, "jpeg");
    entry.fingerprint = fingerprintOf(small);
}

Index Album::placeOf(qint64 number) const
{
    const auto place = std::partition_point(m_entries.begin(), m_entries.end(),
                                            [number](const EntryPointer &entry) { return entry->number < number; });
    return place != m_entries.end() && (*place)->number == number ? place - m_entries.begin() : -1;
}

EntryPointer Album::find(qint64 number) const
{
    const Index place = placeOf(number);
    return place < 0 ? nullptr : m_entries[place];
}

std::span<const EntryPointer> Album::entriesIn(RowRange range) const
{
    const auto *first = std::partition_point(m_entries.begin(), m_entries.end(),
                                             [&](auto &entry) { return entry->number + 1 < range.first; });
    return {first,
            std::partition_point(first, m_entries.end(), [&](auto &entry) { return entry->number < range.last; })};
}

int Album::folderAt(const QString &path)
{
    const LinkedPath link{path.isEmpty() ? path : QDir(path).absolutePath()};
    const auto place = std::find(m_folders.begin(), m_folders.end(), link) - m_folders.begin();
    if (place == std::ssize(m_folders))
        m_folders.push_back(link);
    return int(place);
}

QString Album::pathOf(const Entry &entry) const
{
    const QString folder = folderPath(entry.folder);
    return folder.isEmpty() ? entry.file : QDir(folder).filePath(entry.file);
}

QByteArray Album::bytesOf(const Entry &entry) const
{
    if (!entry.packed.isEmpty())
        return entry.packed;
    const QString path = pathOf(entry);
    if (!photoExists(path))
        throw Error(Text::tr("“%1” is missing. Relink the images, or remove it from the study.").arg(path));
    QByteArray bytes = readPhotoBytes(path);
    if (checksum(bytes) != entry.checksum)
        throw Error(Text::tr("“%1” has changed since it was added. Add it again.").arg(path));
    return bytes;
}

QImage Album::photoOf(const Entry &entry) const
{
    return decodePhoto(bytesOf(entry), entry.file);
}

void Album::append(Entry entry)
{
    if (!m_unread.empty())
        strikeOffUnread(pathOf(entry));
    std::erase_if(m_removed,
                  [&](const EntryPointer &old) { return entry.isInspected() && old->checksum == entry.checksum; });
    entry.number = m_nextNumber++;
    m_entries.append(std::make_shared<const Entry>(std::move(entry)));
}

void Album::strikeOffUnread(const QString &path)
{
    std::erase_if(m_unread, [&](const Unread &file) { return file.path == path; });
}

std::vector<Unread> Album::unreadIn(RowRange range) const
{
    std::vector<Unread> files = m_unread;
    std::erase_if(files, [&](const Unread &file) { return file.before + 1 < range.first || file.before > range.last; });
    return files;
}

void Album::noteUnread(Unread file)
{
    constexpr std::size_t most = 1000;
    strikeOffUnread(file.path);
    if (m_unread.size() == most)
        m_unread.erase(m_unread.begin());
    file.before = m_nextNumber;
    m_unread.push_back(std::move(file));
}

void Album::replace(std::span<const EntryPointer> changed)
{
    if (changed.empty())
        return;
    std::vector<EntryPointer> entries = m_entries.toVector();
    for (const EntryPointer &entry : changed)
        entries.at(placeOf(entry->number)) = entry;
    m_entries = std::move(entries);
}

void Album::change(const Numbers &numbers, const std::function<void(Entry &)> &edit)
{
    std::vector<EntryPointer> changed;
    for (const qint64 number : numbers) {
        if (const EntryPointer entry = find(number)) {
            auto copy = std::make_shared<Entry>(*entry);
            edit(*copy);
            changed.push_back(std::move(copy));
        }
    }
    replace(changed);
}

void Album::removeIf(const std::function<bool(const Entry &)> &unwanted)
{
    std::vector<EntryPointer> entries = m_entries.toVector();
    std::erase_if(entries, [&](const EntryPointer &entry) { return unwanted(*entry); });
    m_entries = std::move(entries);
}

std::vector<EntryPointer> Album::removedIn(RowRange range) const
{
    std::vector<EntryPointer> entries = m_removed;
    std::erase_if(entries, [&](const EntryPointer &entry) { return !range.contains(entry->number + 1); });
    return entries;
}

std::vector<EntryPointer> Album::inspectedIn(RowRange range) const
{
    std::vector<EntryPointer> inspected = removedIn(range);
    std::ranges::copy_if(entriesIn(range), std::back_inserter(inspected), &Entry::isInspected);
    std::ranges::sort(inspected, {}, &Entry::number);
    return inspected;
}

void Album::keepOnly(const Rows &rows)
{
    std::vector<EntryPointer> entries, removed;
    for (const Index row : rows)
        row < m_entries.size() ? entries.push_back(m_entries[row])
                               : removed.push_back(m_removed[row - m_entries.size()]);
    m_entries = std::move(entries);
    m_removed = std::move(removed);
    m_shelves = {};
    // A file that could not be read goes with the image before or behind it, if that is of its lot.
    std::erase_if(m_unread, [&](const Unread &file) {
        return std::ranges::none_of(std::array{find(file.before - 1), find(file.before)},
                                    [&](const EntryPointer &entry) {
                                        return entry && (file.tags.lot.isEmpty() || entry->tags.lot == file.tags.lot);
                                    });
    });
}

void Album::keepVerdictOf(Entry entry)
{
    entry.packed = entry.thumbnail = entry.mask = {};
    entry.summaries.reset();
    entry.finding = Finding{.areas = entry.finding->areas};
    m_removed.push_back(std::make_shared<const Entry>(std::move(entry)));
}

void Album::shelve(const std::function<bool(const Entry &)> &isOld)
{
    // Each has its thumbnail and its features.
    constexpr Index mostOnShelf = 2000;
    std::vector<EntryPointer> old;
    std::copy_if(m_entries.begin(), m_entries.end(), std::back_inserter(old),
                 [&](auto &entry) { return isOld(*entry); });
    for (auto first = old.begin(); first != old.end();) {
        const std::vector<EntryPointer> part(first, first + std::min(mostOnShelf, old.end() - first));
        first += std::ssize(part);
        Shelf shelf{{part.front()->number + 1, part.back()->number + 1}, std::ssize(part), Blob(toBytes(part))};
        for (const EntryPointer &entry : part) {
            if (QStringList &lots = shelf.contexts[ColumnRole::Lot];
                !entry->tags.lot.isEmpty() && !lots.contains(entry->tags.lot))
                lots.append(entry->tags.lot);
            shelf.tally[acceptedTally()] += entry->issued->verdict == Verdict::Accept;
            shelf.times = {std::fmin(shelf.times.lowest, entry->time), std::fmax(shelf.times.highest, entry->time)};
        }
        m_shelves.add(std::move(shelf));
    }
    removeIf(isOld);
}

void Album::recall(RowRange range, const Progress &progress)
{
    if (!m_shelves.hold(range))
        return;
    std::vector<EntryPointer> entries = m_entries.toVector();
    for (const Shelf &shelf : m_shelves.take(range)) {
        progress.check();
        const auto more = fromBytes<std::vector<EntryPointer>>(shelf.contents.bytes());
        entries.insert(entries.end(), more.begin(), more.end());
    }
    std::sort(entries.begin(), entries.end(), [](auto &a, auto &b) { return a->number < b->number; });
    m_entries = std::move(entries);
}

Numbers Album::missingFiles(const Progress &progress) const
{
    Numbers numbers;
    for (const EntryPointer &entry : m_entries) {
        progress.check();
        if (entry->packed.isEmpty() && !photoExists(pathOf(*entry)))
            numbers.push_back(entry->number);
    }
    return numbers;
}

void Album::relink(const QString &folder, const Progress &progress)
{
    QMultiHash<QString, QString> byName;
    for (const QString &file : findPhotos(folder, progress))
        byName.insert(file.section(u'/', -1), QDir(folder).absoluteFilePath(file));
    const Numbers lost = missingFiles(progress);
    std::size_t tried = 0;
    bool foundAny = false;
    change(lost, [&](Entry &entry) {
        progress.report(double(tried++) / double(lost.size()));
        for (const QString &path : byName.values(entry.file.section(u'/', -1))) {
            if (checksum(readPhotoBytes(path)) != entry.checksum)
                continue;
            if (!path.endsWith(u'/' + entry.file))
                entry.file = QDir(folder).relativeFilePath(path);
            entry.folder = folderAt(path.chopped(entry.file.size()));
            foundAny = true;
            return;
        }
    });
    if (!foundAny)
        throw Error(Text::tr("None of the missing images is in “%1”.").arg(folder));
}

void Album::pack(const Progress &progress)
{
    constexpr qint64 mostBytes = 2'000'000'000;
    qint64 total = 0;
    for (const EntryPointer &entry : m_entries)
        total += entry->packed.isEmpty() ? QFileInfo(pathOf(*entry)).size() : entry->packed.size();
    if (total > mostBytes)
        throw Error(Text::tr("The images are too large to pack: the limit is 2 GB in all."));
    std::vector<EntryPointer> packed(m_entries.size());
    parallelFor(m_entries.size(), progress, [&](Index i) {
        auto copy = std::make_shared<Entry>(*m_entries[i]);
        copy->packed = bytesOf(*copy);
        packed[i] = copy;
    });
    m_entries = std::move(packed);
}

} // namespace plumbline::burn
