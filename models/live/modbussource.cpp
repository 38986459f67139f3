#include "models/core/archive.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/live/registermap.h"
#include "models/live/source.h"
#include "models/table/clocks.h"

#include <QDeadlineTimer>
#include <QModbusTcpClient>
#include <QVariant>

#include <cmath>

namespace plumbline {
namespace {

using namespace std::chrono_literals;

QModbusDataUnit blockOf(const Register &place)
{
    return {place.bank == RegisterBank::Holding ? QModbusDataUnit::HoldingRegisters : QModbusDataUnit::InputRegisters,
            place.address, quint16(place.wordCount())};
}

/// Neighbours are read together. Unlisted registers never are, since a device may refuse them.
std::vector<QModbusDataUnit> blocksOf(std::vector<RegisterMap::Entry> entries)
{
    constexpr int longestRead = 125;
    std::sort(entries.begin(), entries.end(), [](const auto &a, const auto &b) {
        return std::tie(a.place.bank, a.place.address) < std::tie(b.place.bank, b.place.address);
    });
    std::vector<QModbusDataUnit> blocks;
    for (const RegisterMap::Entry &entry : entries) {
        const QModbusDataUnit block = blockOf(entry.place);
        QModbusDataUnit *last = blocks.empty() ? nullptr : &blocks.back();
        const qsizetype distance = last ? block.startAddress() - last->startAddress() : 0;
        if (last && last->registerType() == block.registerType() && distance <= last->valueCount() &&
            distance + block.valueCount() <= longestRead)
            last->setValueCount(std::max(last->valueCount(), distance + block.valueCount()));
        else
            blocks.push_back(block);
    }
    return blocks;
}

/// Only ever reads. The counter is read before and after the values, so that a row never mixes two cycles.
class ModbusSource : public Source {
public:
    ModbusSource(const Address &address, const Table &columns)
        : m_name(address.name()), m_map(RegisterMap::of(address)), m_unit(int(address.number(u"unit", 1))),
          m_interval(qint64(1000 * address.number(u"poll", m_map.counter ? 0.05 : 1))),
          m_requests(blocksOf(m_map.entries)), m_obstacle(Text::tr("Connecting to %1.").arg(m_name))
    {
        for (const Column &column : columns.columns) {
            if (column.kind == ColumnKind::Time)
                m_timeName = column.name;
        }
        if (m_map.counter) {
            m_requests.insert(m_requests.begin(), blockOf(*m_map.counter));
            m_requests.push_back(blockOf(*m_map.counter));
        }
        m_client.setConnectionParameter(QModbusDevice::NetworkAddressParameter, address.host);
        m_client.setConnectionParameter(QModbusDevice::NetworkPortParameter, address.port);
        m_client.setNumberOfRetries(1);
        QObject::connect(&m_client, &QModbusDevice::errorOccurred, &m_listener,
                         [this] { lose(m_client.errorString()); });
    }

    bool recall(const QByteArray &mark) override
    {
        m_lastCount = fromBytes<std::optional<double>>(mark);
        m_hasSampled = true;
        return false;
    }

    Delivery poll() override
    {
        if (!m_refusal.isEmpty())
            throw Error(m_refusal);
        if (m_client.state() == QModbusDevice::UnconnectedState && m_nextAttempt.hasExpired()) {
            m_nextAttempt.setRemainingTime(500ms);
            m_isReading = false;
            m_client.connectDevice();
        }
        if (m_client.state() == QModbusDevice::ConnectedState && !m_isReading && m_nextRound.hasExpired()) {
            m_nextRound.setRemainingTime(m_interval);
            m_isReading = true;
            m_answers.clear();
            ask();
        }
        return std::exchange(m_delivery, {});
    }

    QString obstacle() const override { return m_obstacle; }

private:
    /// One request at a time, for many devices take no more.
    void ask()
    {
        QModbusReply *reply = m_client.sendReadRequest(m_requests[m_answers.size()], m_unit);
        if (!reply)
            return lose(m_client.errorString());
        QObject::connect(reply, &QModbusReply::finished, &m_listener, [this, reply] {
            reply->deleteLater();
            take(*reply);
        });
    }

