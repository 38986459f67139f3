#include "models/dimension/calibration.h"

#include "models/dimension/ridge.h"
#include "models/numeric/distributions.h"
#include "models/numeric/statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

constexpr double disagreementWeight = 2;
constexpr double upperTail = (1 + intervalCoverage) / 2;

/// The part of the errors' variance that is an offset of whole stretches, beyond what chance gives.
double driftShare(const Vector &errors)
{
    const Index count = errors.size();
    Vector sums = Vector::Zero(foldCount);
    for (Index row = 0; row < count; ++row)
        sums[foldOf(Horizon::Ahead, row, count)] += errors[row];
    const double share = foldCount * sums.squaredNorm() / double(count) / std::max(errors.squaredNorm(), 1e-30);
    return std::max(0.0, share - double(foldCount) / double(count));
}

double matchingDegrees(double tailRatio)
{
    for (const double degrees : {3, 4, 6, 10}) {
        if (tailRatio >= studentQuantile(0.99, degrees + 0.5) / studentQuantile(0.8, degrees + 0.5))
            return degrees;
    }
    return 30;
}

} // namespace

Calibration Calibration::fit(const Vector &errors, const Vector &disagreements, Horizon horizon)
{
    const double count = double(errors.size());
    const Vector sizes = errors.cwiseAbs();
    const double cap = 2 * quantile(asSpan(sizes), intervalCoverage);
    const Vector capped = errors.cwiseMin(cap).cwiseMax(-cap);
    Calibration result{.deviation = std::max(capped.norm() / std::sqrt(count), 1e-6)};

    Vector scores(errors.size());
    for (Index i = 0; i < errors.size(); ++i)
        scores[i] = sizes[i] / result.halfWidth(disagreements[i]);
    const double level = std::min(1.0, intervalCoverage * (count + 1) / count);
    result.multiplier = std::max(quantile(asSpan(scores), level), 0.1);
    result.usualShare = 1e-6;
    for (const double score : scores)
        result.usualShare += errorShare(score, result.multiplier) / count;
    result.degrees = matchingDegrees(quantile(asSpan(scores), 0.98) / quantile(asSpan(scores), 0.6));
    // A held-out stretch mostly has training shots on both sides; the future has them on one, and drifts further.
    if (horizon == Horizon::Ahead)
        result.multiplier *= std::sqrt(1 + 2 * driftShare(capped));
    return result;
}

double Calibration::halfWidth(double disagreement) const
{
    return multiplier * std::sqrt(deviation * deviation + disagreementWeight * disagreement);
}

double errorShare(double error, double halfWidth)
{
    return std::min(std::abs(error) / halfWidth, 2.0);
}

ScrapRisk::ScrapRisk(Tolerance tolerance, double degrees)
    : m_tolerance(tolerance), m_degrees(degrees), m_quantile(studentQuantile(upperTail, degrees))
{
}

double ScrapRisk::operator()(double predicted, double halfWidth) const
{
    if (!m_tolerance.isSet() || std::isnan(predicted))
        return missing;
    const double scale = halfWidth / m_quantile;
    const double below = m_tolerance.low ? studentCdf((*m_tolerance.low - predicted) / scale, m_degrees) : 0;
    const double above = m_tolerance.high ? studentCdf((predicted - *m_tolerance.high) / scale, m_degrees) : 0;
    return std::min(below + above, 1.0);
}

} // namespace plumbline::dimension
