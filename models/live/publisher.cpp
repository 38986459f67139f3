#include "models/live/publisher.h"

#include "models/core/archive.h"
#include "models/live/jsonrows.h"

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

/// Empty once a run has ended with nothing left to send.
using Bookmark = std::optional<qint64>;

constexpr int mostUnconfirmed = 100;

} // namespace

Publisher::Publisher(const Address &address, const Journal &journal, qint64 lastEntry)
    : m_client(address), m_topic(address.path), m_name(u"publish "_s + address.name())
{
    journal.recall(m_name, [this](const QByteArray &mark) {
        m_bookmarked = fromBytes<Bookmark>(mark);
        return false;
    });
    m_lastRead = m_lastWithMessages = m_bookmarked.value_or(lastEntry);
}

void Publisher::add(const QString &studyName, const JournalEntry &entry)
{
    for (qsizetype i = 0; i < entry.alarms.size(); ++i) {
        const AlarmDetail detail = entry.alarmDetails.empty() ? AlarmDetail() : entry.alarmDetails[i];
        const Table alarm{{Column::fromTexts(u"study"_s, {studyName}),
                           Column::fromTexts(u"alarm"_s, {entry.alarms[i]}),
                           {u"time"_s, {std::isnan(detail.time) ? entry.time : detail.time}, ColumnKind::Time},
                           Column::fromTexts(u"cause"_s, {detail.cause}),
                           Column::fromTexts(u"symptom"_s, {detail.symptom}),
                           Column::fromTexts(u"severity"_s, {detail.severity})}};
        m_messages.push_back({entry.number, m_topic + u"/alarms"_s, jsonOfRow(alarm, 0)});
    }
    for (Index row = 0; row < entry.lines.rowCount(); ++row)
        m_messages.push_back({entry.number, m_topic, jsonOfRow(entry.lines, row)});
    m_lastRead = entry.number;
    if (!m_messages.empty())
        m_lastWithMessages = m_messages.back().entry;
}

void Publisher::poll(const QString &studyName, const Journal &journal, qint64 lastEntry)
{
    if (m_lastRead < lastEntry && m_messages.size() < mostUnconfirmed) {
        for (const JournalEntry &entry : journal.entriesAfter(m_lastRead))
            add(studyName, entry);
    }
    m_hasReadAll = m_lastRead >= lastEntry;

    // A broker takes only a few messages ahead of its confirmations, so go on for as long as those come in.
    const QDeadlineTimer deadline(10);
    do {
        m_client.read();
        for (; m_sentCount > m_client.unconfirmed(); --m_sentCount)
            m_messages.pop_front();
        for (; m_client.isConnected() && m_sentCount < std::min<Index>(std::ssize(m_messages), mostUnconfirmed);
             ++m_sentCount)
            m_client.publish(m_messages[m_sentCount].topic, m_messages[m_sentCount].payload);
        m_client.write();
    } while (m_client.isConnected() && m_sentCount < std::ssize(m_messages) && !deadline.hasExpired());
}

qint64 Publisher::published() const
{
    return m_messages.empty() ? m_lastWithMessages : m_messages.front().entry - 1;
}

std::optional<JournalEntry> Publisher::takeBookmark()
{
    if (m_bookmarked == published() || !m_nextBookmark.hasExpired())
        return std::nullopt;
    m_bookmarked = published();
    m_nextBookmark.setRemainingTime(1000);
    return JournalEntry{.source = m_name, .mark = toBytes(m_bookmarked)};
}

JournalEntry Publisher::lastBookmark() const
{
    return {.source = m_name, .mark = toBytes(isDone() ? Bookmark() : published())};
}

} // namespace plumbline
