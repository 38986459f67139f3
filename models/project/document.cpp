#include "models/project/document.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/project/archiving.h"
#include "models/project/projectfile.h"

#include <QFileInfo>

namespace plumbline {

/// Exchanges a study for another value of it; null stands for "not in the project". Doing it again undoes it.
class Document::SwapStudy : public QUndoCommand {
public:
    SwapStudy(Document &document, QUuid study, StudyPointer other, const QString &text, QString mergeKey = {})
        : QUndoCommand(text), m_document(document), m_study(study), m_other(std::move(other)),
          m_position(document.m_project.positionOf(study)), m_mergeKey(std::move(mergeKey))
    {
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *newer = static_cast<const SwapStudy *>(command);
        return newer->m_study == m_study && newer->m_mergeKey == m_mergeKey;
    }

    void undo() override
    {
        m_wasUndone = true;
        redo();
    }

    void redo() override
    {
        // A long edit that began from the other value would bring it back.
        if (m_wasUndone || !m_other)
            m_document.cancelLongEdits(m_study);
        std::vector<StudyPointer> &studies = m_document.m_project.studies;
        const StudyPointer current = m_document.m_project.find(m_study);
        if (current)
            std::erase(studies, current);
        if (m_other)
            studies.insert(studies.begin() + m_position, m_document.m_project.acknowledged(m_other));
        const bool listChanged = !current || !m_other;
        m_other = current;
        ++m_document.m_editCount;
        if (listChanged)
            emit m_document.projectChanged();
        else
            emit m_document.studyChanged(m_study, Change::Edited);
    }

private:
    Document &m_document;
    QUuid m_study;
    StudyPointer m_other;
    Index m_position;
    QString m_mergeKey;
    bool m_wasUndone = false;
};

class Document::SwapDetails : public QUndoCommand {
public:
    SwapDetails(Document &document, ReportDetails other)
        : QUndoCommand(Document::tr("Change report details")), m_document(document), m_other(std::move(other))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        std::swap(m_document.m_project.details, m_other);
        ++m_document.m_editCount;
        emit m_document.projectChanged();
    }

private:
    Document &m_document;
    ReportDetails m_other;
};

Document::Document(QObject *parent) : QObject(parent)
{
    m_undoStack.setUndoLimit(500);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    connect(&m_jobs, &JobRunner::failed, this, &Document::failed);
    connect(&m_jobs, &JobRunner::cancelled, this, [this] {
        for (const auto &queue : m_queues)
            cancelLongEdits(queue.first);
    });
}

Document::~Document()
{
    m_undoStack.disconnect(this);
}

QString Document::path() const
{
    return m_file ? m_file->path() : QString();
}

void Document::reset(Project project, std::shared_ptr<ProjectFile> file)
{
    for (const StudyPointer &study : m_project.studies)
        cancelLongEdits(study->id);
    m_project = std::move(project);
    m_file = std::move(file);
    m_watchedElsewhere.clear();
    m_selections.clear();
    ++m_resetCount;
    m_undoStack.clear();
    emit projectReplaced();
    emit projectChanged();
    emit fileStateChanged();
}

void Document::open(const QString &path)
{
    const auto file = std::make_shared<ProjectFile>(path);
    replaceWith(
        tr("Opening %1").arg(QFileInfo(path).fileName()),
        [file](const Progress &progress) { return file->load(progress); }, file);
}

void Document::replaceWith(const QString &title, const std::function<Project(const Progress &)> &make,
                           const std::shared_ptr<ProjectFile> &file, const std::function<void()> &done)
{
    const auto take = [this, file, done, edits = m_editCount](Project project) {
        if (edits != m_editCount)
            throw Error(tr("This project was edited while the other was being opened, so it stays open."));
        reset(std::move(project), file);
        if (done)
            done();
    };
    m_jobs.run({.title = title, .owner = this, .key = QStringLiteral("replace")}, make, take);
}

