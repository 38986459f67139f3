#include "models/studies/control/controlstudy.h"

#include "models/studies/control/controlwords.h"

// The alarms of a Control study, and their acknowledgements.

namespace plumbline::control {

Index ControlStudy::episodeCount() const
{
    return m_history.episodes.size() + std::ssize(m_openEpisodes);
}

const Episode &ControlStudy::episode(Index position) const
{
    return isOpen(position) ? m_openEpisodes[position - m_history.episodes.size()] : m_history.episodes[position];
}

std::vector<Index> ControlStudy::episodesIn(RowRange rows) const
{
    const Series<Episode> &ended = m_history.episodes;
    std::vector<Index> positions;
    for (Index position = std::ranges::lower_bound(ended, rows.first, {}, &Episode::last) - ended.begin();
         position < episodeCount() && rows.first <= itemCount(); ++position) {
        if (episode(position).first <= rows.last)
            positions.push_back(position);
    }
    const auto firstRow = [this](Index position) { return episode(position).first; };
    if (!std::ranges::is_sorted(positions, {}, firstRow))
        std::ranges::stable_sort(positions, {}, firstRow);
    return positions;
}

std::optional<Index> ControlStudy::episodeAt(Index row) const
{
    const std::vector<Index> positions = episodesIn({row, row});
    return positions.empty() ? std::nullopt : std::optional(positions.back());
}

const Acknowledgement *ControlStudy::acknowledgementOf(const Episode &episode) const
{
    const Index last =
        episode.overtakenAt > episode.first ? std::min(episode.last, episode.overtakenAt - 1) : episode.last;
    const auto found = m_acknowledgements.lower_bound(episode.first);
    return found != m_acknowledgements.end() && found->first <= last ? &found->second : nullptr;
}

std::optional<std::pair<Index, QString>> ControlStudy::unacknowledgedAlarms(Index from, Index count) const
{
    std::vector<Index> newest = episodesIn({from});
    newest.erase(newest.begin(), newest.end() - std::min(count, std::ssize(newest)));
    std::erase_if(newest, [this](Index position) { return acknowledgementOf(episode(position)); });
    return std::pair(std::ssize(newest), newest.empty() ? QString() : alarmSentence(*this, episode(newest.back())));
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
