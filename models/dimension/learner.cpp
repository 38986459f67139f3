#include "models/dimension/learner.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plumbline::dimension {
namespace {

// The shots over which each part of the state fades to 1/e.
constexpr double slowReach = 100;
constexpr double quickReach = 6;
constexpr double weightReach = 3000;
// Running means of the errors start with this many measurements' worth of doubt, and keep this share at each.
constexpr double priorMeasurements = 8;
constexpr double memory = 0.985;

/// Scaled so that each weight has a prior variance of 1.
Vector regressors(const Evidence &shot)
{
    Vector row(3 + shot.whitened.size() + shot.dissent.size());
    row << 0.55, 0.4, 0.07 * shot.predicted, 0.5 * shot.whitened, 0.45 * shot.dissent;
    return row;
}

} // namespace

Vector Learner::fading(double position) const
{
    const double gap = std::isnan(position - m_position) ? 1 : std::abs(position - m_position);
    Vector kept = Vector::Constant(m_state.size(), std::exp(-gap / weightReach));
    kept[0] = std::exp(-gap / slowReach);
    kept[1] = std::exp(-gap / quickReach);
    return kept;
}

double Learner::correction(const Evidence &shot) const
{
    return m_measurements > 0 ? regressors(shot).dot(fading(shot.position).cwiseProduct(m_state)) : 0;
}

double Learner::widthFactor() const
{
    return (priorMeasurements + m_errorSum) / (priorMeasurements + m_errorCount);
}

void Learner::learn(const Evidence &shot, double error, double persistence, double relativeError)
{
    const Vector row = regressors(shot);
    if (m_measurements++ == 0) {
        m_state.setZero(row.size());
        m_covariance.setIdentity(row.size(), row.size());
    }
    const Vector kept = fading(shot.position);
    m_state.array() *= kept.array();
    for (Index j = 0; j < kept.size(); ++j) {
        m_covariance.col(j).array() *= kept[j] * kept.array();
        m_covariance(j, j) += 1 - kept[j] * kept[j];
    }
    m_position = shot.position;

    // Errors that persist, in training or since, are worth following; errors that do not are mostly noise.
    const double capped = std::clamp(error, -4.0, 4.0);
    m_products = memory * m_products + capped * std::exchange(m_lastError, capped);
    m_squares = memory * m_squares + capped * capped;
    const double shared = std::clamp(std::max(persistence, m_products / (m_squares + priorMeasurements)), 0.1, 0.8);
    const Vector gain = m_covariance.lazyProduct(row);
    const double surprise = error - row.dot(m_state);
    double variance = row.dot(gain) + 0.8 * (1 - shared) / shared;
    variance *= std::max(1.0, std::abs(surprise) / (3 * std::sqrt(2 * shared * variance)));
    m_state += gain * (surprise / variance);
    for (Index j = 0; j < gain.size(); ++j)
        m_covariance.col(j) -= gain * (gain[j] / variance);

    m_errorSum = memory * m_errorSum + relativeError;
    m_errorCount = memory * m_errorCount + 1;
}

} // namespace plumbline::dimension
