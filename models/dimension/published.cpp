#include "models/dimension/published.h"

#include "models/core/parallel.h"
#include "models/dimension/ridge.h"
#include "models/dimension/simd/kernels.h"
#include "models/numeric/linalg.h"
#include "models/numeric/simd/elementwise.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

constexpr int fewestEnhancements = 3;
constexpr int mostEnhancements = 101;
constexpr double ridgePenalty = 0x1p-30;
/// No power of two, or the columns would compete for the same lines of the cache.
constexpr Index rowsInChunk = 240;

MatrixF enhance(const MatrixViewF &z, const Matrix &weights)
{
    MatrixF nodes(z.rows(), weights.cols());
    for (Index node = 0; node < weights.cols(); ++node)
        nodes.col(node) = fittedValues(z, weights.col(node));
    simd::applyTanh(asSpan(nodes));
    return nodes;
}

/// The random maps of one network. A smaller network's enhancement nodes are the first of a larger one's.
struct Maps {
    /// Feature nodes beyond the number of inputs add nothing to the span of the first, so only those are solved for.
    Matrix features;
    Matrix enhancements;

    Maps(Index width, const BlsShape &shape, Seed seed)
    {
        Random random(seed, 1000 + shape.groups * 100 + shape.nodesPerGroup);
        const auto normal = [&](Index rows, Index columns) {
            Matrix drawn(rows, columns);
            for (double &value : asSpan(drawn))
                value = random.normal();
            return drawn;
        };
        const Index count = shape.groups * shape.nodesPerGroup;
        const Matrix all = normal(width, count) / std::sqrt(double(width));
        const Matrix onFeatures = normal(count + 1, shape.enhancements);
        features = count < width ? all : Matrix::Identity(width, width);
        enhancements.resize(width + 1, shape.enhancements);
        enhancements.topRows(width) = product(all, onFeatures.topRows(count)) * (0.5 / std::sqrt(double(count)));
        enhancements.row(width) = 0.5 * onFeatures.row(count);
    }

    /// Makes `nodes` [1, Z, H], in the memory that it has if that is of the right size.
    void map(const MatrixViewF &z, Chunks &nodes, const Progress &progress) const
    {
        nodes.resize((z.rows() + rowsInChunk - 1) / rowsInChunk);
        Index first = 0;
        for (Matrix &chunk : nodes) {
            progress.check();
            const MatrixF rows = z.middleRows(first, std::min(rowsInChunk, z.rows() - first));
            chunk.resize(rows.rows(), 1 + features.cols() + enhancements.cols());
            chunk.col(0).setOnes();
            chunk.middleCols(1, features.cols()) = product(rows.cast<double>(), features);
            chunk.rightCols(enhancements.cols()) = enhance(rows, enhancements).cast<double>();
            first += rows.rows();
        }
    }
};

/// y less the fit of as many of the leading nodes as there are weights.
Vector errorsOf(const Chunks &nodes, Vector y, const Vector &weights)
{
    Index first = 0;
    for (const Matrix &chunk : nodes) {
        y.segment(first, chunk.rows()) -= product(chunk.leftCols(weights.size()), weights);
        first += chunk.rows();
    }
    return y;
}

/// The Cholesky factor L of AᵀDA + λI, and L⁻¹AᵀDy. Their leading parts solve for the leading nodes alone.
struct Factored {
    Matrix lower;
    Vector reduced;

    Factored(const Chunks &nodes, const Vector &y, const Vector &weights, const Progress &progress)
    {
        const Index width = nodes.front().cols();
        Matrix sums = Matrix::Zero(width + 1, width + 1), scaled;
        Index first = 0;
        for (const Matrix &chunk : nodes) {
            progress.check();
            const Vector roots = weights.segment(first, chunk.rows()).cwiseSqrt();
            scaled.resize(chunk.rows(), width + 1);
            for (Index j = 0; j < width; ++j)
                scaled.col(j) = roots.cwiseProduct(chunk.col(j));
            scaled.col(width) = roots.cwiseProduct(y.segment(first, chunk.rows()));
            simd::addGram(asBlock(std::as_const(scaled)), asBlock(sums));
            first += chunk.rows();
        }
        // λ alone is lost in the rounding of large sums.
        sums.diagonal().array() += ridgePenalty + 1e-11 * sums.diagonal().head(width).maxCoeff();
        lower = cholesky(sums.topLeftCorner(width, width)).value_or(Matrix::Identity(width, width));
        reduced = solveLower(lower, sums.row(width).head(width).transpose());
    }

    /// A column for each of `count` networks, of which the last has all nodes and each other two fewer than the next.
    Matrix weights(Index count = 1) const
    {
        Matrix result = reduced.replicate(1, count);
        for (Index network = 0; network < count; ++network)
            result.col(network).tail(2 * (count - 1 - network)).setZero();
        simd::solveLower(asBlock(lower), true, asBlock(result));
        return result;
    }
};

Vector normWeights(const Vector &errors, double norm)
{
    const double typical = std::max(errors.cwiseAbs().mean(), 1e-12);
    Vector weights = (errors.cwiseAbs() / typical).cwiseMax(1e-3);
    simd::applyLog(asSpan(weights));
    weights *= norm - 2;
    simd::applyExp(asSpan(weights));
    return weights;
}

struct Score {
    double error = 0;
    int enhancements = 0;
    Vector weights;
};

