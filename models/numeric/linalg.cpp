#include "models/numeric/linalg.h"

#include "models/numeric/simd/elementwise.h"

namespace plumbline {
namespace {

template <class M>
M productOf(const Eigen::Ref<const M> &a, const Eigen::Ref<const M> &b, Transpose which)
{
    M result(which == Transpose::Left ? a.cols() : a.rows(), which == Transpose::Right ? b.rows() : b.cols());
    simd::multiply(asBlock(a), asBlock(b), which, asBlock(result));
    return result;
}

} // namespace

Matrix product(const MatrixView &a, const MatrixView &b, Transpose which)
{
    return productOf<Matrix>(a, b, which);
}

MatrixF productF(const MatrixViewF &a, const MatrixViewF &b, Transpose which)
{
    return productOf<MatrixF>(a, b, which);
}

Matrix gram(const MatrixView &a)
{
    Matrix lower = Matrix::Zero(a.cols(), a.cols());
    simd::addGram(asBlock(a), asBlock(lower));
    return lower.selfadjointView<Eigen::Lower>();
}

std::optional<Matrix> cholesky(Matrix a)
{
    if (!simd::factorCholesky(asBlock(a)))
        return std::nullopt;
    a.triangularView<Eigen::StrictlyUpper>().setZero();
    return a;
}

Matrix solveLower(const MatrixView &lower, Matrix b)
{
    simd::solveLower(asBlock(lower), false, asBlock(b));
    return b;
}

Matrix invertLower(const MatrixView &lower)
{
    return solveLower(lower, Matrix::Identity(lower.rows(), lower.rows()));
}

Matrix solveCholesky(const MatrixView &lower, Matrix b)
{
    simd::solveLower(asBlock(lower), false, asBlock(b));
    simd::solveLower(asBlock(lower), true, asBlock(b));
    return b;
}

Spectrum symmetricSpectrum(Matrix a)
{
    Vector values(a.rows());
    simd::decomposeSymmetric(asBlock(a), values.data());
    return {std::move(values), std::move(a)};
}

Matrix gaussianKernel(const MatrixView &a, const MatrixView &b, double gamma)
{
    Matrix result = product(a, b, Transpose::Right);
    const Eigen::ArrayXd normsA = a.rowwise().squaredNorm();
    const Vector normsB = b.rowwise().squaredNorm();
    for (Index j = 0; j < b.rows(); ++j)
        result.col(j) = -gamma * (normsA + normsB[j] - 2 * result.col(j).array()).max(0.0);
    simd::applyExp(asSpan(result));
    return result;
}

} // namespace plumbline
