#include "models/live/publisher.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/live/jsonrows.h"
#include "models/live/source.h"

namespace plumbline {

using namespace Qt::StringLiterals;

Publisher::Publisher(const Address &address) : m_client(address), m_topic(address.path) {}

void Publisher::add(const QString &studyName, const Outcome &outcome)
{
    for (const QString &text : outcome.alarms) {
        const Table alarm{{Column::fromTexts(u"study"_s, {studyName}),
                           Column::fromTexts(u"alarm"_s, {text}),
                           {.name = u"time"_s, .values = {wallClockNow()}, .kind = ColumnKind::Time}}};
        m_waiting.emplace_back(m_topic + u"/alarms"_s, jsonOfRow(alarm, 0));
    }
    for (Index row = 0; row < outcome.lines.rowCount(); ++row)
        m_waiting.emplace_back(m_topic, jsonOfRow(outcome.lines, row));
    constexpr std::size_t mostWaiting = 100'000;
    for (; m_waiting.size() > mostWaiting; ++m_droppedCount)
        m_waiting.pop_front();
}

void Publisher::poll()
{
    // A broker takes only a few messages ahead of its confirmations, so go on for as long as those come in.
    const QDeadlineTimer deadline(10);
    do {
        m_client.read();
        constexpr int mostUnconfirmed = 100;
        for (; m_client.isConnected() && !m_waiting.empty() && m_client.unconfirmed() < mostUnconfirmed;
             m_waiting.pop_front())
            m_client.publish(m_waiting.front().first, m_waiting.front().second);
        m_client.write();
    } while (m_client.isConnected() && !m_waiting.empty() && !deadline.hasExpired());
}

QString Publisher::obstacle() const
{
    if (m_droppedCount == 0 || isDone())
        return m_client.obstacle();
    return Text::tr("%1 results were never published, because the broker was away or too slow.")
        .arg(formatCount(m_droppedCount));
}

} // namespace plumbline
