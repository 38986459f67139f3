#include "models/control/svdd.h"

#include "models/control/simd/panel.h"
#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/numeric/linalg.h"
#include "models/numeric/simd/elementwise.h"
#include "models/numeric/smo.h"
#include "models/numeric/statistics.h"

namespace plumbline::control {
namespace {

/// The whole weight on the outermost rows, where most of it will end up.
std::vector<double> startingWeights(const Matrix &points, double bound)
{
    const Eigen::RowVectorXd centre = points.colwise().mean();
    const Vector inwardness = -(points.rowwise() - centre).rowwise().squaredNorm();
    std::vector<double> weights(points.rows());
    double left = 1;
    for (const Index row : risingOrder(asSpan(inwardness))) {
        weights[row] = std::min(bound, left);
        left -= weights[row];
    }
    return weights;
}

/// The span estimate of Vapnik and Chapelle (2000): 2α times the squared distance, in kernel space, from a support
/// vector to the plane through the other unbounded ones, which take over its weight.
Vector spanRises(const Matrix &support, const Vector &weights, double bound)
{
    std::vector<Index> unbounded;
    for (Index i = 0; i < weights.size(); ++i) {
        if (weights[i] < bound)
            unbounded.push_back(i);
    }
    // A large constant in the kernel makes the combinations of those vectors sum to one.
    constexpr double constant = 100;
    Matrix kernel = gaussianKernel(support, support, 1).array() + constant;
    kernel.diagonal().array() += 1e-8;
    const std::optional<Matrix> lower = cholesky(kernel(unbounded, unbounded));
    Vector spans = Vector::Ones(weights.size());
    if (lower && !unbounded.empty()) {
        spans = 1 + constant - solveLower(*lower, kernel(unbounded, Eigen::all)).colwise().squaredNorm().array();
        spans(unbounded) = invertLower(*lower).colwise().squaredNorm().cwiseInverse();
    }
    return 2 * weights.cwiseProduct(spans);
}

} // namespace

Svdd Svdd::fit(const Samples &baseline, const SvddOptions &options, const Progress &progress, Vector *leftOutRises)
{
    const Index count = baseline.rows();
    const Matrix scaled = baseline / options.width;
    const Vector lengths = scaled.rowwise().squaredNorm();
    std::vector<VectorF> kernel(count);
    const auto kernelRow = [&](Index row) {
        if (kernel[row].size() == 0) {
            Vector exponents = product(scaled, scaled.middleRows(row, 1), Transpose::Right);
            exponents = (2 * exponents - lengths).array() - lengths[row];
            simd::applyExp(asSpan(exponents));
            kernel[row] = exponents.cwiseMax(1e-20).cast<float>();
        }
        return kernel[row].data();
    };
    const double bound = std::min(1.0, 1 / (double(count) * options.outsideFraction));
    const std::vector<double> zeros(count);
    const SmoSolution solution = solveSmo(
        {kernelRow, zeros, zeros, std::vector<double>(count, bound), startingWeights(scaled, bound), options.tolerance},
        progress);
    if (!solution.converged)
        throw Error(Text::tr("The SVDD sphere could not be found. Try a wider kernel."));

    std::vector<Index> support;
    for (Index row = 0; row < count; ++row) {
        if (solution.weights[row] > 0)
            support.push_back(row);
    }
    const Vector weights = asVector(solution.weights)(support);
    Svdd sphere;
    sphere.m_nearness = KernelMap(baseline(support, Eigen::all), options.width, weights);
    // With 2 in its place, the weighted mean distance is 2 - 2 αᵀKα, and the true value is 1 + αᵀKα.
    sphere.m_farthest = 2;
    sphere.m_farthest = 2 - sphere.distancesSquared(baseline(support, Eigen::all)).dot(weights) / 2;
    sphere.m_radiusSquared = sphere.m_farthest + 2 * solution.bias;
    if (leftOutRises) {
        leftOutRises->setZero(count);
        (*leftOutRises)(support) =
            spanRises(scaled(support, Eigen::all), weights, bound)
                .array()
                .min(sphere.m_farthest - sphere.distancesSquared(baseline(support, Eigen::all)).array());
    }
    return sphere;
}

Vector Svdd::distancesSquared(const SamplesView &rows) const
{
    Matrix panel = Matrix::Zero(simd::lanes, rows.cols() + 2);
    Matrix bumps(simd::lanes, supportCount());
    Vector distances(rows.rows() + simd::lanes);
    for (Index first = 0; first < rows.rows(); first += simd::lanes) {
        const Index count = std::min(simd::lanes, rows.rows() - first);
        panel.topLeftCorner(count, rows.cols()) = rows.middleRows(first, count);
        simd::appendSquaredLengths(panel.data(), rows.cols());
        distancesSquaredOfPanel(panel.data(), bumps.data(), &distances[first]);
    }
    return distances.head(rows.rows());
}

void Svdd::distancesSquaredOfPanel(const double *panel, double *bumps, double *result) const
{
    m_nearness.mapPanel(panel, bumps, result);
    for (Index lane = 0; lane < simd::lanes; ++lane)
        result[lane] = std::max(0.0, m_farthest - 2 * result[lane]);
}

} // namespace plumbline::control
