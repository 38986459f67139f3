#include "models/control/guard.h"

#include "models/control/sensor.h"
#include "models/control/tails.h"
#include "models/numeric/distributions.h"
#include "models/numeric/statistics.h"

namespace plumbline::control {
namespace {

double levelLimit(const Guard &guard, const std::vector<double> &values, double memory, double rate)
{
    double level = 0, squares = 0;
    for (const double value : values) {
        level += Guard::weight * (std::clamp(guard.standardised(value), -8.0, 8.0) - level);
        squares += level * level;
    }
    const auto count = double(values.size());
    const double spread = std::sqrt(std::max(squares / count, Guard::weight / (2 - Guard::weight)));
    // The smoother the average, the longer one false alarm lasts, and the fewer looks at it the baseline holds.
    const double stay = 10 * spread, looks = count / std::max(2 * stay, memory / 2);
    const double limit = studentLimit(looks, std::min(rate * stay, 0.1), HUGE_VAL) * spread;
    return std::min(limit, std::max(4.5, -normalQuantile(rate * stay / 2)));
}

} // namespace

Guard Guard::fit(std::span<const double> series, double readingRate, double levelRate)
{
    const std::vector<double> values = finiteValues(series);
    const double deviation = standardDeviation(values);
    if (values.size() < 5 || !(deviation > 0))
        return {};
    Guard guard{mean(values), 1 / deviation};
    const double memory = std::max(1.0, correlationTime(values, deviation));
    if (readingRate > 0) {
        const auto [lowest, highest] = predictionLimits(values, double(values.size()) / memory, readingRate);
        // Outliers may have pulled the mean almost to one of the limits.
        guard.centre = std::clamp(guard.centre, std::lerp(lowest, highest, 0.01), std::lerp(lowest, highest, 0.99));
        guard.low = guard.standardised(lowest);
        guard.high = guard.standardised(highest);
    }
    if (levelRate > 0) {
        const double limit = levelLimit(guard, values, memory, levelRate);
        // A long tail throws the average further than its spread says.
        const double normal = readingRate > 0 ? studentLimit(double(values.size()) / memory, readingRate, 5) : 0;
        const auto allowance = [&](double reach) {
            return readingRate > 0 ? Guard::weight * std::clamp(reach - normal, 0.0, 3.0) : 0;
        };
        guard.highLevel = limit + allowance(guard.high);
        guard.lowLevel = -limit - allowance(-guard.low);
    }
    return guard;
}

double Guards::spreadScore(double squares, double count) const
{
    if (count < 2 || withinVariance == 0)
        return missing;
    const double variance = 2 / (9 * (count - 1));
    return (std::cbrt(squares / (count - 1) / withinVariance) - 1 + variance) / std::sqrt(variance);
}

} // namespace plumbline::control