void Document::save(const QString &path, const std::function<void()> &done)
{
    const bool inPlace = m_file && (path.isEmpty() || QFileInfo(path) == QFileInfo(m_file->path()));
    const std::shared_ptr<ProjectFile> file = inPlace ? m_file : std::make_shared<ProjectFile>(path);
    m_project.settleTrail();
    const auto write = [file, inPlace, project = m_project, earlier = m_file](const Progress &progress) {
        return inPlace ? file->save(project, progress) : file->saveAsNew(project, earlier.get(), progress);
    };
    const auto markSaved = [this, file, done, edits = m_editCount, resets = m_resetCount](const QString &warning) {
        if (resets != m_resetCount)
            return;
        m_file = file;
        if (edits == m_editCount)
            m_undoStack.setClean();
        else
            m_undoStack.resetClean();
        emit fileStateChanged();
        if (!warning.isEmpty())
            emit failed(warning);
        else if (done)
            done();
    };
    m_jobs.run({.title = tr("Saving %1").arg(QFileInfo(file->path()).fileName()), .owner = this, .key = file->path()},
               write, markSaved);
}

void Document::saveCopy(const QString &path, const std::function<void()> &done)
{
    Project project = m_project;
    project.settleTrail();
    const auto write = [path, project, original = m_file](const Progress &progress) {
        return ProjectFile(path).saveAsCopy(project, original.get(), progress);
    };
    m_jobs.run({.title = tr("Saving %1").arg(QFileInfo(path).fileName()), .owner = this}, write,
               [this, done](const QString &warning) {
                   if (!warning.isEmpty())
                       emit failed(warning);
                   else if (done)
                       done();
               });
}

void Document::archive(double before, const QString &path, const std::function<void()> &done)
{
    m_project.settleTrail();
    const QString title = tr("Archive old rows");
    const auto write = [=, project = m_project, file = m_file](const Progress &progress) {
        return archiveOldItems(project, *file, before, path, progress);
    };
    const auto take = [=, this, edits = m_editCount, resets = m_resetCount](const Project &trimmed) {
        if (edits != m_editCount || resets != m_resetCount)
            throw Error(
                tr("The project was edited meanwhile, so it keeps its rows. The archive is a whole copy of it."));
        for (const StudyPointer &study : trimmed.studies)
            m_undoStack.push(new SwapStudy(*this, study->id, study, title));
        // The journals are cut too, so there is no way back but the archive.
        forgetUndoSteps();
        save({}, [=, this] {
            m_jobs.run(
                {.title = title, .owner = this},
                [=, file = m_file](const Progress &) { file->dropJournalsBefore(before, trimmed); },
                done ? done : [] {});
        });
    };
    m_jobs.run({.title = title, .owner = this}, write, take);
}

void Document::addStudy(const std::shared_ptr<Study> &study, const QString &text)
{
    study->name = m_project.freeName(study->name);
    m_undoStack.push(new SwapStudy(*this, study->id, study, text));
}

void Document::removeStudy(QUuid id)
{
    if (const StudyPointer study = m_project.find(id); study && !isBarred(id))
        m_undoStack.push(new SwapStudy(*this, id, nullptr, tr("Delete “%1”").arg(study->name)));
}

void Document::setDetails(const ReportDetails &details)
{
    if (details != m_project.details)
        m_undoStack.push(new SwapDetails(*this, details));
}

void Document::edit(QUuid id, const QString &text, const Edit &change, const QString &mergeKey)
{
    const StudyPointer current = m_project.find(id);
    if (!current || isBarred(id))
        return;
    const std::shared_ptr<Study> edited = current->copy();
    if (const QString error = messageOf([&] { change(*edited); }); !error.isEmpty()) {
        emit failed(error);
        // Lets the control that asked for the change show the study's value again.
        emit studyChanged(id, Change::Edited);
        return;
    }
    if (const auto queue = m_queues.find(id); queue != m_queues.end())
        queue->second.madeMeanwhile.push_back(change);
    m_undoStack.push(new SwapStudy(*this, id, edited, text, mergeKey));
}

void Document::editInBackground(QUuid id, const QString &text, const LongEdit &change,
                                const std::function<void()> &done, const QString &key)
{
    if (isBarred(id))
        return;
    const bool isIdle = !m_queues.contains(id);
    EditQueue &queue = m_queues[id];
    if (!isIdle && !key.isEmpty()) {
        const auto superseded = [&](const QueuedEdit &older) { return older.key == key; };
        queue.waiting.erase(std::remove_if(queue.waiting.begin() + 1, queue.waiting.end(), superseded),
                            queue.waiting.end());
        if (superseded(queue.waiting.front()))
            queue.progress.cancel();
    }
    queue.waiting.push_back({text, change, done, key});
    if (isIdle)
        runNextEdit(id);
}

