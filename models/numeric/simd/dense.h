#pragma once

#include "models/numeric/simd/export.h"

#include <cstddef>

namespace plumbline::simd {

/// Column-major memory that someone else owns.
template <class T>
struct Block {
    T *data;
    std::ptrdiff_t rows;
    std::ptrdiff_t columns;
    std::ptrdiff_t stride;
};

enum class Transpose { Neither, Left, Right };

PLUMBLINE_SIMD void multiply(Block<const double> a, Block<const double> b, Transpose which, Block<double> result);
PLUMBLINE_SIMD void multiply(Block<const float> a, Block<const float> b, Transpose which, Block<float> result);

/// Adds the lower triangle of aᵀa to `result`.
PLUMBLINE_SIMD void addGram(Block<const double> a, Block<double> result);

/// Replaces the lower triangle with its Cholesky factor; false if the matrix is not positive definite.
PLUMBLINE_SIMD bool factorCholesky(Block<double> a);

/// Replaces b with L⁻¹b, or with L⁻ᵀb.
PLUMBLINE_SIMD void solveLower(Block<const double> lower, bool transposed, Block<double> b);

/// Replaces a symmetric matrix with its eigenvectors, in the order of rising eigenvalues.
PLUMBLINE_SIMD void decomposeSymmetric(Block<double> a, double *eigenvalues);

} // namespace plumbline::simd
