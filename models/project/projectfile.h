#pragma once

#include "models/project/project.h"

#include <QSet>
#include <QVariant>

#include <map>
#include <mutex>

class QTemporaryDir;

namespace plumbline {

class Database;

/// Which revision of each study a project was read from or last saved as.
using Revisions = std::map<QUuid, QString>;

/// A project's place on disk. It remembers what it read, so that saving writes only the studies that have changed here
/// and never replaces one that another program has changed since. It keeps the file open, so that shelves and journals
/// are still to be had if the file is moved or replaced. Any thread may use it.
class ProjectFile {
public:
    enum class Purpose {
        Save,
        /// Only to shorten the journal's replay. It never brings back a file that has gone.
        Checkpoint,
        /// The project goes on in another file. Its trail is replaced, since this is no record of anything.
        Backup
    };

    explicit ProjectFile(const QString &path, Revisions known = {});
    ~ProjectFile();

    const QString &path() const { return m_path; }
    Revisions revisions() const;

    Project load(const Progress &progress);
    /// The studies as they were last saved, and without their images. As this is not remembered, save() refuses them.
    Project loadModels(const Progress &progress) const;

    // These three store the trail as far as it is settled, and return a warning if some shelves could not be read.

    /// In one transaction, creating the file if it is missing. A study that another program is watching is left to that
    /// program, unless it has been edited here.
    QString save(const Project &project, const Progress &progress, Purpose purpose = Purpose::Save);
    /// Replaces whatever is at the path. The journals of the earlier file, if there is one, come along.
    QString saveAsNew(const Project &project, ProjectFile *earlier, const Progress &progress);
    /// The same for a file that the project does not go on in. Its studies get MQTT sessions of their own.
    QString saveAsCopy(Project project, ProjectFile *original, const Progress &progress);

    /// Stores entries of one study's trail at once.
    void append(std::span<const TrailEntry> entries) const;
    /// For studies that have been saved without their items from before the time.
    void dropJournalsBefore(double time, const Project &project) const;

    /// What other programs have been doing.
    struct Activity {
        QSet<QUuid> watched;
        /// These two are empty unless the file has changed since the last call.
        std::map<QUuid, qint64> lastEntries;
        Trail trail;
    };
    Activity activity();

private:
    struct Stored {
        Revisions revisions;
        std::map<QUuid, std::weak_ptr<const Study>> studies;
        ReportDetails details;
        QString identity;
        /// Of the last write.
        std::vector<Blob> shelves;
        QString warning;
    };
    enum class IfPresent { Replace, GiveUp };

    std::optional<QString> create(const Project &project, ProjectFile *earlier, IfPresent ifPresent, Purpose purpose,
                                  const Progress &progress);
    Stored write(Database &database, const Project &project, const Stored &before, Purpose purpose,
                 const Progress &progress) const;
    void requireSameProject(const Database &database) const;
    bool isStillThere() const;
    void copyJournalsTo(Database &database, const Project &project, bool fromFileToo);
    void binJournals(Database &database, const Project &project);
    QString remember(Stored stored, std::shared_ptr<Database> database, Purpose purpose);
    std::shared_ptr<Database> database() const;
    QString folder() const;

    const QString m_path;
    std::mutex m_fileMutex;
    mutable std::mutex m_storedMutex; ///< Apart, so that asking for the revisions never waits for a save.
    Stored m_stored;
    /// For reading alone.
    std::shared_ptr<Database> m_database;
    QVariant m_seenVersion;
    qint64 m_seenTrail = 0;
    /// The journals of deleted studies, for as long as Undo may bring those back.
    std::unique_ptr<QTemporaryDir> m_binFolder;
    std::unique_ptr<Database> m_bin;
};

} // namespace plumbline
