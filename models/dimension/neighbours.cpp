#include "models/dimension/neighbours.h"

#include "models/numeric/linalg.h"
#include "models/numeric/statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

constexpr Index eachSide = 8;
constexpr Index mostTrials = 1500;

} // namespace

Neighbours Neighbours::fit(std::span<const Place> places, std::span<const double> errors)
{
    std::vector<double> positions;
    for (const Place &place : places)
        positions.push_back(place.position);
    const double cap = 3 * robustDeviation(errors);
    Neighbours result;
    std::vector<double> steps;
    for (const Index i : risingOrder(positions)) {
        if (!result.m_positions.empty())
            steps.push_back(positions[i] - result.m_positions.back());
        result.m_positions.push_back(positions[i]);
        result.m_runs.push_back(places[i].run);
        result.m_errors.push_back(std::clamp(errors[i], -cap, cap));
    }
    result.m_spacing = std::max(1.0, quantile(steps, 0.75));

    const Rows trials = evenlySpread(std::ssize(positions), mostTrials);
    const auto lossOf = [&](const Kernel &kernel) {
        double loss = 0;
        for (const Index i : trials)
            loss += std::pow(
                result.m_errors[i] - result.expectedError({result.m_positions[i], result.m_runs[i]}, kernel), 2);
        return loss;
    };
    double leastLoss = 0.995 * lossOf({});
    for (const Kernel kernel : {Kernel{0.05, 20, 0},
                                {0.3, 20, 0},
                                {0.3, 2, 0},
                                {1, 2, 0},
                                {0.1, 20, 0.3},
                                {0.2, 5, 0},
                                {1, 7, 0},
                                {0.05, 60, 0.1},
                                {4, 20, 0}}) {
        if (const double loss = lossOf(kernel); loss < leastLoss) {
            leastLoss = loss;
            result.m_kernel = kernel;
        }
    }
    return result;
}

double Neighbours::closeness(const Place &place) const
{
    if (m_positions.empty() || place.restarted || std::isnan(place.position))
        return 0;
    const auto after = std::lower_bound(m_positions.begin(), m_positions.end(), place.position);
    const double gap = std::min(after == m_positions.end() ? HUGE_VAL : *after - place.position,
                                after == m_positions.begin() ? HUGE_VAL : place.position - after[-1]);
    constexpr double fadeSpacings = 10;
    return std::clamp(1 - (gap / m_spacing - 1) / fadeSpacings, 0.0, 1.0);
}

double Neighbours::expectedError(const Place &place, const Kernel &kernel) const
{
    if (kernel.shared == 0)
        return 0;
    const auto [from, to] = std::equal_range(m_positions.begin(), m_positions.end(), place.position);
    Rows near = rowRange(std::max<Index>(0, from - m_positions.begin() - eachSide), from - m_positions.begin());
    for (Index i = to - m_positions.begin(); i < std::min(std::ssize(m_positions), to - m_positions.begin() + eachSide);
         ++i)
        near.push_back(i);

    const Index count = std::ssize(near);
    const auto decay = [&](double a, double b) { return std::exp(-std::abs(a - b) / (kernel.reach * m_spacing)); };
    Matrix covariance(count, count);
    Vector towards(count), errors(count);
    for (Index i = 0; i < count; ++i) {
        const Index at = near[i];
        // The decay over two steps is the product of theirs, so each row follows from the one above.
        const double step = i > 0 ? decay(m_positions[at], m_positions[near[i - 1]]) : 0;
        for (Index j = 0; j < i; ++j)
            covariance(i, j) = covariance(i - 1, j) * step;
        covariance(i, i) = kernel.shared;
        towards[i] =
            kernel.shared * decay(m_positions[at], place.position) + kernel.sameRun * (m_runs[at] == place.run);
        errors[i] = m_errors[at];
    }
    for (Index i = 0; i < count; ++i) {
        for (Index j = 0; j <= i; ++j)
            covariance(i, j) += kernel.sameRun * (m_runs[near[i]] == m_runs[near[j]]) + (i == j);
    }
    const std::optional<Matrix> lower = cholesky(std::move(covariance));
    return lower ? towards.dot(solveCholesky(*lower, errors).col(0)) : 0;
}

} // namespace plumbline::dimension
