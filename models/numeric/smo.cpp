#include "models/numeric/smo.h"

#include "models/numeric/simd/smoscan.h"

#include <algorithm>

namespace plumbline {
namespace {

double biasFrom(const simd::SmoArrays &arrays, const simd::SmoExtremes &extremes)
{
    double sum = 0;
    Index free = 0;
    for (Index i = 0; i < arrays.size; ++i) {
        if (arrays.cannotRise[i] == 0 && arrays.cannotFall[i] == 0) {
            sum += arrays.slopes[i];
            ++free;
        }
    }
    if (free > 0)
        return sum / double(free);
    if (extremes.highest < -simd::barred / 2)
        return extremes.lowest;
    return extremes.lowest > simd::barred / 2 ? extremes.highest : (extremes.highest + extremes.lowest) / 2;
}

} // namespace

SmoSolution solveSmo(const SmoProblem &problem, const Progress &progress)
{
    const Index size = std::ssize(problem.targets);
    SmoSolution solution{.weights = problem.start};
    std::vector<double> &weights = solution.weights;
    std::vector<double> slopes = problem.targets;
    std::vector<double> cannotRise(size);
    std::vector<double> cannotFall(size);
    std::vector<double> scratch(size);
    const simd::SmoArrays arrays{size, slopes.data(), cannotRise.data(), cannotFall.data(), scratch.data()};
    const auto setWeight = [&](Index i, double weight) {
        weights[i] = weight;
        cannotRise[i] = weight >= problem.upper[i] ? simd::barred : 0;
        cannotFall[i] = weight <= problem.lower[i] ? simd::barred : 0;
    };

    const std::vector<float> noRow(size);
    for (Index i = 0; i < size; ++i) {
        setWeight(i, weights[i]);
        if (weights[i] != 0) {
            progress.check();
            simd::moveSlopes(arrays, weights[i], problem.kernelRow(i), noRow.data());
        }
    }

    simd::SmoExtremes extremes = simd::moveSlopes(arrays, 0, noRow.data(), noRow.data());
    while (extremes.highest - extremes.lowest > problem.tolerance && solution.steps < problem.maxSteps) {
        progress.check();
        const Index up = extremes.riser;
        const float *rowUp = problem.kernelRow(up);
        const Index down = simd::bestFaller(arrays, extremes.highest, rowUp);
        const double roomUp = problem.upper[up] - weights[up];
        const double roomDown = weights[down] - problem.lower[down];
        const double curvature = std::max(2 - 2 * double(rowUp[down]), 1e-12);
        const double step = std::min({(slopes[up] - slopes[down]) / curvature, roomUp, roomDown});
        setWeight(up, step == roomUp ? problem.upper[up] : weights[up] + step);
        setWeight(down, step == roomDown ? problem.lower[down] : weights[down] - step);
        extremes = simd::moveSlopes(arrays, step, rowUp, problem.kernelRow(down));
        ++solution.steps;
    }
    solution.converged = extremes.highest - extremes.lowest <= problem.tolerance;
    solution.bias = biasFrom(arrays, extremes);
    return solution;
}

} // namespace plumbline
