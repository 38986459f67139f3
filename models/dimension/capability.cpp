#include "models/dimension/capability.h"

#include "models/numeric/distributions.h"
#include "models/numeric/statistics.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

CapabilityIndex potential(const Tolerance &tolerance, double deviation, double degrees)
{
    if (!tolerance.low || !tolerance.high)
        return {};
    const double value = (*tolerance.high - *tolerance.low) / (6 * deviation);
    const auto limit = [&](double tail) { return value * std::sqrt(chiSquaredQuantile(tail, degrees) / degrees); };
    return {value, limit(0.025), limit(0.975)};
}

/// The limits are Bissell's approximation.
CapabilityIndex actual(const Tolerance &tolerance, const Capability &sample, double deviation, double degrees)
{
    const double room =
        std::min(tolerance.high.value_or(HUGE_VAL) - sample.mean, sample.mean - tolerance.low.value_or(-HUGE_VAL));
    const double value = room / (3 * deviation);
    const double margin =
        normalQuantile(0.975) * std::sqrt(1 / (9 * double(sample.count)) + value * value / (2 * degrees));
    return {value, value - margin, value + margin};
}

} // namespace

Capability capabilityOf(std::span<const double> sizes, const Tolerance &tolerance)
{
    const std::vector<double> values = finiteValues(sizes);
    Capability result{.count = std::ssize(values), .mean = mean(values), .overallDeviation = standardDeviation(values)};
    if (!(result.overallDeviation > 0))
        return result;
    const double degrees = double(result.count - 1);
    double ranges = 0;
    for (std::size_t i = 1; i < values.size(); ++i)
        ranges += std::abs(values[i] - values[i - 1]);
    result.withinDeviation = ranges / degrees / 1.128;
    if (tolerance.isSet()) {
        // Neighbouring ranges share a part, so they carry less than a degree of freedom each.
        const double withinDegrees = std::max(1.0, 0.62 * degrees);
        result.cp = potential(tolerance, result.withinDeviation, withinDegrees);
        result.cpk = actual(tolerance, result, result.withinDeviation, withinDegrees);
        result.pp = potential(tolerance, result.overallDeviation, degrees);
        result.ppk = actual(tolerance, result, result.overallDeviation, degrees);
    }
    return result;
}

} // namespace plumbline::dimension
