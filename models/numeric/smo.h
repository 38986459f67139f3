#pragma once

#include "models/core/progress.h"

#include <cstddef>
#include <functional>
#include <vector>

namespace plumbline {

using Index = std::ptrdiff_t;

/// Minimise ½ wᵀKw - targetsᵀw with lower ≤ w ≤ upper and the sum of w fixed, for a kernel whose diagonal is 1.
/// A classifier has targets ±1, w between 0 and ±C, and sum 0. SVDD has targets 0, w in [0, C], and sum 1.
struct SmoProblem {
    /// Row i of K. The two rows last asked for must stay valid.
    std::function<const float *(Index)> kernelRow;
    std::vector<double> targets;
    std::vector<double> lower;
    std::vector<double> upper;
    /// Within the bounds; it sets the sum. A neighbouring problem's solution saves most of the steps.
    std::vector<double> start;
    double tolerance = 1e-3;
    Index maxSteps = 10'000'000;
};

struct SmoSolution {
    std::vector<double> weights;
    /// (Kw)ᵢ + bias equals targetsᵢ wherever wᵢ is strictly between its bounds.
    double bias = 0;
    Index steps = 0;
    bool converged = false;
};

/// Sequential minimal optimisation, with the second-order choice of pairs of Fan, Chen and Lin (2005).
SmoSolution solveSmo(const SmoProblem &problem, const Progress &progress);

} // namespace plumbline
