#pragma once

#include "models/live/filefollower.h"
#include "models/live/linkfollower.h"

#include <QTimer>

#include <map>

class QTemporaryDir;

namespace plumbline {

class LiveStudy;

/// Runs a document's live studies and the links between its studies. The window and `watch` both use it, and nothing
/// connects unless one of them asks. Failures go to Document::failed.
class LiveHub : public QObject {
    Q_OBJECT

public:
    explicit LiveHub(Document &document);
    ~LiveHub() override;

    Document &document() const { return m_document; }
    /// A linked chart has the connection of the study that it follows, and alarms of its own.
    LiveStatus status(QUuid study) const;
    bool isAnyRunning() const;
    /// Whether the project's file holds the study, as connectTo() needs.
    bool isSaved(QUuid study) const;
    /// The file that holds the journals: a scratch file until the project is saved.
    QString journalPath() const;

    /// This and replay() do nothing while the study is running.
    void connectTo(QUuid study, const QList<Address> &sources, const std::optional<Address> &publishTo = {});
    /// A step that can be undone, as is a typed row.
    void replay(QUuid study, const Arrival &all, const QString &name, ReplayPace pace = {});
    void addTyped(QUuid study, const Table &row);
    void setPace(QUuid study, ReplayPace pace);
    void step(QUuid study);
    /// The study runs until what it has taken in is stored.
    void stop(QUuid study);
    void stopAll();
    void dismissAlarms(QUuid study);

signals:
    void statusChanged(QUuid study);
    /// Once for each delivery, after it has been stored.
    void received(QUuid study, const plumbline::LiveUpdate &update);

private:
    LiveStudy &attend(QUuid study);
    void attendWithHistory(QUuid study);
    void followProject();
    void followFile();
    QUuid addStep(QUuid study, const QString &text);
    void note(QUuid study, const LiveUpdate &update);
    void checkpoint();

    Document &m_document;
    std::unique_ptr<QTemporaryDir> m_scratch;
    std::map<QUuid, std::unique_ptr<LiveStudy>> m_studies;
    /// Only the alarms, and for a linked chart its samples.
    std::map<QUuid, LiveStatus> m_noted;
    /// Of the studies that have been connected and have received nothing yet.
    std::map<QUuid, QString> m_formerSources;
    LinkFollower m_links;
    FileFollower m_otherPrograms;
    QString m_path;
    QTimer m_checkpointTimer;
    bool m_hasUnsavedRows = false;
    bool m_hasCheckpointFailed = false;
};

} // namespace plumbline
