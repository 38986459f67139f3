#include "models/studies/control/history.h"

namespace plumbline::control {

Index History::positionOf(Index row) const
{
    return numbers.size() == lastRow ? std::clamp<Index>(row - 1, 0, lastRow) : positionAmong(numbers, row);
}

bool History::holds(Index row) const
{
    const Index position = positionOf(row);
    return position < numbers.size() && numbers[position] == double(row);
}

double History::valueAt(const Column &column, Index row) const
{
    return holds(row) ? column.values[positionOf(row)] : missing;
}

std::vector<RowRange> History::gaps() const
{
    std::vector<RowRange> found;
    for (Index position = 1; position < numbers.size(); ++position) {
        if (numbers[position] > numbers[position - 1] + 1)
            found.push_back({Index(numbers[position - 1]) + 1, Index(numbers[position]) - 1});
    }
    return found;
}

std::vector<Episode> History::episodesWithin(RowRange span) const
{
    std::vector<Episode> found;
    for (const Episode &whole : episodes) {
        const RowRange part{std::max(whole.first, span.first), std::min(whole.last, span.last)};
        if (part.count() <= 0)
            continue;
        Episode &episode = found.emplace_back(whole);
        episode.first = part.first;
        episode.last = part.last;
        episode.samplesOver = std::min(whole.samplesOver, part.count());
    }
    return found;
}

void History::appendRows(const Table &more)
{
    rows.append(more);
    numbers.append(rowNumbersFrom(lastRow + 1, more.rowCount()));
    lastRow += more.rowCount();
}

void History::appendVerdicts(const Verdicts &verdicts)
{
    for (Index i = 0; i < std::ssize(verdicts.causes); ++i) {
        if (!std::isnan(verdicts.causes[i])) {
            alarmRows.append(numbers[statistics.size() + i]);
            alarmStatistics.append(verdicts.statistics[i]);
            alarmCauses.append(verdicts.causes[i]);
        }
    }
    statistics.append(std::span(verdicts.statistics));
    episodes.append(std::span(verdicts.episodes));
}

void History::forgetVerdictsFrom(Index row)
{
    statistics = statistics.slice(0, std::min(statistics.size(), positionOf(row)));
    const Index alarms = positionAmong(alarmRows, row);
    for (Series<double> *series : {&alarmRows, &alarmStatistics, &alarmCauses})
        *series = series->slice(0, alarms);
    std::vector<Episode> earlier = episodes.toVector();
    std::erase_if(earlier, [row](const Episode &episode) { return episode.first >= row; });
    if (!earlier.empty() && earlier.back().last >= row) {
        Episode &cut = earlier.back();
        cut.last = row - 1;
        cut.samplesOver = std::max<Index>(1, alarms - positionAmong(alarmRows, cut.first));
    }
    episodes = std::move(earlier);
}

void History::dropRows(Index from, Index to)
{
    const Index firstAlarm = positionAmong(alarmRows, Index(numbers[from]));
    const Index alarmsEnd = positionAmong(alarmRows, Index(numbers[to - 1]) + 1);
    for (Series<double> *series : {&alarmRows, &alarmStatistics, &alarmCauses})
        *series = without(*series, firstAlarm, alarmsEnd);
    numbers = without(numbers, from, to);
    statistics = without(statistics, from, to);
    plumbline::dropRows(rows, from, to);
}

} // namespace plumbline::control
