#include "models/control/baselinerows.h"

#include "models/control/subgroups.h"

#include <ranges>

namespace plumbline::control {

BaselineRows BaselineRows::selected(const std::vector<Index> &rows) const
{
    const auto cellsOf = [&](const std::vector<double> &column) {
        return rows | std::views::take(column.empty() ? 0 : rows.size()) |
               std::views::transform([&](Index row) { return column[row]; }) | std::ranges::to<std::vector>();
    };
    return {readings(rows, Eigen::all), cellsOf(subgroupLabels),    cellsOf(times), cellsOf(lotSizes),
            cellsOf(exclusions),        {rows.begin(), rows.end()}, rules,          defectUnits};
}

Pace BaselineRows::pace(Index subgroupSize) const
{
    std::vector<Index> starts = subgroupStarts(readings.rows(), subgroupLabels, subgroupSize);
    starts.pop_back();
    const auto paceBy = [&](bool isTimed) {
        const auto clock = [&](Index row) { return clockAt({isTimed}, row); };
        return Pace::of(starts | std::views::transform(clock) | std::ranges::to<std::vector>(), isTimed);
    };
    const Pace timed = times.empty() ? Pace() : paceBy(true);
    return timed.isTimed ? timed : paceBy(false);
}

double BaselineRows::clockAt(const Pace &pace, Index row) const
{
    if (pace.isTimed)
        return times[row];
    return places.empty() ? double(row) : places[row];
}

} // namespace plumbline::control
