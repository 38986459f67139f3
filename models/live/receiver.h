#pragma once

#include "models/live/journalfile.h"
#include "models/live/livestatus.h"
#include "models/live/publisher.h"

#include <QTimer>

#include <atomic>
#include <deque>

namespace plumbline {

/// Takes one study's arrivals, on a thread of its own: judges each, stores it, and only then reports it.
///
/// It works on its own value of the study. When the user edits theirs, it starts again from that and replays the
/// journal, so that neither the edit nor an arrival is lost.
class Receiver : public QObject {
public:
    struct Report {
        /// As last given to adopt() and to a start.
        quint64 edit = 0;
        quint64 run = 0;
        StudyPointer study;
        Phase phase = Phase::Idle;
        QString obstacle;
        QString failure;
        LiveUpdate update;
    };

    explicit Receiver(std::function<void(Report)> send);

    // Any thread may call these two.

    /// Must follow each report: the receiver takes nothing in while several are unread.
    void reportWasRead() { --m_unread; }
    void abort() const { m_progress.cancel(); }

    /// Does any of those below, and reports what it throws.
    void attempt(const std::function<void()> &action);

    void adopt(const StudyPointer &study, quint64 edit);
    /// Brings along the entries of the file used so far.
    void useFile(const QString &path);
    /// Takes in what another program has added to the journal.
    void follow();
    void connectTo(const QList<Address> &sources, const std::optional<Address> &publishTo, quint64 run);
    /// `step` is one of the study's Connection::steps.
    void replay(const Arrival &all, ReplayPace pace, QUuid step, quint64 run);
    void addTyped(const Table &row, QUuid step);
    /// Null unless a replay is running.
    ReplaySource *replaySource() const;
    void stop();

private:
    struct Intake {
        std::unique_ptr<Source> source;
        QString name;
        QUuid step;
    };
    struct Typed {
        Table row;
        QUuid step;
    };

    std::unique_ptr<Source> open(const Address &address) const;
    void claim();
    void pack(qint64 fewest);
    void work();
    void inheritJournal();
    Index pollAll();
    void receive(const Delivery &delivery, const QString &source, QUuid step);
    void publish();
    qint64 nextEntry() const;
    void store(JournalEntry entry);
    std::pair<Phase, QString> state() const;
    void report(LiveUpdate update = {}, const QString &failure = {});

    std::function<void(Report)> m_send;
    std::atomic<int> m_unread = 0;
    Progress m_progress;
    QTimer m_timer{this};

    StudyPointer m_study;
    quint64 m_edit = 0;
    quint64 m_run = 0;
    std::unique_ptr<JournalFile> m_file;
    qint64 m_lastEntry = 0;
    std::optional<qint64> m_lastPacked;
    bool m_isFollowing = false;

    std::vector<Intake> m_intakes;
    std::deque<Typed> m_typed;
    std::unique_ptr<Publisher> m_publisher;
    /// What the study is to remember of the connection.
    std::optional<std::pair<QString, QString>> m_addresses;
    std::pair<Phase, QString> m_reportedState;
};

} // namespace plumbline
