#include "models/studies/control/controlstudy.h"

#include "models/studies/control/controlwords.h"

// The alarms of a Control study, and their acknowledgements.

namespace plumbline::control {

Index ControlStudy::episodeCount() const
{
    return m_history.episodes.size() + isInAlarm();
}

const Episode &ControlStudy::episode(Index position) const
{
    return position < m_history.episodes.size() ? m_history.episodes[position] : *m_openEpisode;
}

Index ControlStudy::episodeFrom(Index row) const
{
    const auto endsBefore = [row](const Episode &episode) { return episode.last < row; };
    const Series<Episode> &ended = m_history.episodes;
    return std::partition_point(ended.begin(), ended.end(), endsBefore) - ended.begin() +
           (m_openEpisode && endsBefore(*m_openEpisode));
}

const Acknowledgement *ControlStudy::acknowledgementOf(const Episode &episode) const
{
    const auto found = m_acknowledgements.lower_bound(episode.first);
    return found != m_acknowledgements.end() && found->first <= episode.last ? &found->second : nullptr;
}

Index ControlStudy::unacknowledgedAmong(Index from, Index to) const
{
    Index count = to - from;
    for (const auto &[row, acknowledgement] : m_acknowledgements) {
        const Index at = episodeFrom(row);
        count -= at >= from && at < to && acknowledgementOf(episode(at)) == &acknowledgement;
    }
    return count;
}

std::optional<std::pair<Index, QString>> ControlStudy::unacknowledgedAlarms(Index from, Index count) const
{
    Index end = episodeCount();
    const Index first = std::max(episodeFrom(from), end - count), open = unacknowledgedAmong(first, end);
    while (end > first && acknowledgementOf(episode(end - 1)))
        --end;
    return std::pair(open, end > first ? alarmSentence(*this, episode(end - 1)) : QString());
}

TrailEntry ControlStudy::acknowledgement(const Episode &episode, const QString &cause, const QString &action) const
{
    const Index row = acknowledgementOf(episode) ? m_acknowledgements.lower_bound(episode.first)->first : episode.first;
    return TrailEntry{.act = Act::Acknowledgement,
                      .what = alarmSentence(*this, episode),
                      .now = action,
                      .why = cause,
                      .rows = {row, episode.last}}
        .signedNow();
}

bool ControlStudy::shows(const TrailEntry &entry) const
{
    const auto found = m_acknowledgements.find(entry.rows.first);
    return found != m_acknowledgements.end() &&
           (found->second.time > entry.time || (found->second.cause == entry.why && found->second.action == entry.now));
}

void ControlStudy::acknowledge(const TrailEntry &entry)
{
    m_acknowledgements[entry.rows.first] = {entry.why, entry.now, entry.who, entry.time};
}

} // namespace plumbline::control
