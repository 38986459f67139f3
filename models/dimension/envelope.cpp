#include "models/dimension/envelope.h"

#include "models/dimension/broadlayer.h"
#include "models/dimension/simd/kernels.h"
#include "models/numeric/linalg.h"
#include "models/numeric/statistics.h"

namespace plumbline::dimension {
namespace {

constexpr Index mostColumns = 64;
constexpr Index mostShots = 5000;
constexpr double shrinkage = 0.03;

Matrix turnFor(const Matrix &scores)
{
    Matrix covariance = gram(scores) / double(scores.rows());
    covariance.diagonal().array() += shrinkage;
    return invertLower(*cholesky(covariance)).transpose();
}

} // namespace

Envelope Envelope::fit(const MatrixF &z, const Vector &relevance)
{
    Envelope result{.columns = greatest(relevance, mostColumns)};
    const Matrix scores = z(evenlySpread(z.rows(), mostShots), result.columns).cast<double>();
    const Matrix turn = turnFor(scores);
    const double meanSquare = std::max(product(scores, turn).squaredNorm() / double(scores.rows()), 1e-12);
    result.turn = (turn / std::sqrt(meanSquare)).cast<float>();

    // Shots lie closer to a ball that they helped to shape, so the limit comes from shots that did not.
    Vector radii(scores.rows());
    for (int fold = 0; fold < foldCount; ++fold) {
        Rows train, test;
        for (Index row = 0; row < scores.rows(); ++row)
            (foldOf(Horizon::Between, row, scores.rows()) == fold ? test : train).push_back(row);
        const Matrix held = scores(test, Eigen::all);
        radii(test) = product(held, turnFor(scores(train, Eigen::all))).rowwise().squaredNorm() / meanSquare;
    }
    result.limit = std::max(1.5 * quantile(asSpan(radii), 0.99), 1 + 16 / meanSquare);
    return result;
}

MatrixF Envelope::whitened(const MatrixF &z) const
{
    const MatrixF chosen = z(Eigen::all, columns);
    MatrixF turned = MatrixF::Zero(z.rows(), turn.cols());
    for (Index j = 0; j < turn.cols(); ++j)
        simd::addWeighted(asBlock(chosen), turn.col(j).data(), turned.col(j).data());
    return turned;
}

} // namespace plumbline::dimension
