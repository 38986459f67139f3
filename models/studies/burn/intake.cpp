#include "models/studies/burn/intake.h"

#include "models/burn/model.h"
#include "models/core/checksum.h"
#include "models/core/error.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/records/join.h"
#include "models/studies/burn/photofile.h"
#include "models/studies/burn/results.h"
#include "models/table/clocks.h"

#include <QDir>
#include <QSet>

namespace plumbline::burn {

QStringList problemOfEachFile(Index count, const Progress &progress, const std::function<void(Index)> &work)
{
    std::vector<QString> messages(count);
    parallelFor(count, progress, [&](Index i) {
        try {
            work(i);
        } catch (const Error &error) {
            messages[i] = error.message();
        }
    });
    return {messages.begin(), messages.end()};
}

QStringList forEachFile(Index count, const Progress &progress, const std::function<void(Index)> &work)
{
    QStringList problems = problemOfEachFile(count, progress, work);
    problems.removeAll(QString());
    return problems;
}

QString withPngEnding(const QString &file)
{
    return file.left(file.lastIndexOf(u'.')) + QStringLiteral(".png");
}

Batch Batch::ofFolder(const QString &folder, const Progress &progress)
{
    return {folder, findPhotos(folder, progress)};
}

std::vector<Batch> Batch::ofPaths(const QStringList &paths, const Progress &progress)
{
    std::vector<Batch> batches;
    for (const QString &path : paths) {
        const QFileInfo info(QDir::cleanPath(path));
        Batch batch = info.isDir() ? ofFolder(path, progress) : Batch{info.absolutePath(), {info.fileName()}};
        if (info.isDir() && paths.size() > 1 && batch.files.filter(QStringLiteral("/")).isEmpty()) {
            batch.folder = info.absolutePath();
            for (QString &file : batch.files)
                file.prepend(info.fileName() + u'/');
        }
        if (!batches.empty() && batches.back().folder == batch.folder)
            batches.back().files += batch.files;
        else
            batches.push_back(batch);
    }
    for (Batch &batch : batches)
        batch.files.removeDuplicates();
    return batches;
}

} // namespace plumbline::burn

