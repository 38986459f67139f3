#pragma once

#include "models/project/project.h"

#include <map>
#include <mutex>

namespace plumbline {

class Database;

/// Which revision of each study a project was read from or last saved as.
using Revisions = std::map<QUuid, QString>;

/// A project's place on disk. It remembers what it read, so that saving writes only the studies that have changed here
/// and never replaces one that another program has changed since. Any thread may use it.
class ProjectFile {
public:
    explicit ProjectFile(const QString &path, Revisions known = {});

    const QString &path() const { return m_path; }
    Revisions revisions() const;

    Project load(const Progress &progress);
    /// The studies as they were last saved, and without their images. As this is not remembered, save() refuses them.
    Project loadModels(const Progress &progress) const;

    /// In one transaction, creating the file if it is missing.
    void save(const Project &project, const Progress &progress);

    /// Replaces whatever is at the path. The stored live rows of `earlierPath`, if there is one, come along.
    void saveAsNew(const Project &project, const QString &earlierPath, const Progress &progress);

private:
    struct Stored {
        Revisions revisions;
        std::map<QUuid, std::weak_ptr<const Study>> studies;
        ReportDetails details;
        bool isWrittenHere = false;
    };
    enum class IfPresent { Replace, GiveUp };

    bool create(const Project &project, const QString &earlierPath, IfPresent ifPresent, const Progress &progress);
    Stored write(Database &database, const Project &project, const Stored &before, const Progress &progress) const;
    void remember(Stored stored);
    QString folder() const;

    const QString m_path;
    std::mutex m_fileMutex;
    mutable std::mutex m_storedMutex; ///< Apart, so that asking for the revisions never waits for a save.
    Stored m_stored;
};

} // namespace plumbline
