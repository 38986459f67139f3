#include "models/studies/control/controlstudy.h"

// How a Control study judges its rows, and keeps the alarms that come of it.

namespace plumbline::control {

Table ControlStudy::judgeNewRows(bool restart, const Progress &progress)
{
    const Stage &stage = m_stages.back();
    const Index from = m_history.statistics.size();
    const Series<double> numbers = m_history.numbers.slice(from, m_history.numbers.size());
    Verdicts verdicts =
        stage.judge(m_monitor, m_history.rows.slice(from, from + numbers.size()), numbers.span(), restart, progress);
    m_history.appendVerdicts(verdicts);
    m_openEpisode = m_monitor.openEpisode();
    return stage.lines(numbers, std::move(verdicts.statistics), std::move(verdicts.causes));
}

void ControlStudy::closeOpenEpisode()
{
    if (m_openEpisode)
        m_history.episodes.append(*std::exchange(m_openEpisode, std::nullopt));
}

/// Rows that have been dropped cannot be judged again, so their alarms stand.
void ControlStudy::judgeStagesFrom(std::size_t first, const Progress &progress)
{
    closeOpenEpisode();
    const History before = m_history;
    const std::vector<RowRange> gaps = before.gaps();
    m_history.forgetVerdictsFrom(m_stages[first].settings.start);
    for (std::size_t i = first; i < m_stages.size(); ++i) {
        const Stage &stage = m_stages[i];
        const auto judge = [&](RowRange rows, bool mayAlarm) {
            for (const RowRange &gap : gaps) {
                const RowRange dropped{std::max(gap.first, rows.first), std::min(gap.last, rows.last)};
                if (dropped.count() <= 0)
                    continue;
                judgeRows(stage, {rows.first, dropped.first - 1}, mayAlarm, progress);
                closeOpenEpisode();
                m_history.episodes.append(Series(before.episodesWithin(dropped)));
                rows.first = dropped.last + 1;
            }
            judgeRows(stage, rows, mayAlarm, progress);
        };
        const Index lastOfBaseline = stage.settings.baseline.last;
        const Index last = i + 1 < m_stages.size() ? m_stages[i + 1].settings.start - 1 : m_history.lastRow;
        closeOpenEpisode();
        judge({stage.settings.start, lastOfBaseline}, false);
        judge({lastOfBaseline + 1, last}, true);
    }
}

/// With the chart at rest. They must follow the rows that are judged already.
void ControlStudy::judgeRows(const Stage &stage, RowRange rows, bool mayAlarm, const Progress &progress)
{
    const Table table = includedRows(mayAlarm ? ControlSettings() : stage.settings, rows);
    const Index from = m_history.statistics.size();
    const Index to = from + table.rowCount();
    const auto total = double(m_history.numbers.size() + 1);
    m_monitor = Monitor(*stage.chart);
    Verdicts verdicts = stage.judge(m_monitor, table, m_history.numbers.slice(from, to).span(), false,
                                    progress.part(double(from) / total, double(to) / total));
    if (mayAlarm)
        m_openEpisode = m_monitor.openEpisode();
    else
        verdicts = {std::move(verdicts.statistics)};
    m_history.appendVerdicts(verdicts);
}

void ControlStudy::noteEarlierVariables()
{
    for (const RowRange &gap : m_history.gaps()) {
        const auto isThisGap = [&](const EarlierVariables &earlier) { return earlier.rows == gap; };
        if (std::none_of(m_earlierVariables.begin(), m_earlierVariables.end(), isThisGap))
            m_earlierVariables.push_back({gap, stageAt(gap.last).settings.variables});
    }
}

QString ControlStudy::variableName(const Episode &episode, const Suspect &suspect) const
{
    for (const EarlierVariables &earlier : m_earlierVariables) {
        if (earlier.rows.contains(episode.first))
            return earlier.names.value(suspect.variable);
    }
    return stageAt(episode.first).settings.variables.value(suspect.variable);
}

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

void ControlStudy::acknowledge(const Episode &episode, const Acknowledgement &acknowledgement)
{
    const Index row = acknowledgementOf(episode) ? m_acknowledgements.lower_bound(episode.first)->first : episode.first;
    m_acknowledgements[row] = acknowledgement;
}

} // namespace plumbline::control
