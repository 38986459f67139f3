#include "models/live/mqttclient.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QFileInfo>

#include <mosquitto.h>
#include <mqtt_protocol.h>

#include <thread>

namespace plumbline {
namespace {

using namespace std::chrono_literals;

constexpr int keepAliveSeconds = 30;
constexpr std::chrono::seconds sessionLife = 30 * 24h;

mosquitto *newHandle(const QString &sessionName, void *owner)
{
    [[maybe_unused]] static const int initialised = mosquitto_lib_init();
    const bool isPassing = sessionName.isEmpty();
    mosquitto *handle = mosquitto_new(isPassing ? nullptr : qUtf8Printable(sessionName), isPassing, owner);
    if (!handle)
        throw Error(plumbline::Text::tr("“%1” cannot be the name of an MQTT client.").arg(sessionName));
    return handle;
}

QString causeOf(int result)
{
    return QString::fromLocal8Bit(mosquitto_strerror(result)).remove(u'.');
}

} // namespace

MqttClient::MqttClient(const Address &address, const QString &sessionName)
    : m_address(address), m_subscribes(!sessionName.isEmpty()), m_isVersion5(address.option(u"protocol") != u"3.1.1"),
      m_handle(newHandle(sessionName, this), mosquitto_destroy)
{
    // In this mode the library only queues its acknowledgements; otherwise it sends each before we see the message.
    mosquitto_threaded_set(m_handle.get(), true);
    mosquitto_int_option(m_handle.get(), MOSQ_OPT_PROTOCOL_VERSION,
                         m_isVersion5 ? MQTT_PROTOCOL_V5 : MQTT_PROTOCOL_V311);
    mosquitto_int_option(m_handle.get(), MOSQ_OPT_RECEIVE_MAXIMUM, window);
    mosquitto_int_option(m_handle.get(), MOSQ_OPT_TCP_NODELAY, 1);
    setCallbacks();
    setSecurity();
}

MqttClient::~MqttClient()
{
    // Saying goodbye would also send the acknowledgements of messages that may not have been stored.
    if (isConnected() && !mosquitto_want_write(m_handle.get())) {
        mosquitto_disconnect(m_handle.get());
        mosquitto_loop_write(m_handle.get(), 1);
    }
}

/// The library calls these only from within read(), so never on the thread that dials.
void MqttClient::setCallbacks()
{
    mosquitto_connect_with_flags_callback_set(m_handle.get(), [](mosquitto *, void *self, int reason, int flags) {
        static_cast<MqttClient *>(self)->greeted(reason, flags & 1);
    });
    mosquitto_message_callback_set(m_handle.get(), [](mosquitto *, void *self, const mosquitto_message *message) {
        static_cast<MqttClient *>(self)->m_received.messages.push_back(
            {message->mid, message->retain, {static_cast<const char *>(message->payload), message->payloadlen}});
    });
    mosquitto_subscribe_callback_set(m_handle.get(), [](mosquitto *, void *self, int, int count, const int *granted) {
        auto &client = *static_cast<MqttClient *>(self);
        client.m_awaitsSubscription = false;
        if (count > 0 && granted[0] >= MQTT_RC_UNSPECIFIED)
            client.m_refusal = Text::tr("The broker does not let this user read the topic.");
    });
    mosquitto_publish_v5_callback_set(
        m_handle.get(), [](mosquitto *, void *self, int, int reason, const mosquitto_property *) {
            auto &client = *static_cast<MqttClient *>(self);
            --client.m_unconfirmed;
            if (reason == MQTT_RC_NOT_AUTHORIZED)
                client.m_refusal = Text::tr("The broker does not let this user publish to the topic.");
        });
}

void MqttClient::setSecurity()
{
    if (!m_address.user.isEmpty())
        mosquitto_username_pw_set(m_handle.get(), qUtf8Printable(m_address.user), qUtf8Printable(m_address.password));
    if (!m_address.usesTls)
        return;
    const QString authority = m_address.option(u"ca");
    if (authority.isEmpty())
        mosquitto_int_option(m_handle.get(), MOSQ_OPT_TLS_USE_OS_CERTS, 1);
    else if (mosquitto_tls_set(m_handle.get(), QFile::encodeName(authority), nullptr, nullptr, nullptr, nullptr) != 0)
        throw Error(Text::tr("The certificate %1 cannot be read.").arg(authority));
}

/// Finding and reaching a host can take minutes and cannot be interrupted, so a thread that nobody waits for does it.
void MqttClient::dial()
{
    std::packaged_task attempt([handle = m_handle, host = m_address.host.toUtf8(), port = m_address.port,
                                asksForSession = m_subscribes && m_isVersion5] {
        mosquitto_property *properties = nullptr;
        if (asksForSession)
            mosquitto_property_add_int32(&properties, MQTT_PROP_SESSION_EXPIRY_INTERVAL, sessionLife.count());
        const int result = mosquitto_connect_bind_v5(handle.get(), host, port, keepAliveSeconds, nullptr, properties);
        const std::pair withCause(result, errno);
        mosquitto_property_free_all(&properties);
        return withCause;
    });
    m_dialled = attempt.get_future();
    m_state = State::Dialling;
    std::thread(std::move(attempt)).detach();
}

void MqttClient::greeted(int reason, bool sessionWasKept)
{
    if (reason == 0) {
        m_state = State::Connected;
        m_wasEverConnected = true;
        m_received.sessionWasKept = sessionWasKept;
        m_awaitsSubscription = m_subscribes;
        if (m_subscribes)
            mosquitto_subscribe(m_handle.get(), nullptr, qUtf8Printable(m_address.path), 1);
    } else if (reason == CONNACK_REFUSED_BAD_USERNAME_PASSWORD || reason == CONNACK_REFUSED_NOT_AUTHORIZED ||
               reason == MQTT_RC_BAD_USERNAME_OR_PASSWORD || reason == MQTT_RC_NOT_AUTHORIZED) {
        m_refusal = Text::tr("The broker did not accept the user name or the password.");
    } else if (reason == CONNACK_REFUSED_PROTOCOL_VERSION || reason == MQTT_RC_UNSUPPORTED_PROTOCOL_VERSION) {
        m_refusal = Text::tr("The broker speaks another version of MQTT. Try the option protocol=3.1.1.");
    }
}

MqttClient::Received MqttClient::read()
{
    if (m_state == State::Away && m_deadline.hasExpired())
        dial();
    if (m_state == State::Dialling && m_dialled.wait_for(0s) == std::future_status::ready) {
        const auto [result, cause] = m_dialled.get();
        m_state = State::Greeting;
        m_deadline.setRemainingTime(10s);
        errno = cause;
        check(result);
    }
    if (m_state == State::Greeting && m_deadline.hasExpired())
        lose(Text::tr("No answer"));
    // Each call takes one packet, and does not tell whether there was any.
    for (int packet = 0; packet < window && (m_state == State::Greeting || isConnected()); ++packet) {
        const std::pair before(m_received.messages.size(), m_unconfirmed);
        check(mosquitto_loop_read(m_handle.get(), 1));
        if (before == std::pair(m_received.messages.size(), m_unconfirmed))
            break;
    }
    if (isConnected())
        check(mosquitto_loop_misc(m_handle.get()));
    if (!m_refusal.isEmpty())
        throw Error(Text::tr("%1: %2").arg(m_address.name(), m_refusal));
    return std::exchange(m_received, {});
}

void MqttClient::write()
{
    if (m_state == State::Greeting || isConnected())
        check(mosquitto_loop_write(m_handle.get(), 1));
}

void MqttClient::publish(const QString &topic, const QByteArray &payload)
{
    const int result =
        mosquitto_publish(m_handle.get(), nullptr, qUtf8Printable(topic), int(payload.size()), payload, 1, false);
    if (result != MOSQ_ERR_SUCCESS && result != MOSQ_ERR_NO_CONN)
        throw Error(Text::tr("%1: %2").arg(m_address.name(), causeOf(result)));
    ++m_unconfirmed;
}

void MqttClient::check(int result)
{
    if (result == MOSQ_ERR_SUCCESS)
        return;
    if (result == MOSQ_ERR_TLS)
        m_refusal = Text::tr("The broker's certificate is not trusted or not for this host, or it does not speak TLS.");
    lose(causeOf(result));
}

/// A broker that has let us in before may refuse for a while as it restarts, so then we keep trying.
void MqttClient::lose(const QString &cause)
{
    m_cause = m_wasEverConnected && !m_refusal.isEmpty() ? std::exchange(m_refusal, {}).chopped(1) : cause;
    m_state = State::Away;
    m_deadline.setRemainingTime(500ms);
}

QString MqttClient::obstacle() const
{
    if (isConnected() && !m_awaitsSubscription)
        return {};
    return m_cause.isEmpty() ? Text::tr("Connecting to %1.").arg(m_address.name())
                             : Text::tr("No connection to %1 (%2). Trying again.").arg(m_address.name(), m_cause);
}

} // namespace plumbline
