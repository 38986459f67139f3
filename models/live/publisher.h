#pragma once

#include "models/live/mqttclient.h"
#include "models/studies/study.h"

#include <deque>

namespace plumbline {

/// Sends each line of results to a topic, and each alarm to that topic's subtopic "alarms". While the broker is away
/// they wait in memory, up to a limit.
class Publisher {
public:
    explicit Publisher(const Address &address);

    void add(const QString &studyName, const Outcome &outcome);
    /// Sends what the broker will take now, without waiting. Throws if it refuses us.
    void poll();
    /// All has been sent and confirmed.
    bool isDone() const { return m_waiting.empty() && m_client.unconfirmed() == 0; }
    QString obstacle() const;

private:
    MqttClient m_client;
    QString m_topic;
    std::deque<std::pair<QString, QByteArray>> m_waiting;
    qint64 m_droppedCount = 0;
};

} // namespace plumbline
