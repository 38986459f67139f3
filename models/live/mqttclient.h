#pragma once

#include "models/live/address.h"

#include <QDeadlineTimer>

#include <future>
#include <memory>
#include <vector>

struct mosquitto;

namespace plumbline {

/// A connection to a broker that makes itself again when lost. It never waits, and does nothing between calls: in
/// particular, what read() gives is acknowledged only by the next write().
class MqttClient {
public:
    /// The most messages that the broker may send ahead of our acknowledgements.
    static constexpr int window = 2000;

    struct Message {
        int id = 0;
        bool isRetained = false;
        QByteArray payload;
    };
    struct Received {
        /// Set when a connection has just been made: whether the broker still had our session.
        std::optional<bool> sessionWasKept;
        std::vector<Message> messages;
    };

    /// With a session name, subscribes to the address's topic, and the broker keeps messages while we are away.
    explicit MqttClient(const Address &address, const QString &sessionName = {});
    ~MqttClient();
    Q_DISABLE_COPY_MOVE(MqttClient)

    /// Throws if the broker turns down the first connection for its password or certificate, or the subscription.
    Received read();
    void write();
    /// With QoS 1, while connected.
    void publish(const QString &topic, const QByteArray &payload);

    bool isConnected() const { return m_state == State::Connected; }
    /// Published messages that the broker has not confirmed.
    int unconfirmed() const { return m_unconfirmed; }
    QString obstacle() const;

private:
    enum class State { Away, Dialling, Greeting, Connected };

    void setCallbacks();
    void setSecurity();
    void dial();
    void greeted(int reason, bool sessionWasKept);
    void check(int result);
    void lose(const QString &cause);

    Address m_address;
    bool m_subscribes;
    bool m_isVersion5;
    std::shared_ptr<mosquitto> m_handle;
    State m_state = State::Away;
    std::future<std::pair<int, int>> m_dialled;
    QDeadlineTimer m_deadline;
    bool m_wasEverConnected = false;
    bool m_awaitsSubscription = false;
    int m_unconfirmed = 0;
    Received m_received;
    QString m_cause;
    QString m_refusal;
};

} // namespace plumbline
