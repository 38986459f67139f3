#pragma once

#include "models/numeric/simd/export.h"

#include <cstddef>

namespace plumbline::simd {

/// Added to a slope, this takes its weight out of the running.
inline constexpr double barred = 1e150;

/// The arrays that each step of the solver sweeps.
struct SmoArrays {
    std::ptrdiff_t size;
    double *slopes;           ///< targets - Kw.
    const double *cannotRise; ///< `barred` where a weight is at its upper bound, else 0.
    const double *cannotFall;
    double *scratch;
};

struct SmoExtremes {
    std::ptrdiff_t riser; ///< Has the highest slope of the weights that can rise.
    double highest;
    double lowest; ///< Of the weights that can fall.
};

/// Subtracts step * (rowUp - rowDown) from the slopes, and finds their extremes.
PLUMBLINE_SIMD SmoExtremes moveSlopes(SmoArrays a, double step, const float *rowUp, const float *rowDown);

/// The weight whose fall, against the rise of the one with this slope and kernel row, gains most.
PLUMBLINE_SIMD std::ptrdiff_t bestFaller(SmoArrays a, double highest, const float *rowUp);

} // namespace plumbline::simd
