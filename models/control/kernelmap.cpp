#include "models/control/kernelmap.h"

#include "models/control/simd/panel.h"
#include "models/numeric/folds.h"
#include "models/numeric/linalg.h"
#include "models/numeric/simd/elementwise.h"
#include "models/numeric/statistics.h"

namespace plumbline::control {

KernelMap::KernelMap(const Samples &centres, double width, Matrix mix)
    : m_exponents(centres.cols() + 2, centres.rows()), m_mix(std::move(mix))
{
    const double gamma = 1 / (width * width);
    m_exponents.topRows(centres.cols()) = 2 * gamma * centres.transpose();
    m_exponents.row(centres.cols()).setConstant(-gamma);
    m_exponents.row(centres.cols() + 1) = -gamma * centres.rowwise().squaredNorm().transpose();
}

KernelMap KernelMap::features(const Samples &points, double width, Index count)
{
    // Outliers would all become landmarks, and so be described better than any later outlier can be.
    const Vector lengths = points.rowwise().squaredNorm();
    std::vector<Index> inner = risingOrder(asSpan(lengths));
    inner.resize(inner.size() - inner.size() / 10);
    const Matrix all = points(inner, Eigen::all);

    // Pivoted Cholesky: each landmark is the point that those before it describe worst.
    Matrix factor(all.rows(), std::min(count, all.rows()));
    Vector unexplained = Vector::Ones(all.rows());
    std::vector<Index> landmarks;
    Index next = 0;
    do {
        const Index done = std::ssize(landmarks);
        Vector column = gaussianKernel(all, all.middleRows(next, 1), 1 / (width * width));
        if (done > 0)
            column -= product(factor.leftCols(done), factor.block(next, 0, 1, done), Transpose::Right);
        factor.col(done) = column / std::sqrt(unexplained[next]);
        unexplained -= factor.col(done).cwiseAbs2();
        landmarks.push_back(next);
    } while (std::ssize(landmarks) < factor.cols() && unexplained.maxCoeff(&next) > 1e-8);

    const Index used = std::ssize(landmarks);
    const Matrix lower = factor.leftCols(used)(landmarks, Eigen::all);
    return {all(landmarks, Eigen::all), width, invertLower(lower).transpose()};
}

void KernelMap::mapPanel(const double *panel, double *bumps, double *result) const
{
    simd::multiplyPanel(panel, asBlock(m_exponents), bumps);
    simd::applyExp(std::span(bumps, std::size_t(centreCount() * simd::lanes)));
    simd::multiplyPanel(bumps, asBlock(m_mix), result);
}

double medianDistance(const Samples &points)
{
    // Every point against a few others far from it in time: nearly as steady as all pairs.
    const Index count = points.rows();
    std::vector<double> apart;
    for (const Index offset : evenlySpread(count, 12)) {
        for (Index row = 0; row < count; ++row) {
            if (const double square = (points.row(row) - points.row((row + offset) % count)).squaredNorm();
                square > 1e-9)
                apart.push_back(square);
        }
    }
    return apart.empty() ? 1 : std::sqrt(median(apart));
}

} // namespace plumbline::control
