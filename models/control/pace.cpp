#include "models/control/pace.h"

#include "models/numeric/statistics.h"

namespace plumbline::control {

Pace Pace::of(std::span<const double> starts, bool isTimed)
{
    std::vector<double> steps, moves;
    for (std::size_t i = 1; i < starts.size(); ++i) {
        steps.push_back(std::abs(starts[i] - starts[i - 1]));
        // A coarse clock gives several rows one time.
        if (steps.back() > 0)
            moves.push_back(steps.back());
    }
    if (moves.empty())
        return {};
    const double gap = 5 * median(moves);
    std::erase_if(steps, [gap](double step) { return step > gap; });
    return {isTimed, gap, mean(steps)};
}

Clock::Tick Clock::advance(const Pace &pace, double now, Index startUpRows)
{
    constexpr double shortestStop = 120'000;
    const double step = std::abs(now - last);
    last = std::isnan(now) ? last : now;
    const bool followsGap = step > pace.gap;
    // Only a process that has run can stop. Otherwise a slower cycle would be one long start-up.
    if (isRunning && followsGap && (!pace.isTimed || step > shortestStop))
        startUpRowsLeft = startUpRows;
    const bool isStartUp = startUpRowsLeft > 0;
    startUpRowsLeft -= isStartUp;
    isRunning = !followsGap && !isStartUp;
    return {followsGap, isStartUp};
}

} // namespace plumbline::control
