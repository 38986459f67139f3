#include "models/live/filefollower.h"

#include "models/project/document.h"

namespace plumbline {

FileFollower::FileFollower(Document &document) : m_document(document)
{
    m_timer.callOnTimeout(this, &FileFollower::look);
    m_timer.start(250);
    connect(&document, &Document::projectReplaced, this, &FileFollower::look);
}

void FileFollower::look()
{
    const std::shared_ptr<ProjectFile> file = m_document.file();
    if (!file || m_jobs.isBusy())
        return;
    // A file that cannot be read just now is for the next save to complain of.
    m_jobs.run(
        {.owner = this, .onError = [](const QString &) {}}, [file](const Progress &) { return file->activity(); },
        [this, file](const ProjectFile::Activity &activity) {
            if (file == m_document.file())
                take(activity);
        });
}

void FileFollower::take(const ProjectFile::Activity &activity)
{
    std::vector<QUuid> changed;
    for (const StudyPointer &study : m_document.project().studies) {
        if (m_document.isWatchedElsewhere(study->id) != activity.watched.contains(study->id))
            changed.push_back(study->id);
    }
    m_document.setWatchedElsewhere(activity.watched);
    for (const QUuid &id : changed)
        emit watcherChanged(id);
    if (!activity.trail.empty())
        m_document.mergeTrail(activity.trail);
    for (const auto &[id, lastEntry] : activity.lastEntries) {
        if (const StudyPointer study = m_document.project().find(id);
            study && study->isFitted() && study->connection.journalEntry < lastEntry)
            emit fellBehind(id);
    }
}

} // namespace plumbline
