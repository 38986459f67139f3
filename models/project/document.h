#pragma once

#include "models/project/jobrunner.h"
#include "models/project/project.h"

#include <QHash>
#include <QSet>
#include <QUndoStack>

#include <deque>
#include <map>

namespace plumbline {

class ProjectFile;

/// The project that a window has open, with its undo history and its running jobs. Every change goes through here.
///
/// An edit is a function that changes a copy of a study. If it throws, `failed` gives the message and nothing changes.
/// Edits must capture by value: one made while a long edit of that study runs is done again on the long edit's result.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Study &)>;
    using LongEdit = std::function<void(Study &, const Progress &)>;
    enum class Change { Edited, Received };

    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    const Project &project() const { return m_project; }
    QUndoStack &undoStack() { return m_undoStack; }
    JobRunner &jobs() { return m_jobs; }
    /// Null until the project has been saved.
    std::shared_ptr<ProjectFile> file() const { return m_file; }
    QString path() const;
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Starts afresh with this project, dropping the history and all long edits.
    void reset(Project project, std::shared_ptr<ProjectFile> file = {});
    /// The same with a project that is made in the background; if that fails, this one stays.
    void replaceWith(const QString &title, const std::function<Project(const Progress &)> &make,
                     const std::shared_ptr<ProjectFile> &file = {}, const std::function<void()> &done = {});
    void open(const QString &path);
    /// To `path` if given, else to the file. Runs in the background, and calls `done` only on success.
    void save(const QString &path = {}, const std::function<void()> &done = {});

    /// The project goes on in its present file.
    void saveCopy(const QString &path, const std::function<void()> &done = {});
    /// Moves the received items from before the time to a new project file, and saves this one. It needs a file.
    void archive(double before, const QString &path, const std::function<void()> &done = {});

    /// Numbers the name if it is taken.
    void addStudy(const std::shared_ptr<Study> &study, const QString &text);
    void removeStudy(QUuid id);
    void setDetails(const ReportDetails &details);

    /// `text` names the step in the Undo menu. Successive edits with the same `mergeKey`, if it is not empty, are one
    /// step.
    void edit(QUuid id, const QString &text, const Edit &change, const QString &mergeKey = {});
    /// Off the GUI thread, after the study's earlier long edits; it cancels those that have the same `key`, if not
    /// empty.
    void editInBackground(QUuid id, const QString &text, const LongEdit &change, const std::function<void()> &done = {},
                          const QString &key = {});
    /// Takes a study that has received live rows. The journal holds those, so this is neither an edit nor undoable.
    void absorb(const StudyPointer &study);

    /// Acknowledgements or a report: they are written to the file's trail at once, and cannot be undone. This is
    /// allowed while another program watches the study.
    void record(QUuid id, std::vector<TrailEntry> entries);
    /// Takes in the entries that another program has added to the file's trail.
    void mergeTrail(const Trail &stored);
    /// See Project::settleTrail.
    void settleTrail(const QString &reason, const QString &formerName) { m_project.settleTrail(reason, formerName); }
    /// For the items of a report that has been exported. Undo cannot go back beyond it, as that would withdraw them.
    void issueReported(const StudyPointer &reported, const RowRange &range, const QString &fileName);
    /// The studies that another program is watching. They cannot be changed here meanwhile.
    void setWatchedElsewhere(const QSet<QUuid> &ids) { m_watchedElsewhere = ids; }
    bool isWatchedElsewhere(QUuid id) const { return m_watchedElsewhere.contains(id); }

    /// What the window shows of a study. It is no edit, and is not saved.
    Selection selection(QUuid id) const { return m_selections.value(id); }
    void setSelection(QUuid id, const Selection &selection);

signals:
    void selectionChanged(QUuid id);
    void studyChanged(QUuid id, plumbline::Document::Change change);
    /// Studies came or went, or the details changed.
    void projectChanged();
    /// Another project has taken the place of the one before.
    void projectReplaced();
    /// The path or the modified mark.
    void fileStateChanged();
    void failed(const QString &message);

private:
    class SwapStudy;
    class SwapDetails;

    struct QueuedEdit {
        QString text;
        LongEdit change;
        std::function<void()> done;
        QString key;
    };
    /// The first of `waiting` is running.
    struct EditQueue {
        std::deque<QueuedEdit> waiting;
        Progress progress;
        std::vector<Edit> madeMeanwhile;
    };

    /// Says so if it is.
    bool isBarred(QUuid id);
    void forgetUndoSteps();
    void showAcknowledgements();
    void runNextEdit(QUuid id);
    void cancelLongEdits(QUuid id);

    Project m_project;
    std::shared_ptr<ProjectFile> m_file;
    QUndoStack m_undoStack;
    std::map<QUuid, EditQueue> m_queues;
    QSet<QUuid> m_watchedElsewhere;
    QHash<QUuid, Selection> m_selections;
    quint64 m_editCount = 0;
    quint64 m_resetCount = 0;
    JobRunner m_jobs;
};

} // namespace plumbline