/// Scores every odd number of enhancement nodes from one factorisation.
Score bestNested(const Factored &factored, const Chunks &nodes, const Vector &y)
{
    const Matrix weights = factored.weights((mostEnhancements - fewestEnhancements) / 2 + 1);
    Vector squares = Vector::Zero(weights.cols());
    Index first = 0;
    for (const Matrix &chunk : nodes) {
        const Matrix fitted = product(chunk, weights);
        for (Index network = 0; network < weights.cols(); ++network)
            squares[network] += (fitted.col(network) - y.segment(first, chunk.rows())).squaredNorm();
        first += chunk.rows();
    }
    int best = 0;
    const double error = std::sqrt(squares.minCoeff(&best) / double(y.size()));
    const int enhancements = fewestEnhancements + 2 * best;
    return {error, enhancements, weights.col(best).head(weights.rows() - mostEnhancements + enhancements)};
}

/// All sizes of one family share their p-norm weights, which come from the errors of the best so far.
Score scoreFamily(const Chunks &trained, const Vector &trainedY, const Chunks &held, const Vector &heldY, double norm,
                  const Progress &progress)
{
    const int rounds = norm == 2 ? 1 : 3;
    Vector weights = Vector::Ones(trainedY.size());
    for (int round = 1;; ++round) {
        Score best = bestNested(Factored(trained, trainedY, weights, progress), held, heldY);
        if (round == rounds)
            return best;
        weights = normWeights(errorsOf(trained, trainedY, best.weights), norm);
    }
}

} // namespace

Vector minimiseNorm(const Chunks &nodes, const Vector &y, double norm, const Progress &progress)
{
    constexpr int mostRounds = 30;
    Vector weights = Factored(nodes, y, Vector::Ones(y.size()), progress).weights();
    Vector errors = errorsOf(nodes, y, weights);
    // Above 2 the full step overshoots; this share of it is Newton's step.
    const double share = norm > 2 ? 1 / (norm - 1) : 1;
    for (int round = 0; round < mostRounds && norm != 2; ++round) {
        weights += share * (Factored(nodes, y, normWeights(errors, norm), progress).weights() - weights);
        const Vector before = std::exchange(errors, errorsOf(nodes, y, weights));
        if ((errors - before).norm() <= 1e-3 * errors.norm())
            break;
    }
    return weights;
}

Bls Bls::fit(const MatrixF &z, const Vector &y, const BlsShape &shape, Seed seed, const Progress &progress)
{
    const Maps maps(z.cols(), shape, seed);
    Chunks nodes;
    maps.map(z, nodes, progress);
    const Vector weights = minimiseNorm(nodes, y, shape.norm, progress);
    Bls result{shape, maps.enhancements, Vector(z.cols() + 1), weights.tail(shape.enhancements).cast<float>()};
    result.linear << product(maps.features, weights.segment(1, maps.features.cols())), weights[0];
    return result;
}

VectorF Bls::predict(const MatrixViewF &z) const
{
    VectorF values = fittedValues(z, linear);
    const MatrixF nodes = enhance(z, enhancementWeights);
    simd::addWeighted(asBlock(nodes), outputs.data(), values.data());
    return values;
}

BlsSearch searchBls(const MatrixF &z, const Vector &y, std::optional<double> norm, Seed seed, const Progress &progress)
{
    constexpr int side = mostFeatureNodes - fewestFeatureNodes + 1;
    const Index trained = 3 * z.rows() / 4, held = z.rows() - trained;
    std::vector<BlsShape> shapes(side * side);
    BlsSearch search{.errors = Matrix(side, side)};
    // Fresh memory for the nodes costs a good part of a family's time, so a few families use the same.
    parallelBlocks(side * side, 5, progress.part(0, 0.85), [&](Index begin, Index end) {
        Chunks trainedNodes, heldNodes;
        for (Index i = begin; i < end; ++i) {
            BlsShape &shape = shapes[i];
            shape = {int(i % side) + fewestFeatureNodes, int(i / side) + fewestFeatureNodes, mostEnhancements,
                     norm.value_or(1.5)};
            const Maps maps(z.cols(), shape, seed);
            maps.map(z.topRows(trained), trainedNodes, progress);
            maps.map(z.bottomRows(held), heldNodes, progress);
            const Score score =
                scoreFamily(trainedNodes, y.head(trained), heldNodes, y.tail(held), shape.norm, progress);
            shape.enhancements = score.enhancements;
            search.errors(i) = score.error;
        }
    });
    Index winner = 0;
    search.errors.reshaped().minCoeff(&winner);

    const std::vector<double> norms =
        norm ? std::vector{*norm} : std::vector(publishedNorms.begin(), publishedNorms.end());
    MatrixF heldOut(held, std::ssize(norms));
    parallelFor(std::ssize(norms), progress.part(0.85, 1), [&](Index i) {
        BlsShape shape = shapes[winner];
        shape.norm = norms[i];
        heldOut.col(i) =
            Bls::fit(z.topRows(trained), y.head(trained), shape, seed, progress).predict(z.bottomRows(held));
    });
    Index bestNorm = 0;
    (heldOut.cast<double>().colwise() - y.tail(held)).colwise().squaredNorm().minCoeff(&bestNorm);
    search.best = shapes[winner];
    search.best.norm = norms[bestNorm];
    search.heldOut = heldOut.col(bestNorm);
    return search;
}

} // namespace plumbline::dimension
