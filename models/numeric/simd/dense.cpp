#include "models/numeric/simd/dense.h"

#include "models/numeric/simd/mapped.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace plumbline::simd {
namespace {

template <class T>
void multiplyAny(Block<const T> a, Block<const T> b, Transpose which, Block<T> result)
{
    // For tiny matrices Eigen rounds according to where the result lies in memory, which differs from run to run.
    if (which != Transpose::Left && result.rows + result.columns + a.columns < EIGEN_GEMM_TO_COEFFBASED_THRESHOLD) {
        const Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic> aligned =
            which == Transpose::Right ? (mapped(a) * mapped(b).transpose()).eval() : (mapped(a) * mapped(b)).eval();
        mapped(result) = aligned;
        return;
    }
    switch (which) {
    case Transpose::Neither:
        mapped(result).noalias() = mapped(a) * mapped(b);
        break;
    case Transpose::Left:
        mapped(result).noalias() = mapped(a).transpose() * mapped(b);
        break;
    case Transpose::Right:
        mapped(result).noalias() = mapped(a) * mapped(b).transpose();
        break;
    }
}

} // namespace

void multiply(Block<const double> a, Block<const double> b, Transpose which, Block<double> result)
{
    multiplyAny(a, b, which, result);
}

void multiply(Block<const float> a, Block<const float> b, Transpose which, Block<float> result)
{
    multiplyAny(a, b, which, result);
}

void addGram(Block<const double> a, Block<double> result)
{
    if (a.rows > 0 && a.columns > 0)
        mapped(result).selfadjointView<Eigen::Lower>().rankUpdate(mapped(a).transpose());
}

bool factorCholesky(Block<double> a)
{
    auto matrix = mapped(a);
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> inPlace(matrix);
    return inPlace.info() == Eigen::Success && matrix.diagonal().allFinite();
}

void solveLower(Block<const double> lower, bool transposed, Block<double> b)
{
    if (b.rows == 0 || b.columns == 0)
        return;
    if (transposed)
        mapped(lower).transpose().triangularView<Eigen::Upper>().solveInPlace(mapped(b));
    else
        mapped(lower).triangularView<Eigen::Lower>().solveInPlace(mapped(b));
}

void decomposeSymmetric(Block<double> a, double *eigenvalues)
{
    if (a.rows == 0)
        return;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(mapped(a));
    mapped(a) = solver.eigenvectors();
    Eigen::Map<Eigen::VectorXd>(eigenvalues, a.rows) = solver.eigenvalues();
}

} // namespace plumbline::simd
