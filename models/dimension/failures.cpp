#include "models/dimension/failures.h"

#include "models/core/parallel.h"
#include "models/dimension/broadlayer.h"
#include "models/numeric/statistics.h"

#include <array>
#include <cmath>

namespace plumbline::dimension {
namespace {

constexpr double norm = 1.5;
constexpr int rounds = 4;

/// In robust standard deviations of the errors.
Vector standardised(const Vector &errors)
{
    const Vector sizes = errors.cwiseAbs();
    // The floors serve gauges so coarse that most parts read alike, and sizes that are predicted exactly.
    return sizes / std::max({1.4826 * median(asSpan(sizes)), quantile(asSpan(sizes), 0.8) / 2, 0.01});
}

/// A true part far from the rest is predicted far from the rest as well, if not exactly.
bool isDoubtful(double error, double offset, double score)
{
    return error > 0.5 * offset && error > 3 && score > 4;
}

/// Each shot's value by the weights of its own fold.
Vector heldOutValues(const BroadLayer &layer, const MatrixF &z, const std::array<Vector, foldCount> &weights,
                     const Progress &progress)
{
    static_assert(Ridge::shotsAtOnce % foldCount == 0);
    Vector result(z.rows());
    parallelBlocks(z.rows(), Ridge::shotsAtOnce, progress, [&](Index first, Index end) {
        const MatrixF nodes = layer.values(z.middleRows(first, end - first));
        for (int fold = 0; fold < foldCount; ++fold) {
            const VectorF values = fittedValues(nodes, weights[fold]);
            for (Index i = fold; i < values.size(); i += foldCount)
                result[first + i] = values[i];
        }
    });
    return result;
}

} // namespace

bool hasFailed(double error, double offset, double score)
{
    return isDoubtful(error, offset, score) && (score > 20 || (score > 8 && error > 10));
}

Trust judgeMeasurements(const MatrixF &z, const Vector &y, Random random, const Progress &progress)
{
    // Least absolute errors resist any wild value, yet go on to fit a rare regime that the inputs do explain.
    Examples examples{z, y};
    Vector errors = y;
    Vector relevance = asRelevance(Vector::Ones(z.cols()));
    for (int round = 0; round < rounds; ++round) {
        examples.weights = standardised(errors).cwiseMax(1).cwiseInverse();
        const BroadLayer layer(examples, relevance, random, progress);
        const Vector penalties = layer.ridge().tuned(allCells, Horizon::Between, layer.penalties(), progress);
        std::array<Vector, foldCount> weights;
        for (int fold = 0; fold < foldCount; ++fold)
            weights[fold] = layer.ridge().solve(~cellsOf(Horizon::Between, fold), penalties);
        errors = y - heldOutValues(layer, z, weights, progress.part(0, 0));
        relevance = layer.relevanceOf(weights.back());
        progress.report(double(round + 1) / rounds);
    }

    const Vector scores = standardised(errors);
    Trust trust{Vector(y.size()), std::vector<bool>(y.size())};
    for (Index row = 0; row < y.size(); ++row) {
        const double score = scores[row], error = std::abs(errors[row]), offset = std::abs(y[row]);
        trust.failed[row] = hasFailed(error, offset, score);
        trust.weights[row] = isDoubtful(error, offset, score) ? 0 : std::pow(std::max(score, 1.0), norm - 2);
    }
    return trust;
}

} // namespace plumbline::dimension
