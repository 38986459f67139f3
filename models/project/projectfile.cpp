#include "models/project/projectfile.h"

#include "models/core/archive.h"
#include "models/core/error.h"
#include "models/core/memory.h"
#include "models/core/translate.h"
#include "models/project/database.h"
#include "models/project/jobrunner.h"
#include "models/project/links.h"
#include "models/project/replay.h"
#include "models/project/studylock.h"
#include "models/project/studystore.h"
#include "models/project/trailstore.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <filesystem>

namespace plumbline {
namespace {

Progress shareOf(const Progress &progress, std::size_t index, std::size_t count)
{
    return progress.part(double(index) / double(count), double(index + 1) / double(count));
}

template <class Map>
typename Map::mapped_type valueOf(const Map &map, QUuid id)
{
    const auto found = map.find(id);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

Project readProject(Database &database, const QString &folder, Extent extent, const Blob::Reader &shelves,
                    const Progress &progress)
{
    Project project;
    project.details = fromBytes<ReportDetails>(database.value("SELECT details FROM project").toByteArray());
    std::vector<QUuid> ids;
    for (Query list = database.run("SELECT id FROM studies ORDER BY position, rowid"); list.next();)
        ids.push_back(QUuid::fromString(list.value(0).toString()));
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::shared_ptr<Study> study =
            readStudy(database, ids[i], folder, extent, shelves, shareOf(progress, i, ids.size()));
        // Two programs may each have added a study of one name.
        study->name = project.freeName(study->name);
        project.put(study);
    }
    return project;
}

Error conflict(const QString &path)
{
    return Error(Text::tr("Another program has changed the same part of %1 since it was opened here, so nothing was "
                          "saved. Save under another name to keep both.")
                     .arg(QDir::toNativeSeparators(path)));
}

} // namespace

ProjectFile::ProjectFile(const QString &path, Revisions known)
    : m_path(QFileInfo(path).absoluteFilePath()), m_stored{.revisions = std::move(known)}
{
}

ProjectFile::~ProjectFile() = default;

Revisions ProjectFile::revisions() const
{
    const std::scoped_lock lock(m_storedMutex);
    return m_stored.revisions;
}

std::shared_ptr<Database> ProjectFile::database() const
{
    const std::scoped_lock lock(m_storedMutex);
    return m_database;
}

Project ProjectFile::load(const Progress &progress)
{
    const std::scoped_lock lock(m_fileMutex);
    const std::shared_ptr<Database> database = Database::open(m_path);
    Project project;
    Stored stored;
    database->read([&] {
        project = readProject(*database, folder(), Extent::Whole, shelfReader(database), progress);
        project.trail = readTrail(*database);
        stored.identity = database->identity();
    });
    // What arrived after the last save. The file can always give it again, so it does not count as a change.
    for (StudyPointer &study : project.studies)
        study = project.acknowledged(catchUp(study, Journal(*database, study->id), progress));
    followLinks(project, progress);
    for (const StudyPointer &study : project.studies) {
        stored.revisions[study->id] = study->revision.toString();
        stored.studies[study->id] = study;
    }
    project.settleTrail();
    stored.details = project.details;
    remember(std::move(stored), database, Purpose::Save);
    releaseFreedMemory();
    return project;
}

Project ProjectFile::loadModels(const Progress &progress) const
{
    const std::shared_ptr<Database> database = Database::open(m_path);
    Project project;
    database->read([&] { project = readProject(*database, folder(), Extent::Model, shelfReader(database), progress); });
    return project;
}

QString ProjectFile::save(const Project &project, const Progress &progress, Purpose purpose)
{
    const std::scoped_lock lock(m_fileMutex);
    progress.check();
    if (!QFileInfo::exists(m_path) && purpose != Purpose::Checkpoint) {
        if (const std::optional<QString> warning = create(project, this, IfPresent::GiveUp, purpose, progress))
            return *warning;
    }
    const std::unique_ptr<Database> database = Database::open(m_path);
    // Another state of the same project, such as a backup, may have been put in its place.
    const bool wasReplaced = m_database && m_database->hasMoved();
    Stored stored;
    database->write([&] {
        requireSameProject(*database);
        stored = write(*database, project, m_stored, purpose, progress);
        copyJournalsTo(*database, project, wasReplaced);
        if (purpose == Purpose::Save)
            binJournals(*database, project);
    });
    return remember(std::move(stored), m_database && !wasReplaced ? m_database : Database::open(m_path), purpose);
}

void ProjectFile::requireSameProject(const Database &database) const
{
    const auto isThere = [&](const auto &known) {
        return database.value("SELECT 1 FROM studies WHERE id = ?", {known.first.toString()}).toBool();
    };
    // Files before format 3 have no identity, and are known by their studies.
    const Revisions &known = m_stored.revisions;
    if (m_stored.identity.isEmpty() ? known.empty() || std::any_of(known.begin(), known.end(), isThere)
                                    : m_stored.identity == database.identity())
        return;
    throw Error(Text::tr("%1 has been replaced by another project since it was opened here, so nothing was saved. Save "
                         "under another name to keep both.")
                    .arg(QDir::toNativeSeparators(m_path)));
}

QString ProjectFile::saveAsNew(const Project &project, ProjectFile *earlier, const Progress &progress)
{
    const std::scoped_lock lock(m_fileMutex);
    return *create(project, earlier, IfPresent::Replace, Purpose::Save, progress);
}

QString ProjectFile::saveAsCopy(Project project, ProjectFile *original, const Progress &progress)
{
    const std::scoped_lock lock(m_fileMutex);
    if (original && QFileInfo(original->path()) == QFileInfo(m_path))
        throw Error(Text::tr("A copy needs another name than the project itself."));
    // A copy for a customer must not even name the studies that were taken out of it.
    std::vector<TrailEntry> trail = project.trail.toVector();
    std::erase_if(trail, [](const TrailEntry &entry) { return entry.study.isNull(); });
    project.trail = std::move(trail);
    for (StudyPointer &study : project.studies) {
        const std::shared_ptr<Study> apart = study->continued();
        apart->connection.session = QUuid::createUuid().toString();
        study = apart;
    }
    return *create(project, original, IfPresent::Replace, Purpose::Backup, progress);
}

/// Builds the file under another name, so that it appears whole or not at all. Gives nothing if it gave up.
std::optional<QString> ProjectFile::create(const Project &project, ProjectFile *earlier, IfPresent ifPresent,
                                           Purpose purpose, const Progress &progress)
{
    const QString shownPath = QDir::toNativeSeparators(m_path);
    if (!QFileInfo(folder()).isDir())
        throw Error(Text::tr("%1 could not be saved, because its folder does not exist.").arg(shownPath));
    // Taking the write lock finishes an interrupted save, and refuses a file that is foreign, newer or read-only.
    if (ifPresent == IfPresent::Replace && QFileInfo(m_path).size() > 0)
        Database::open(m_path)->write([] {});
    const QString draft = QDir(folder()).filePath(u'.' + QUuid::createUuid().toString(QUuid::Id128));
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draft); });
    Stored stored;
    {
        const std::unique_ptr<Database> database = Database::create(draft, m_path);
        std::unique_lock<std::mutex> earlierLock;
        if (earlier && earlier != this)
            earlierLock = std::unique_lock(earlier->m_fileMutex);
        database->write([&] {
            stored = write(*database, project, {}, purpose, progress);
            try {
                if (earlier)
                    earlier->copyJournalsTo(*database, project, true);
            } catch (const Error &error) {
                // A file that was overwritten has lost its journals, which must not keep the rest from being saved.
                if (earlier->isStillThere())
                    throw;
                stored.warning = error.message();
            }
        });
    }

    std::error_code failure;
    if (ifPresent == IfPresent::Replace)
        std::filesystem::rename(QFile(draft).filesystemFileName(), QFile(m_path).filesystemFileName(), failure);
    else if (!QFile::rename(draft, m_path))
        return std::nullopt;
    if (failure)
        throw Error(Text::tr("%1 could not be written: %2.").arg(shownPath, QString::fromStdString(failure.message())));
    return remember(std::move(stored), Database::open(m_path), purpose);
}

