#pragma once

#include "models/numeric/simd/dense.h"

// A panel is a column-major matrix with one observation in each of its `lanes` rows. Every lane goes through the very
// same instructions, so an observation gets the same result, to the last bit, whichever others come with it.

namespace plumbline::simd {

inline constexpr std::ptrdiff_t lanes = 32;

/// result = panel × weights.
PLUMBLINE_SIMD void multiplyPanel(const double *panel, Block<const double> weights, double *result);

/// Fills the two columns after the first `columns` with each lane's squared length, and with ones.
PLUMBLINE_SIMD void appendSquaredLengths(double *panel, std::ptrdiff_t columns);

/// Moves each average towards its value by `weight`, and returns the sum of the squares of the new averages.
PLUMBLINE_SIMD double moveAverages(double *averages, const double *values, std::ptrdiff_t count, double weight);

} // namespace plumbline::simd
