#include "models/studies/control/history.h"

namespace plumbline::control {
namespace {

Series<double> without(const Series<double> &values, Index from, Index to)
{
    std::vector<double> kept;
    // Room for as many again as are dropped, which is how many will come before the next drop.
    kept.reserve(values.size() + (to - from) / 8);
    kept.insert(kept.end(), values.begin(), values.begin() + from);
    kept.insert(kept.end(), values.begin() + to, values.end());
    return kept;
}

void dropUnusedLabels(Column &column)
{
    QStringList used;
    std::vector<double> positions(column.labels.size(), missing);
    std::vector<double> values = column.values.toVector();
    for (double &value : values) {
        if (std::isnan(value))
            continue;
        double &position = positions[std::size_t(value)];
        if (std::isnan(position)) {
            position = double(used.size());
            used.append(column.labels[qsizetype(value)]);
        }
        value = position;
    }
    column.labels = used;
    column.values = std::move(values);
}

} // namespace

Index positionAmong(const Series<double> &numbers, Index row)
{
    return std::lower_bound(numbers.begin(), numbers.end(), double(row)) - numbers.begin();
}

Index History::positionOf(Index row) const
{
    return numbers.size() == lastRow ? std::clamp<Index>(row - 1, 0, lastRow) : positionAmong(numbers, row);
}

double History::valueAt(const Column &column, Index row) const
{
    const Index position = positionOf(row);
    return position < numbers.size() && numbers[position] == double(row) ? column.values[position] : missing;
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
    for (Column &column : rows.columns) {
        column.values = without(column.values, from, to);
        if (column.kind == ColumnKind::Text)
            dropUnusedLabels(column);
    }
}

} // namespace plumbline::control
