#pragma once

#include "models/live/receiver.h"
#include "models/project/mailbox.h"

#include <QThread>

namespace plumbline {

class Document;

/// The GUI thread's side of a Receiver: passes it the user's edits and wishes, and puts its results in the document.
class LiveStudy : public QObject {
    Q_OBJECT

public:
    LiveStudy(Document &document, QUuid id);
    ~LiveStudy() override;

    /// Alarms are the hub's to fill in.
    const LiveStatus &status() const { return m_status; }

    /// Call after any change to the study that did not come from here.
    void followEdit();
    void useFile(const QString &path);
    void follow();

    void connectTo(const QList<Address> &sources, const std::optional<Address> &publishTo);
    void replay(const Arrival &all, const QString &name, ReplayPace pace, QUuid step);
    void addTyped(const Table &row, QUuid step);
    void setPace(ReplayPace pace);
    void step();
    void stop();

signals:
    void statusChanged();
    void received(const plumbline::LiveUpdate &update);
    void stopped();
    void failed(const QString &message);

private:
    void send(const std::function<void(Receiver &)> &command);
    void start(const QString &source, const std::optional<LiveStatus::Replay> &replay);
    void read(const Receiver::Report &report);

    Document &m_document;
    QUuid m_id;
    std::weak_ptr<const Study> m_known;
    quint64 m_edit = 0;
    quint64 m_run = 0;
    LiveStatus m_status;
    QThread m_thread;
    Mailbox m_commands;
    Mailbox m_reports;
    Receiver *m_receiver;
};

} // namespace plumbline