bool ProjectFile::isStillThere() const
{
    return messageOf([this] { requireSameProject(*Database::open(m_path)); }).isEmpty();
}

ProjectFile::Stored ProjectFile::write(Database &database, const Project &project, const Stored &before,
                                       Purpose purpose, const Progress &progress) const
{
    const auto isWatched = [&](QUuid id) { return StudyLock(m_path, id).isTakenElsewhere(); };
    for (const auto &[id, revision] : before.revisions) {
        if (project.find(id))
            continue;
        const QString onDisk = storedRevision(database, id);
        if (!onDisk.isEmpty() && (onDisk != revision || isWatched(id)))
            throw conflict(m_path);
        deleteStudy(database, id);
    }

    Stored after{.details = project.details, .identity = database.identity()};
    for (std::size_t i = 0; i < project.studies.size(); ++i) {
        const StudyPointer &study = project.studies[i];
        const QString onDisk = storedRevision(database, study->id), known = valueOf(before.revisions, study->id);
        const bool isEdited = study->revision.toString() != known, isAsRead = onDisk.isEmpty() || onDisk == known;
        const bool hasMovedOn = valueOf(before.studies, study->id).lock() != study && !isWatched(study->id);
        if (!isAsRead && (isEdited || (hasMovedOn && purpose == Purpose::Checkpoint)))
            throw conflict(m_path);
        if (onDisk.isEmpty() || isEdited || (hasMovedOn && isAsRead)) {
            const Written written =
                writeStudy(database, *study, Index(i), folder(), shareOf(progress, i, project.studies.size()));
            after.shelves.insert(after.shelves.end(), written.shelves.begin(), written.shelves.end());
            after.warning = written.problem.isEmpty() ? after.warning : written.problem;
        }
        database.run("UPDATE studies SET position = ? WHERE id = ? AND position != ?",
                     {qint64(i), study->id.toString(), qint64(i)});
        after.revisions[study->id] = study->revision.toString();
        after.studies[study->id] = study;
        progress.report(double(i + 1) / double(project.studies.size()));
    }

    if (project.details != before.details) {
        const auto onDisk = fromBytes<ReportDetails>(database.value("SELECT details FROM project").toByteArray());
        if (onDisk != before.details && onDisk != project.details && !before.studies.empty())
            throw conflict(m_path);
        database.run("REPLACE INTO project (rowid, details) VALUES (1, ?)", {toBytes(project.details)});
    }
    if (purpose == Purpose::Backup)
        database.run("DELETE FROM trail");
    appendTrail(database, project.trail.span());
    return after;
}