    void take(const QModbusReply &reply)
    {
        const QModbusDataUnit &request = m_requests[m_answers.size()];
        // An exception's one byte is its code. exceptionCode() would read an enum that Qt 6.4 leaves out of range.
        const QByteArray code = reply.rawResult().data();
        if (reply.error() == QModbusDevice::ProtocolError && !code.isEmpty() &&
            quint8(code.front()) <= QModbusPdu::IllegalDataValue) {
            m_refusal = Text::tr("%1 refuses to give the registers from %2 to %3. Addresses count from 0.")
                            .arg(m_name, QString::number(request.startAddress()),
                                 QString::number(request.startAddress() + request.valueCount() - 1));
        } else if (reply.error() != QModbusDevice::NoError || reply.result().values().size() != request.valueCount()) {
            lose(reply.errorString());
            QMetaObject::invokeMethod(&m_client, &QModbusDevice::disconnectDevice, Qt::QueuedConnection);
        } else {
            m_answers.push_back(reply.result().values());
            if (m_answers.size() < m_requests.size())
                return ask();
            m_isReading = false;
            finishRound();
        }
    }

    void lose(const QString &cause)
    {
        m_obstacle = Text::tr("No connection to %1 (%2). Trying again.").arg(m_name, cause);
    }

    void finishRound()
    {
        const bool wasAway = !std::exchange(m_obstacle, {}).isEmpty();
        if (!m_map.counter) {
            if (std::exchange(m_hasSampled, true) && wasAway)
                m_delivery.gaps.append(Text::tr("No samples were taken while %1 was not connected.").arg(m_name));
            addRow();
        } else if (m_answers.front() == m_answers.back()) {
            const double count = m_map.counter->value(m_answers.front(), m_map.wordOrder);
            if (count == m_lastCount || std::isnan(count))
                return;
            // What stands in the registers at the first look may be the zeros of a machine that has not started.
            if (m_lastCount)
                takeCycle(*m_lastCount, count);
            m_lastCount = count;
        }
        if (m_lastCount || !m_map.counter)
            m_delivery.mark = toBytes(m_lastCount);
    }

    void takeCycle(double before, double count)
    {
        const double range = std::ldexp(1, 16 * m_map.counter->wordCount());
        const double advance = count > before ? count - before : count - before + range;
        const bool wasReset = count < before && advance > range / 64;
        if (const double missed = (wasReset ? count : advance) - 1; missed >= 1) {
            m_delivery.gaps.append(Text::tr("The cycle counter went from %1 to %2; cycles not seen: %3.")
                                       .arg(formatNumber(before), formatNumber(count), formatCount(qint64(missed))));
        }
        if (!wasReset || count > 0)
            addRow();
    }

    void addRow()
    {
        Table row;
        for (const RegisterMap::Entry &entry : m_map.entries)
            row.columns.push_back({entry.column, {valueAt(entry.place)}});
        if (!m_timeName.isEmpty() && !row.find(m_timeName))
            row.columns.push_back({m_timeName, {wallClockNow()}, ColumnKind::Time});
        m_delivery.arrival.rows.append(row);
    }

    double valueAt(const Register &place) const
    {
        for (std::size_t i = 0; i < m_requests.size(); ++i) {
            const int offset = place.address - m_requests[i].startAddress();
            if (m_requests[i].registerType() == blockOf(place).registerType() && offset >= 0 &&
                offset + place.wordCount() <= m_answers[i].size())
                return place.value(std::span(m_answers[i]).subspan(offset), m_map.wordOrder);
        }
        return missing;
    }

    QString m_name;
    QString m_timeName;
    RegisterMap m_map;
    int m_unit;
    std::chrono::milliseconds m_interval;
    std::vector<QModbusDataUnit> m_requests;
    std::vector<QList<quint16>> m_answers;
    bool m_isReading = false;
    bool m_hasSampled = false;
    std::optional<double> m_lastCount;
    QDeadlineTimer m_nextAttempt;
    QDeadlineTimer m_nextRound;
    Delivery m_delivery;
    QString m_obstacle;
    QString m_refusal;
    QModbusTcpClient m_client;
    /// Goes first, so that the client's last signals reach nothing.
    QObject m_listener;
};

} // namespace

std::unique_ptr<Source> makeModbusSource(const Address &address, const Table &columns)
{
    return std::make_unique<ModbusSource>(address, columns);
}

} // namespace plumbline
