#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/live/jsonrows.h"
#include "models/live/mqttclient.h"
#include "models/live/source.h"

#include <deque>

namespace plumbline {
namespace {

constexpr int packetIds = 65535;

/// A message's packet id in the upper half, and a checksum of its payload in the lower.
quint32 fingerprintOf(const MqttClient::Message &message)
{
    return quint32(message.id) << 16 | qChecksum(message.payload);
}

struct Mark {
    /// Packet ids start afresh here.
    bool beginsSession = false;
    std::vector<quint32> fingerprints;

    template <class A>
    void fields(A &a)
    {
        a("beginsSession", beginsSession);
        a("fingerprints", fingerprints);
    }
};

/// After a lost connection the broker first sends again, with the same packet ids, what it has no acknowledgement for.
/// Those that were stored are recognised among the latest fingerprints.
class MqttSource : public Source {
public:
    MqttSource(const Address &address, const Table &columns, const QString &sessionName)
        : m_client(address, sessionName), m_rows(columns, address.allOptions(u"field"))
    {
    }

    bool recall(const QByteArray &bytes) override
    {
        const auto mark = fromBytes<Mark>(bytes);
        m_latest.insert(m_latest.begin(), mark.fingerprints.begin(), mark.fingerprints.end());
        m_hadSession = true;
        return !mark.beginsSession && m_latest.size() < MqttClient::window;
    }

    Delivery poll() override
    {
        m_client.write();
        const MqttClient::Received received = m_client.read();
        Delivery delivery;
        Mark mark;
        if (received.sessionWasKept) {
            m_mayRepeat = true;
            mark.beginsSession = !*received.sessionWasKept;
        }
        if (mark.beginsSession) {
            m_latest.clear();
            if (std::exchange(m_hadSession, true))
                delivery.gaps.append(Text::tr("The broker had not kept our session, so any messages sent while we were "
                                              "not connected are lost."));
        }
        for (const MqttClient::Message &message : received.messages)
            take(message, delivery, mark);
        delivery.arrival.rows = m_rows.take();
        if (mark.beginsSession || !mark.fingerprints.empty())
            delivery.mark = toBytes(mark);
        return delivery;
    }

    QString obstacle() const override { return m_client.obstacle(); }

private:
    void take(const MqttClient::Message &message, Delivery &delivery, Mark &mark)
    {
        // Only a message with QoS 0 has no id, and it is never sent twice.
        if (message.id != 0) {
            const quint32 fingerprint = fingerprintOf(message);
            m_mayRepeat = m_mayRepeat && std::find(m_latest.begin(), m_latest.end(), fingerprint) != m_latest.end();
            if (m_mayRepeat)
                return;
            if (const int skipped = idsSkippedBefore(message.id); skipped > 0) {
                delivery.gaps.append(
                    Text::tr("The broker has dropped about %1 messages, as it does when its queue is full.")
                        .arg(formatCount(skipped)));
            }
            mark.fingerprints.push_back(fingerprint);
            m_latest.push_back(fingerprint);
            if (m_latest.size() > MqttClient::window)
                m_latest.pop_front();
        }
        // The broker repeats a topic's retained message on each connection; it is no new sample.
        if (message.isRetained)
            return;
        try {
            m_rows.add(message.payload);
        } catch (const Error &error) {
            const QString start = QString::fromUtf8(message.payload.left(80)).simplified();
            delivery.malformed.append(Text::tr("The message “%1” was skipped. %2").arg(start, error.message()));
        }
    }

    /// MQTT does not tell of dropped messages, but a broker that has been numbering them in turn leaves a hole.
    int idsSkippedBefore(int id) const
    {
        constexpr int run = 10;
        const auto idAt = [&](int back) { return int(m_latest[m_latest.size() - back] >> 16); };
        const auto distance = [](int from, int to) { return (to - from + packetIds) % packetIds; };
        if (m_latest.size() <= run || distance(idAt(run + 1), idAt(1)) != run)
            return 0;
        const int skipped = distance(idAt(1), id) - 1;
        return skipped < packetIds - MqttClient::window ? skipped : 0;
    }

    MqttClient m_client;
    JsonRows m_rows;
    std::deque<quint32> m_latest;
    bool m_hadSession = false;
    bool m_mayRepeat = false;
};

} // namespace

std::unique_ptr<Source> makeMqttSource(const Address &address, const Table &columns, const QString &identity)
{
    // Brokers need take no more than 23 letters and digits.
    const QString derived = QStringLiteral("plumbline") + checksum((identity + address.name()).toUtf8()).left(14);
    const QString chosen = address.option(u"client");
    return std::make_unique<MqttSource>(address, columns, chosen.isEmpty() ? derived : chosen);
}

} // namespace plumbline