void ProjectFile::copyJournalsTo(Database &database, const Project &project, bool fromFileToo)
{
    // Work that was recovered after a crash has not opened its file yet.
    const std::shared_ptr<Database> file = !fromFileToo                               ? nullptr
                                           : m_database || !QFileInfo::exists(m_path) ? m_database
                                                                                      : Database::open(m_path);
    for (const StudyPointer &study : project.studies) {
        for (Database *source : {m_bin.get(), file.get()}) {
            if (source)
                Journal(database, study->id).copyFrom(Journal(*source, study->id));
        }
    }
}

/// The rows of a deleted study leave the file with it.
void ProjectFile::binJournals(Database &database, const Project &project)
{
    std::vector<QUuid> orphans;
    for (Query query = database.run("SELECT study FROM journal EXCEPT SELECT id FROM studies"); query.next();)
        orphans.push_back(QUuid::fromString(query.value(0).toString()));
    for (const QUuid &id : orphans) {
        if (project.find(id) || StudyLock(m_path, id).isTakenElsewhere())
            continue;
        if (!m_bin) {
            m_binFolder = std::make_unique<QTemporaryDir>();
            const QString path = m_binFolder->filePath(QStringLiteral("deleted.plumb"));
            m_bin = Database::create(path, path);
        }
        m_bin->write([&] { Journal(*m_bin, id).copyFrom(Journal(database, id)); });
        Journal(database, id).remove();
    }
}

void ProjectFile::append(std::span<const TrailEntry> entries) const
{
    const std::unique_ptr<Database> database = Database::open(m_path);
    database->write([&] {
        if (storedRevision(*database, entries.front().study).isEmpty())
            throw conflict(m_path);
        appendTrail(*database, entries);
    });
}

void ProjectFile::dropJournalsBefore(double time, const Project &project) const
{
    const std::unique_ptr<Database> database = Database::open(m_path);
    for (const StudyPointer &study : project.studies)
        Journal(*database, study->id).dropBefore(time, study->connection.journalEntry);
}

ProjectFile::Activity ProjectFile::activity()
{
    Activity activity;
    const std::shared_ptr<Database> file = database();
    if (!file)
        return activity;
    const QVariant version = file->value("PRAGMA data_version");
    const bool hasChanged = std::exchange(m_seenVersion, version) != version;
    for (const auto &[id, revision] : revisions()) {
        if (StudyLock(m_path, id).isTakenElsewhere())
            activity.watched.insert(id);
        if (hasChanged)
            activity.lastEntries[id] = Journal(*file, id).lastEntry();
    }
    const qint64 last =
        hasChanged && file->isCurrent() ? file->value("SELECT max(number) FROM trail").toLongLong() : m_seenTrail;
    if (std::exchange(m_seenTrail, last) != last)
        activity.trail = readTrail(*file);
    return activity;
}

QString ProjectFile::remember(Stored stored, std::shared_ptr<Database> database, Purpose purpose)
{
    for (const Blob &shelf : std::exchange(stored.shelves, {})) {
        if (purpose != Purpose::Backup)
            shelf.moveTo(shelfReader(database));
    }
    const std::scoped_lock lock(m_storedMutex);
    m_stored = std::move(stored);
    m_database = std::move(database);
    return m_stored.warning.isEmpty()
               ? QString()
               : Text::tr("The project is saved, but without some of its older rows. %1").arg(m_stored.warning);
}

QString ProjectFile::folder() const
{
    return QFileInfo(m_path).absolutePath();
}

} // namespace plumbline
