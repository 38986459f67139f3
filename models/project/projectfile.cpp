#include "models/project/projectfile.h"

#include "models/core/archive.h"
#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/database.h"
#include "models/project/journal.h"
#include "models/project/links.h"
#include "models/project/studystore.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

#include <filesystem>

namespace plumbline {
namespace {

Progress shareOf(const Progress &progress, std::size_t index, std::size_t count)
{
    return progress.part(double(index) / double(count), double(index + 1) / double(count));
}

template <class Map>
typename Map::mapped_type valueOf(const Map &map, const QUuid &id)
{
    const auto found = map.find(id);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

Project readProject(Database &database, const QString &folder, Extent extent, const Progress &progress)
{
    Project project;
    project.details = fromBytes<ReportDetails>(database.value("SELECT details FROM project").toByteArray());
    std::vector<QUuid> ids;
    for (QSqlQuery list = database.run("SELECT id FROM studies ORDER BY position, rowid"); database.next(list);)
        ids.push_back(QUuid::fromString(list.value(0).toString()));
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::shared_ptr<Study> study =
            readStudy(database, ids[i], folder, extent, shareOf(progress, i, ids.size()));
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

Revisions ProjectFile::revisions() const
{
    const std::scoped_lock lock(m_storedMutex);
    return m_stored.revisions;
}

Project ProjectFile::load(const Progress &progress)
{
    const std::scoped_lock lock(m_fileMutex);
    const std::unique_ptr<Database> database = Database::open(m_path);
    Project project;
    Stored stored;
    database->read([&] {
        project = readProject(*database, folder(), Extent::Whole, progress);
        for (const StudyPointer &study : project.studies)
            stored.revisions[study->id] = storedRevision(*database, study->id);
    });
    // What arrived after the last save. The file can always give it again, so it does not count as a change.
    for (StudyPointer &study : project.studies)
        study = Journal(*database, study->id).catchUp(study, progress);
    followLinks(project, progress);
    for (const StudyPointer &study : project.studies)
        stored.studies[study->id] = study;
    stored.details = project.details;
    remember(std::move(stored));
    return project;
}

Project ProjectFile::loadModels(const Progress &progress) const
{
    const std::unique_ptr<Database> database = Database::open(m_path);
    Project project;
    database->read([&] { project = readProject(*database, folder(), Extent::Model, progress); });
    return project;
}

void ProjectFile::save(const Project &project, const Progress &progress)
{
    const std::scoped_lock lock(m_fileMutex);
    progress.check();
    if (!QFileInfo::exists(m_path) && create(project, {}, IfPresent::GiveUp, progress))
        return;
    const std::unique_ptr<Database> database = Database::open(m_path);
    Stored stored;
    database->write([&] {
        if (!m_stored.isWrittenHere)
            deleteOrphanedJournals(*database, project);
        stored = write(*database, project, m_stored, progress);
    });
    remember(std::move(stored));
}

void ProjectFile::saveAsNew(const Project &project, const QString &earlierPath, const Progress &progress)
{
    const std::scoped_lock lock(m_fileMutex);
    // Taking the write lock finishes an interrupted save, and refuses a file that is foreign, newer or read-only.
    if (QFileInfo(m_path).size() > 0)
        Database::open(m_path)->write([] {});
    create(project, earlierPath, IfPresent::Replace, progress);
}

/// Builds the file under another name, so that it appears whole or not at all.
bool ProjectFile::create(const Project &project, const QString &earlierPath, IfPresent ifPresent,
                         const Progress &progress)
{
    const QString shownPath = QDir::toNativeSeparators(m_path);
    if (!QFileInfo(folder()).isDir())
        throw Error(Text::tr("%1 could not be saved, because its folder does not exist.").arg(shownPath));
    const QString draft = QDir(folder()).filePath(u'.' + QUuid::createUuid().toString(QUuid::Id128));
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draft); });
    Stored stored;
    {
        const std::unique_ptr<Database> database = Database::create(draft, m_path);
        database->write([&] { stored = write(*database, project, {}, progress); });
        if (QFileInfo::exists(earlierPath)) {
            for (const StudyPointer &study : project.studies)
                Journal(*database, study->id).copyFromFile(earlierPath);
        }
    }

    std::error_code failure;
    if (ifPresent == IfPresent::Replace)
        std::filesystem::rename(QFile(draft).filesystemFileName(), QFile(m_path).filesystemFileName(), failure);
    else if (!QFile::rename(draft, m_path))
        return false;
    if (failure)
        throw Error(Text::tr("%1 could not be written: %2.").arg(shownPath, QString::fromStdString(failure.message())));
    remember(std::move(stored));
    return true;
}

ProjectFile::Stored ProjectFile::write(Database &database, const Project &project, const Stored &before,
                                       const Progress &progress) const
{
    for (const auto &[id, revision] : before.revisions) {
        if (project.find(id))
            continue;
        const QString onDisk = storedRevision(database, id);
        if (!onDisk.isEmpty() && onDisk != revision)
            throw conflict(m_path);
        deleteStudy(database, id);
    }

    Stored after{.details = project.details, .isWrittenHere = true};
    for (std::size_t i = 0; i < project.studies.size(); ++i) {
        const StudyPointer &study = project.studies[i];
        const QString onDisk = storedRevision(database, study->id);
        QString revision = valueOf(before.revisions, study->id);
        if (onDisk.isEmpty() || valueOf(before.studies, study->id).lock() != study) {
            if (!onDisk.isEmpty() && onDisk != revision)
                throw conflict(m_path);
            revision = writeStudy(database, *study, Index(i), folder(), shareOf(progress, i, project.studies.size()));
        }
        database.run("UPDATE studies SET position = ? WHERE id = ? AND position != ?",
                     {qint64(i), study->id.toString(), qint64(i)});
        after.revisions[study->id] = revision;
        after.studies[study->id] = study;
        progress.report(double(i + 1) / double(project.studies.size()));
    }

    if (project.details != before.details) {
        const auto onDisk = fromBytes<ReportDetails>(database.value("SELECT details FROM project").toByteArray());
        if (onDisk != before.details && onDisk != project.details && !before.studies.empty())
            throw conflict(m_path);
        database.run("REPLACE INTO project (rowid, details) VALUES (1, ?)", {toBytes(project.details)});
    }
    return after;
}

void ProjectFile::remember(Stored stored)
{
    const std::scoped_lock lock(m_storedMutex);
    m_stored = std::move(stored);
}

QString ProjectFile::folder() const
{
    return QFileInfo(m_path).absolutePath();
}

} // namespace plumbline