void Document::runNextEdit(QUuid id)
{
    EditQueue &queue = m_queues.at(id);
    const StudyPointer original = m_project.find(id);
    if (queue.waiting.empty() || !original) {
        m_queues.erase(id);
        return;
    }
    const QueuedEdit next = queue.waiting.front();
    queue.madeMeanwhile.clear();
    const auto work = [original, change = next.change](const Progress &progress) {
        std::shared_ptr<Study> edited = original->copy();
        change(*edited, progress);
        return edited;
    };
    const auto apply = [this, id, text = next.text, done = next.done](const std::shared_ptr<Study> &edited) {
        for (const Edit &change : m_queues.at(id).madeMeanwhile)
            change(*edited);
        m_undoStack.push(new SwapStudy(*this, id, edited, text));
        if (done)
            done();
    };
    const auto goOn = [this, id] {
        m_queues.at(id).waiting.pop_front();
        runNextEdit(id);
    };
    queue.progress = m_jobs.run({.title = next.text, .owner = this, .onEnd = goOn}, work, apply);
}

void Document::cancelLongEdits(QUuid id)
{
    if (const auto queue = m_queues.find(id); queue != m_queues.end()) {
        queue->second.progress.cancel();
        queue->second.waiting.resize(1);
    }
}

void Document::absorb(const StudyPointer &study)
{
    if (!m_project.find(study->id))
        return;
    m_project.put(study);
    emit studyChanged(study->id, Change::Received);
}

void Document::setSelection(QUuid id, const Selection &selection)
{
    m_selections[id] = selection;
    emit selectionChanged(id);
}

bool Document::isBarred(QUuid id)
{
    if (!isWatchedElsewhere(id))
        return false;
    emit failed(tr("Another program is watching “%1”, so you can look at it and acknowledge its alarms here, but not "
                   "change it. Stop that program first.")
                    .arg(m_project.find(id)->name));
    // Lets the control that asked for the change show the study's value again.
    emit studyChanged(id, Change::Edited);
    return true;
}

void Document::record(QUuid id, std::vector<TrailEntry> entries)
{
    for (TrailEntry &entry : entries) {
        entry.id = QUuid::createUuid();
        entry.study = id;
        m_project.trail.append(entry);
    }
    showAcknowledgements();
    const auto keepForNextSave = [this] {
        ++m_editCount;
        m_undoStack.resetClean();
        emit fileStateChanged();
    };
    if (!m_file || !m_file->revisions().contains(id))
        return keepForNextSave();
    const auto fail = [this, keepForNextSave](const QString &cause) {
        keepForNextSave();
        emit failed(tr("The newest entry of the trail is not stored yet. %1").arg(cause));
    };
    m_jobs.run(
        {.owner = this, .onError = fail}, [file = m_file, entries](const Progress &) { file->append(entries); }, [] {});
}

void Document::mergeTrail(const Trail &stored)
{
    QSet<QUuid> known;
    for (const TrailEntry &entry : m_project.trail)
        known.insert(entry.id);
    for (const TrailEntry &entry : stored) {
        if (!known.contains(entry.id))
            m_project.trail.append(entry);
    }
    showAcknowledgements();
}

void Document::showAcknowledgements()
{
    for (const StudyPointer &study : std::vector(m_project.studies)) {
        if (const StudyPointer shown = m_project.acknowledged(study); shown != study) {
            m_project.put(shown);
            emit studyChanged(study->id, Change::Edited);
        }
    }
}

void Document::issueReported(const StudyPointer &reported, const RowRange &range, const QString &fileName)
{
    const StudyPointer current = m_project.find(reported->id);
    if (!current)
        return;
    const RowRange rows = range.within({1, reported->itemCount()});
    const bool mayIssue = !isWatchedElsewhere(current->id) && current->issuedCount() < current->itemCount();
    const Index count = mayIssue ? current->copy()->issue(rows) : 0;
    if (count > 0)
        edit(current->id, tr("Issue the reported verdicts"), [rows](Study &study) { study.issue(rows); });
    m_project.settleTrail();
    if (current->issuedCount() + count > 0)
        forgetUndoSteps();
    record(current->id,
           {TrailEntry{
               .act = Act::Report,
               .what = tr("The report %1 was exported. Verdicts that it issued: %2.").arg(fileName, formatCount(count)),
               .rows = current->keysOf(rows)}
                .signedNow()});
}

void Document::forgetUndoSteps()
{
    const bool wasModified = isModified();
    m_undoStack.clear();
    if (wasModified)
        m_undoStack.resetClean();
}

} // namespace plumbline