namespace plumbline {

using namespace burn;
using namespace Qt::StringLiterals;

namespace {

QString classOf(const QString &file)
{
    return file.contains(u'/') ? file.section(u'/', 0, 0) : QString();
}

bool isGoodName(const QString &name)
{
    return QStringList{u"none"_s, u"good"_s, u"ok"_s}.contains(name, Qt::CaseInsensitive);
}

QString sizeText(QSize size)
{
    return u"%1 x %2"_s.arg(size.width()).arg(size.height());
}

QString alarmOf(const Entry &entry, const Result &result)
{
    if (result.verdict == Verdict::Review)
        return Text::tr("%1 needs review: it may be “%2”.").arg(entry.file, result.modelClass);
    if (result.verdict != Verdict::Reject)
        return {};
    if (std::isnan(result.areaPercent))
        return Text::tr("%1 is rejected as “%2”.").arg(entry.file, result.modelClass);
    return Text::tr("%1 is rejected as “%2”, with %3 burnt.")
        .arg(entry.file, result.modelClass, areaText(result.areaPercent));
}

} // namespace

Entry BurnStudy::entryOf(const QByteArray &bytes, const QString &shownName, bool classify) const
{
    const QImage photo = decodePhoto(bytes, shownName);
    Entry entry{.region = m_training ? m_training->model->region : m_options.region};
    entry.time = 1000 * std::floor(wallClockNow() / 1000);
    describeFile(entry, bytes, photo);
    Specimen specimen(photo, entry.region);
    entry.eight = specimen.eight();
    entry.isGrey = specimen.isGrey();
    if (classify && m_training)
        entry.finding = findingOf(m_training->model->inspect(specimen));
    if (classify && m_options.method == Method::Auto)
        entry.summaries = specimen.summaries();
    return entry;
}

/// Classes that nothing uses yet give way to those of the folders, unless the folders use only their names.
void BurnStudy::adoptClasses(const QStringList &names)
{
    if (std::all_of(names.begin(), names.end(), [&](const QString &name) { return m_classes.contains(name); }))
        return;
    QSet<QString> used(names.begin(), names.end());
    for (const EntryPointer &entry : m_album.entries())
        used.insert(entry->label);
    m_classes.removeIf([&](const QString &className) { return !used.contains(className); });
    m_classes += names;
    m_classes.removeDuplicates();
    if (!m_classes.contains(m_options.goodClass)) {
        const auto good = std::find_if(m_classes.begin(), m_classes.end(), isGoodName);
        m_options.goodClass = good == m_classes.end() ? QString() : *good;
    }
    std::stable_partition(m_classes.begin(), m_classes.end(), [&](auto &name) { return name == m_options.goodClass; });
}

QStringList BurnStudy::add(const Batch &batch, Purpose purpose, const Progress &progress)
{
    progress.setStage(Text::tr("Reading images"));
    const int folder = m_album.folderAt(batch.folder);
    // The folder may have been watched.
    Album whole = m_album;
    whole.recall(purpose == Purpose::Inspect ? RowRange() : RowRange{1, 0}, progress);
    QHash<QString, EntryPointer> known;
    for (const EntryPointer &entry : whole.entries())
        known.insert(m_album.pathOf(*entry), entry);

    const QString root = m_album.folderPath(folder);
    std::vector<std::optional<Entry>> entries(batch.files.size());
    QStringList problems = problemOfEachFile(batch.files.size(), progress, [&](Index i) {
        const QString path = QDir(root).filePath(batch.files[i]);
        const QString label = purpose == Purpose::Teach ? classOf(batch.files[i]) : QString();
        const QByteArray bytes = readPhotoBytes(path);
        const EntryPointer old = std::as_const(known).value(path);
        if (old && old->checksum == checksum(bytes)) {
            entries[i] = *old;
        } else {
            entries[i] = entryOf(bytes, path, label.isEmpty());
            // A changed example takes the old one's place; the record of an inspection is never overwritten.
            entries[i]->number = old && old->isExample() ? old->number : -1;
            entries[i]->folder = folder;
            entries[i]->file = batch.files[i];
            entries[i]->tags = purpose == Purpose::Inspect ? tags : Tags();
        }
        // Adding a folder again leaves corrected labels as they are.
        if (entries[i]->label.isEmpty() && !entries[i]->issued)
            entries[i]->label = label;
    });
    if (!problems.isEmpty() && !problems.contains(QString()))
        throw Error(problems.first());

    QStringList labels;
    std::vector<EntryPointer> changed;
    for (Index i = 0; i < std::ssize(entries); ++i) {
        std::optional<Entry> &entry = entries[i];
        if (!entry && purpose == Purpose::Inspect)
            m_album.noteUnread({.path = QDir(root).filePath(batch.files[i]),
                                .problem = problems[i],
                                .file = batch.files[i],
                                .tags = tags});
        if (entry && !entry->label.isEmpty() && !labels.contains(entry->label))
            labels.append(entry->label);
        if (entry && entry->number < 0)
            m_album.append(std::move(*entry));
        else if (entry && m_album.find(entry->number))
            changed.push_back(std::make_shared<const Entry>(std::move(*entry)));
    }
    m_album.replace(changed);
    adoptClasses(labels);
    noteLesson();
    problems.removeAll(QString());
    return problems;
}

void BurnStudy::addAndIssue(const Batch &batch, const Progress &progress)
{
    add(batch, Purpose::Inspect, progress);
    QSet<QString> paths;
    for (const QString &file : batch.files)
        paths.insert(QDir(QDir(batch.folder).absolutePath()).filePath(file));
    Numbers numbers;
    for (const EntryPointer &entry : m_album.entries()) {
        if (!entry->issued && entry->finding && entry->isInspected() && paths.contains(m_album.pathOf(*entry)))
            numbers.push_back(entry->number);
    }
    m_album.change(numbers, [this](Entry &entry) { issue(entry, answerOf(*this, entry)); });
}

void BurnStudy::addPacked(const QString &fileName, const QByteArray &bytes, const QString &label)
{
    Entry entry = entryOf(bytes, fileName, label.isEmpty());
    entry.folder = m_album.folderAt({});
    entry.file = fileName;
    entry.packed = bytes;
    entry.label = label;
    entry.tags = label.isEmpty() ? tags : Tags();
    m_album.append(std::move(entry));
    noteLesson();
}

QStringList BurnStudy::replaceExamples(const Batch &batch, const Progress &progress)
{
    Batch sorted = batch;
    sorted.files.removeIf([](const QString &file) { return classOf(file).isEmpty(); });
    if (sorted.files.isEmpty())
        throw Error(Text::tr("“%1” needs a subfolder of images for each class.").arg(batch.folder));
    const int folder = m_album.folderAt(batch.folder);
    const QSet<QString> files(sorted.files.begin(), sorted.files.end());
    m_album.removeIf([&](const Entry &entry) {
        return entry.isExample() && !(entry.folder == folder && files.contains(entry.file));
    });
    const QStringList earlierOrder = std::exchange(m_classes, {});
    const QString earlierGood = std::exchange(m_options.goodClass, {});
    for (const EntryPointer &entry : m_album.entries()) {
        if (!entry->label.isEmpty() && !m_classes.contains(entry->label))
            adoptClasses({entry->label});
    }
    QStringList problems = add(sorted, Purpose::Teach, progress);
    if (m_classes.contains(earlierGood))
        m_options.goodClass = earlierGood;
    // The order of the classes is that of the number keys, which must not shift under the inspector's fingers.
    const auto rank = [&](const QString &className) {
        return std::pair(className != m_options.goodClass, std::size_t(earlierOrder.indexOf(className)));
    };
    std::stable_sort(m_classes.begin(), m_classes.end(), [&](auto &a, auto &b) { return rank(a) < rank(b); });
    if (const qsizetype loose = batch.files.size() - sorted.files.size())
        problems.append(Text::tr("Images outside the class folders were passed over: %1.").arg(loose));
    return problems;
}

QStringList BurnStudy::addMasks(const QString &folder, const Progress &progress)
{
    const Series<EntryPointer> &entries = m_album.entries();
    std::vector<EntryPointer> masked(entries.size());
    const QStringList problems = forEachFile(entries.size(), progress, [&](Index i) {
        const QString path = QDir(folder).filePath(withPngEnding(entries[i]->file));
        if (!QFile::exists(path))
            return;
        auto entry = std::make_shared<Entry>(*entries[i]);
        entry->mask = readPhotoBytes(path);
        if (const QSize size = decodePhoto(entry->mask, path).size(); size != entry->size()) {
            throw Error(Text::tr("The mask “%1” has %2 pixels, but its image has %3.")
                            .arg(path, sizeText(size), sizeText(entry->size())));
        }
        masked[i] = entry;
    });
    std::erase(masked, nullptr);
    if (masked.empty() && !problems.isEmpty())
        throw Error(problems.first());
    if (masked.empty())
        throw Error(Text::tr("“%1” holds no mask with the relative path of an image and the ending .png.").arg(folder));
    m_album.replace(masked);
    noteLesson();
    return problems;
}

Outcome BurnStudy::receive(const Arrival &arrival, const Progress &progress)
{
    if (!m_training)
        throw Error(Text::tr("“%1” has not been trained yet.").arg(name));
    if (arrival.rows.rowCount() > 0)
        throw Error(Text::tr("A Burns study takes images. Connect it to a folder."));
    std::vector<std::optional<Entry>> entries(arrival.files.size());
    Outcome outcome{.terms = {version()}};
    outcome.problems = problemOfEachFile(arrival.files.size(), progress, [&](Index i) {
        if (hasPhotoEnding(arrival.files[i]))
            entries[i] = entryOf(readPhotoBytes(arrival.files[i]), arrival.files[i], true);
    });

    const Index first = m_album.entries().size();
    const QString &watched = arrival.folder;
    for (Index i = 0; i < std::ssize(entries); ++i) {
        const QFileInfo file(arrival.files[i]);
        const QString path = file.absoluteFilePath();
        const QDir folder(!watched.isEmpty() && path.startsWith(watched + u'/') ? watched : file.absolutePath());
        if (!outcome.problems[i].isEmpty())
            m_album.noteUnread(
                {.path = path, .problem = outcome.problems[i], .file = folder.relativeFilePath(path), .tags = tags});
        if (!entries[i])
            continue;
        Entry &entry = *entries[i];
        entry.folder = m_album.folderAt(folder.path());
        entry.file = folder.relativeFilePath(path);
        entry.tags = tags;
        entry.cameLive = true;
        entry.time = std::isnan(arrival.time) ? entry.time : 1000 * std::floor(arrival.time / 1000);
        const Index line = arrival.issued.rowCount() > 0 ? rowOfId(entry.file, arrival.issued.columns.front()) : -1;
        issue(entry, line < 0 ? answerOf(*this, entry) : issuedIn(arrival.issued, line, arrival.terms.version));
        outcome.alarms.append(alarmOf(entry, resultOf(*this, entry)));
        m_album.append(std::move(entry));
        ++m_receivedSinceTrim;
    }
    outcome.alarms.removeAll(QString());
    outcome.problems.removeAll(QString());
    outcome.lines = linesOf(*this, m_album.entries().span().subspan(first));
    return outcome;
}

} // namespace plumbline
