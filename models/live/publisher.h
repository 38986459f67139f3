#pragma once

#include "models/live/mqttclient.h"
#include "models/project/journal.h"

#include <deque>

namespace plumbline {

/// Sends each line of results to a topic, and each alarm to that topic's subtopic "alarms". It reads them from the
/// journal and keeps its place there, so they outlast any outage of the broker, and a kill.
class Publisher {
public:
    /// Begins with what an earlier run left unsent to this address, or else after `lastEntry`.
    Publisher(const Address &address, const Journal &journal, qint64 lastEntry);

    /// Sends what the broker will take now, without waiting. Throws if it refuses us.
    void poll(const QString &studyName, const Journal &journal, qint64 lastEntry);
    /// All that the last poll found has been sent and confirmed.
    bool isDone() const { return m_hasReadAll && m_messages.empty(); }
    QString obstacle() const { return m_client.obstacle(); }

    /// An entry that notes how far it has come: at first, and then at most once a second.
    std::optional<JournalEntry> takeBookmark();
    /// The same for a run that ends. If all is done, the next run will pass over whatever is stored in between.
    JournalEntry lastBookmark() const;

private:
    struct Message {
        qint64 entry = 0;
        QString topic;
        QByteArray payload;
    };

    void add(const QString &studyName, const JournalEntry &entry);
    /// The last entry whose messages, like all before, the broker has confirmed.
    qint64 published() const;

    MqttClient m_client;
    QString m_topic;
    QString m_name;
    /// The first of them have been sent, and wait to be confirmed.
    std::deque<Message> m_messages;
    int m_sentCount = 0;
    qint64 m_lastRead = 0;
    qint64 m_lastWithMessages = 0;
    bool m_hasReadAll = false;
    std::optional<qint64> m_bookmarked;
    QDeadlineTimer m_nextBookmark;
};

} // namespace plumbline
