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

template <class M>
M gramOf(const Eigen::Ref<const M> &a)
{
    M lower = M::Zero(a.cols(), a.cols());
    simd::addGram(asBlock(a), asBlock(lower));
    return lower.template selfadjointView<Eigen::Lower>();
}

template <class M>
M scaledDistancesOf(const Eigen::Ref<const M> &a, const Eigen::Ref<const M> &b, typename M::Scalar factor)
{
    using Scalar = typename M::Scalar;
    M result = productOf<M>(a, b, Transpose::Right);
    const auto normsA = a.rowwise().squaredNorm().array().eval();
    const auto normsB = b.rowwise().squaredNorm().eval();
    for (Index j = 0; j < b.rows(); ++j)
        result.col(j) = factor * (normsA + normsB[j] - 2 * result.col(j).array()).max(Scalar(0));
    return result;
}

template <class M>
M kernelOf(const Eigen::Ref<const M> &a, const Eigen::Ref<const M> &b, typename M::Scalar gamma)
{
    M result = scaledDistancesOf<M>(a, b, -gamma);
    simd::applyExp(asSpan(result));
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
    return gramOf<Matrix>(a);
}

MatrixF gramF(const MatrixViewF &a)
{
    return gramOf<MatrixF>(a);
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

Matrix squaredDistances(const MatrixView &a, const MatrixView &b)
{
    return scaledDistancesOf<Matrix>(a, b, 1);
}

MatrixF squaredDistancesF(const MatrixViewF &a, const MatrixViewF &b)
{
    return scaledDistancesOf<MatrixF>(a, b, 1);
}

Matrix gaussianKernel(const MatrixView &a, const MatrixView &b, double gamma)
{
    return kernelOf<Matrix>(a, b, gamma);
}

MatrixF gaussianKernelF(const MatrixViewF &a, const MatrixViewF &b, float gamma)
{
    return kernelOf<MatrixF>(a, b, gamma);
}

} // namespace plumbline
