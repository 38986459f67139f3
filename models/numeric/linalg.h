#pragma once

#include "models/numeric/matrix.h"
#include "models/numeric/simd/dense.h"

#include <optional>

// Dense algebra on the processor's widest instructions. Prefer these to Eigen's `*` and solvers for anything large:
// they run several times faster, and are compiled once.

namespace plumbline {

/// The memory of a matrix or a block of one, for a function of the simd library.
template <class Dense>
auto asBlock(Dense &&dense)
{
    return simd::Block<std::remove_pointer_t<decltype(dense.data())>>{dense.data(), dense.rows(), dense.cols(),
                                                                      dense.outerStride()};
}

using simd::Transpose;

/// ab, aᵀb or abᵀ.
Matrix product(const MatrixView &a, const MatrixView &b, Transpose which = Transpose::Neither);
MatrixF productF(const MatrixViewF &a, const MatrixViewF &b, Transpose which = Transpose::Neither);

/// aᵀa, both triangles.
Matrix gram(const MatrixView &a);

/// The lower triangular L with LLᵀ = a; nothing if a is not positive definite.
std::optional<Matrix> cholesky(Matrix a);
/// L⁻¹b.
Matrix solveLower(const MatrixView &lower, Matrix b);
/// L⁻¹, which whitens if LLᵀ is the covariance.
Matrix invertLower(const MatrixView &lower);
/// (LLᵀ)⁻¹b.
Matrix solveCholesky(const MatrixView &lower, Matrix b);

struct Spectrum {
    Vector values; ///< Rising.
    Matrix vectors;
};
Spectrum symmetricSpectrum(Matrix a);

/// exp(-gamma |aᵢ - bⱼ|²) for each row i of a and row j of b. Centre the data first, or digits are lost.
Matrix gaussianKernel(const MatrixView &a, const MatrixView &b, double gamma);

} // namespace plumbline
