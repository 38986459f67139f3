#include "models/control/tails.h"

#include "models/numeric/distributions.h"
#include "models/numeric/folds.h"
#include "models/numeric/matrix.h"
#include "models/numeric/statistics.h"

#include <algorithm>
#include <numbers>

namespace plumbline::control {
namespace {

using Values = Eigen::ArrayXd;

double deviationOf(const Values &values)
{
    return std::sqrt((values - values.mean()).square().sum() / double(values.size() - 1));
}

/// All but those of the furthest fiftieth that lie far from the rest. The values are sorted.
Values withoutOutliers(const Values &sorted)
{
    const double middle = sorted[sorted.size() / 2];
    Index from = 0, to = sorted.size();
    for (Index count = std::max<Index>(1, sorted.size() / 50); count > 0; --count)
        middle - sorted[from] > sorted[to - 1] - middle ? ++from : --to;
    const Values rest = sorted.segment(from, to - from);
    const double centre = rest.mean(), reach = 4.5 * deviationOf(rest);
    while (from > 0 && centre - sorted[from - 1] <= reach)
        --from;
    while (to < sorted.size() && sorted[to] - centre <= reach)
        ++to;
    return sorted.segment(from, to - from);
}

/// Of the best-fitting Student's t with these degrees of freedom.
double studentLogLikelihood(const Values &values, double degrees)
{
    double centre = values[values.size() / 2], scale = deviationOf(values);
    for (int round = 0; round < 12; ++round) {
        const Values weights = (degrees + ((values - centre) / scale).square()).inverse();
        centre = (weights * values).sum() / weights.sum();
        scale = std::sqrt((weights * (values - centre).square()).sum() / weights.sum());
    }
    const double peak =
        std::tgamma((degrees + 1) / 2) / std::tgamma(degrees / 2) / std::sqrt(degrees * std::numbers::pi);
    return double(values.size()) * std::log(peak / scale) -
           (degrees + 1) / 2 * (1 + ((values - centre) / scale).square() / degrees).log().sum();
}

/// Whether "normal, with these outliers" explains the values about as well as a heavy tail does, and they are not
/// skewed. `independence` is the share of them that are worth an independent reading.
bool looksNormal(const Values &sorted, const Values &core, double independence)
{
    const auto count = double(core.size()), outliers = double(sorted.size() - core.size());
    const double deviation = deviationOf(core);
    // Wild readings are gone already, so those that are left so far out are the rare steps of a coarse sensor.
    if (!((sorted - core.mean()).abs().maxCoeff() < 100 * deviation))
        return false;
    double normal = -count * std::log(deviation * std::sqrt(2 * std::numbers::pi)) - (count - 1) / 2;
    if (outliers > 0)
        normal += outliers * (std::log(outliers / double(sorted.size())) - 1 -
                              std::log(2 * (sorted - core.mean()).abs().maxCoeff()));
    const double heavy = std::max(studentLogLikelihood(sorted, 3), studentLogLikelihood(sorted, 7));
    const double skewness = ((core - core.mean()) / deviation).cube().mean();
    const double skewnessError = std::sqrt(6 * (count - 2) / (count + 1) / (count + 3) / independence);
    return (heavy - normal) * independence <= (outliers > 0 ? 0 : 2) && std::abs(skewness) <= 3 * skewnessError;
}

/// A generalised Pareto tail on the highest of the sorted values, by probability-weighted moments. A few values say
/// little about its shape, so that leans to a heavy one.
double upperTailLimit(const Values &sorted, double rate)
{
    const Index count = std::min(std::clamp<Index>(sorted.size() / 6, 4, 80), sorted.size() - 1);
    const double threshold = sorted[sorted.size() - 1 - count];
    const Values excesses = sorted.tail(count) - threshold;
    const double first = excesses.mean(), second = (excesses * Values::LinSpaced(count, 1, 0)).mean();
    const double seen = first > 2 * second ? std::clamp(2 - first / (first - 2 * second), 0.0, 0.4) : 0;
    const double shape = (seen * double(count) + 0.35 * 30) / double(count + 30);
    const double rarer = std::max(1.0, double(count) / double(sorted.size()) / rate);
    return threshold + first * (1 - shape) * (std::pow(rarer, shape) - 1) / shape;
}

} // namespace

double studentLimit(double independentLooks, double rate, double widest)
{
    const double looks = std::max(independentLooks, 3.0);
    return std::min(-studentQuantile(rate / 2, looks - 1) * std::sqrt(1 + 1 / looks),
                    std::max(widest, -normalQuantile(2 * rate)));
}

std::pair<double, double> predictionLimits(std::span<const double> readings, double independentLooks, double rate)
{
    Values sorted = asVector(readings)(evenlySpread(std::ssize(readings), 4000));
    std::ranges::sort(sorted);
    // The shape settles sooner than the level does.
    const double independence = std::min(1.0, 3 * independentLooks / double(sorted.size()));
    const Values core = withoutOutliers(sorted);
    if (looksNormal(sorted, core, independence)) {
        const double reach = studentLimit(independentLooks, rate, 5) * deviationOf(core);
        return {core.mean() - reach, core.mean() + reach};
    }
    const double reach = -normalQuantile(rate / 2) * deviationOf(sorted);
    return {std::min(sorted.mean() - reach, -upperTailLimit(-sorted.reverse(), rate / 2)),
            std::max(sorted.mean() + reach, upperTailLimit(sorted, rate / 2))};
}

} // namespace plumbline::control
