#include "models/live/livehub.h"

#include "models/live/livestudy.h"
#include "models/project/database.h"
#include "models/project/document.h"
#include "models/project/projectfile.h"
#include "models/project/studylock.h"

#include <QTemporaryDir>

namespace plumbline {

using namespace std::chrono_literals;

LiveHub::LiveHub(Document &document)
    : m_document(document), m_links(document), m_otherPrograms(document), m_path(document.path())
{
    connect(&m_otherPrograms, &FileFollower::fellBehind, this, [this](QUuid study) { attend(study).follow(); });
    connect(&m_otherPrograms, &FileFollower::watcherChanged, this, &LiveHub::statusChanged);
    connect(&m_links, &LinkFollower::received, this, &LiveHub::note);
    connect(&document, &Document::studyChanged, this, [this](QUuid study, Document::Change change) {
        if (change != Document::Change::Edited)
            return;
        attendWithHistory(study);
        emit statusChanged(study);
    });
    connect(&document, &Document::projectChanged, this, &LiveHub::followProject);
    connect(&document, &Document::fileStateChanged, this, &LiveHub::followFile);
    connect(&document, &Document::projectReplaced, this, [this] {
        m_studies.clear();
        m_noted.clear();
        m_scratch.reset();
        m_path = m_document.path();
        m_hasUnsavedRows = m_hasCheckpointFailed = false;
        // Recovered work, which is marked as modified in a moment, may be behind the journal of its file.
        QTimer::singleShot(0, this, [this] {
            for (const StudyPointer &study : m_document.project().studies) {
                if (m_document.isModified())
                    attendWithHistory(study->id);
            }
        });
    });
    m_checkpointTimer.setSingleShot(true);
    connect(&m_checkpointTimer, &QTimer::timeout, this, &LiveHub::checkpoint);
}

LiveHub::~LiveHub() = default;

LiveStatus LiveHub::status(QUuid id) const
{
    const StudyPointer study = m_document.project().find(id);
    const bool isLinked = study && study->connection.link;
    const auto live = m_studies.find(isLinked ? study->connection.link->study : id);
    LiveStatus status = live == m_studies.end() ? LiveStatus() : live->second->status();
    const LiveStatus noted = m_noted.contains(id) ? m_noted.at(id) : LiveStatus();
    if (isLinked)
        status = {.phase = status.phase,
                  .obstacle = status.obstacle,
                  .lastSample = noted.lastSample,
                  .usualWait = noted.usualWait};
    status.alarm = noted.alarm;
    status.alarmTime = noted.alarmTime;
    status.alarmCount = noted.alarmCount;
    status.alarmsFrom = noted.alarmsFrom;
    status.isWatchedElsewhere = m_document.isWatchedElsewhere(isLinked ? study->connection.link->study : id);
    // An alarm is no longer news once it is acknowledged in its chart, or has gone with an undo or a refit.
    if (const auto open = study && noted.alarmCount > 0
                              ? study->unacknowledgedAlarms(noted.alarmsFrom, noted.alarmCount)
                              : std::nullopt)
        std::tie(status.alarmCount, status.alarm) = *open;
    return status;
}

bool LiveHub::isAnyRunning() const
{
    return std::any_of(m_studies.begin(), m_studies.end(),
                       [](const auto &entry) { return entry.second->status().isRunning(); });
}

bool LiveHub::isSaved(QUuid study) const
{
    return m_document.file() && m_document.file()->revisions().contains(study);
}

QString LiveHub::journalPath() const
{
    return !m_path.isEmpty() || !m_scratch ? m_path : m_scratch->filePath(QStringLiteral("journal.plumb"));
}

LiveStudy &LiveHub::attend(QUuid id)
{
    std::unique_ptr<LiveStudy> &live = m_studies[id];
    if (live)
        return *live;
    if (m_path.isEmpty() && !m_scratch) {
        m_scratch = std::make_unique<QTemporaryDir>();
        // If this fails, so does opening it, and that is reported.
        messageOf([&] { Database::create(journalPath(), journalPath()); });
    }
    live = std::make_unique<LiveStudy>(m_document, id);
    live->useFile(journalPath());
    connect(live.get(), &LiveStudy::statusChanged, this, [this, id] { emit statusChanged(id); });
    connect(live.get(), &LiveStudy::received, this, [this, id](const LiveUpdate &update) { note(id, update); });
    connect(live.get(), &LiveStudy::failed, &m_document, &Document::failed);
    connect(live.get(), &LiveStudy::stopped, this, &LiveHub::checkpoint);
    return *live;
}

/// Undo, or a long edit, may have put a value in place that lacks the newest arrivals.
void LiveHub::attendWithHistory(QUuid id)
{
    const StudyPointer study = m_document.project().find(id);
    if (m_studies.contains(id) ||
        (study && (study->connection.journalEntry > 0 || !study->connection.source.isEmpty())))
        attend(id).followEdit();
}

void LiveHub::followProject()
{
    for (const auto &[id, live] : m_studies)
        live->followEdit();
    for (const StudyPointer &study : m_document.project().studies) {
        if (const QUuid owner = study->connection.journalOwner; !owner.isNull() && owner != study->id)
            attend(study->id);
    }
}

void LiveHub::followFile()
{
    // After a save, even the same path may lead to a new file, if the old one had been moved.
    if (m_document.path().isEmpty() ||
        (std::exchange(m_path, m_document.path()) == m_document.path() && m_document.isModified()))
        return;
    m_hasCheckpointFailed = false;
    for (const auto &[id, live] : m_studies)
        live->useFile(m_path);
}

void LiveHub::connectTo(QUuid study, const QList<Address> &sources, const std::optional<Address> &publishTo)
{
    if (!isSaved(study))
        emit m_document.failed(tr("Save the project first: live data is stored in its file."));
    else if (const StudyPointer before = m_document.project().find(study); before && !status(study).isRunning()) {
        m_formerSources[study] = before->connection.source;
        attend(study).connectTo(sources, publishTo);
    }
}

QUuid LiveHub::addStep(QUuid study, const QString &text)
{
    const QUuid step = QUuid::createUuid();
    m_document.edit(study, text, [step](Study &edited) { edited.connection.steps.append(step); });
    return step;
}

void LiveHub::replay(QUuid study, const Arrival &all, const QString &name, ReplayPace pace)
{
    if (!m_document.project().find(study) || status(study).isRunning())
        return;
    const QUuid step = addStep(study, tr("Replay %1").arg(name));
    attend(study).replay(all, name, pace, step);
}

void LiveHub::addTyped(QUuid study, const Table &row)
{
    if (!m_document.project().find(study))
        return;
    const bool wasSaved = m_document.file() && !m_document.isModified();
    const QUuid step = addStep(study, tr("Type a measurement"));
    attend(study).addTyped(row, step);
    // The journal's entry counts only once its step is saved, and like any arrival it should outlast a crash.
    if (wasSaved)
        m_document.save();
}

void LiveHub::setPace(QUuid study, ReplayPace pace)
{
    if (m_studies.contains(study))
        m_studies.at(study)->setPace(pace);
}

void LiveHub::step(QUuid study)
{
    if (m_studies.contains(study))
        m_studies.at(study)->step();
}

void LiveHub::stop(QUuid study)
{
    if (m_studies.contains(study))
        m_studies.at(study)->stop();
}

void LiveHub::stopAll()
{
    for (const auto &[id, live] : m_studies)
        live->stop();
}

void LiveHub::dismissAlarms(QUuid study)
{
    m_noted[study].alarm.clear();
    m_noted[study].alarmCount = 0;
    emit statusChanged(study);
}

void LiveHub::note(QUuid study, const LiveUpdate &update)
{
    if (update.received == 0 && update.malformed.isEmpty() && update.gaps.isEmpty())
        return;
    LiveStatus &noted = m_noted[study];
    noted.noteSamples(update.received);
    if (const QStringList &alarms = update.outcome.alarms; !alarms.isEmpty()) {
        if (const StudyPointer now = m_document.project().find(study)) {
            const Index first = now->itemCount() - update.received + 1;
            noted.alarmsFrom = noted.alarmCount == 0 ? first : std::min(first, noted.alarmsFrom);
        }
        noted.alarm = alarms.back();
        noted.alarmTime = QDateTime::currentDateTime();
        noted.alarmCount += alarms.size();
    }
    if (m_studies.contains(study) && !m_document.isWatchedElsewhere(study)) {
        if (!std::exchange(m_hasUnsavedRows, true))
            m_checkpointTimer.start(60s);
        // Shelves leave memory only once they are saved, and a backlog fills many in a minute.
        constexpr Index mostUnsaved = 250'000;
        if ((noted.received - update.received) / mostUnsaved != noted.received / mostUnsaved)
            m_checkpointTimer.start(0s);
        // A new address is saved at once too, so that the project knows that it was live however it comes to be closed.
        const StudyPointer now = m_document.project().find(study);
        if (const auto former = m_formerSources.extract(study);
            former && now && former.mapped() != now->connection.source)
            m_checkpointTimer.start(0s);
    }
    emit received(study, update);
    emit statusChanged(study);
}

/// Saving now and then keeps short what opening the project must replay. It never saves edits that the user has not.
void LiveHub::checkpoint()
{
    const std::shared_ptr<ProjectFile> file = m_document.file();
    if (!m_hasUnsavedRows || m_hasCheckpointFailed)
        return;
    const auto &jobs = m_document.jobs().running();
    const bool isSaving = std::any_of(jobs.begin(), jobs.end(), [&](const JobRunner::Running &running) {
        return running.job.owner == &m_document && !running.job.title.isEmpty();
    });
    if (!file || m_document.isModified() || isSaving)
        return m_checkpointTimer.start(5s);

    m_hasUnsavedRows = false;
    // Undo can bring back a value that must judge recent files again.
    const qint64 entriesForUndo = m_document.undoStack().count() > 0 ? 1000 : 0;
    const auto save = [file, entriesForUndo, project = m_document.project()](const Progress &progress) {
        file->save(project, progress, ProjectFile::Purpose::Checkpoint);
        const std::unique_ptr<Database> database = Database::open(file->path());
        for (const StudyPointer &study : project.studies) {
            if (!StudyLock(file->path(), study->id).isTakenElsewhere())
                Journal(*database, study->id).releaseFiles(study->connection.journalEntry - entriesForUndo);
        }
    };
    const auto fail = [hub = QPointer(this)](const QString &cause) {
        if (!hub)
            return;
        hub->m_hasCheckpointFailed = true;
        emit hub->m_document.failed(
            tr("Arriving data is still stored, but the study could not be saved. %1").arg(cause));
    };
    // With the owner and key of the user's own save, which thus cancels this older one.
    m_document.jobs().run({.owner = &m_document, .key = file->path(), .onError = fail}, save, [] {});
}

} // namespace plumbline
