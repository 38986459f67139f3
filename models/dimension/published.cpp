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
constexpr Index rowsInChunk = 512;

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

    /// [1, Z, H].
    Matrix nodes(const MatrixF &z) const
    {
        Matrix all(z.rows(), 1 + features.cols() + enhancements.cols());
        all.col(0).setOnes();
        all.middleCols(1, features.cols()) = product(z.cast<double>(), features);
        all.rightCols(enhancements.cols()) = enhance(z, enhancements).cast<double>();
        return all;
    }
};

/// The Cholesky factor L of AᵀDA + λI, and L⁻¹AᵀDy. Their leading parts solve for the leading nodes alone.
struct Factored {
    Matrix lower;
    Vector reduced;

    Factored(const MatrixView &nodes, const Vector &y, const Vector &weights, const Progress &progress)
    {
        const Index width = nodes.cols();
        Matrix sums = Matrix::Zero(width + 1, width + 1), scaled;
        for (Index first = 0; first < nodes.rows(); first += rowsInChunk) {
            progress.check();
            const Index count = std::min(rowsInChunk, nodes.rows() - first);
            const Vector roots = weights.segment(first, count).cwiseSqrt();
            scaled.resize(count, width + 1);
            scaled.leftCols(width) = roots.asDiagonal() * nodes.middleRows(first, count);
            scaled.col(width) = roots.cwiseProduct(y.segment(first, count));
            simd::addGram(asBlock(std::as_const(scaled)), asBlock(sums));
        }
        // λ alone is lost in the rounding of large sums.
        sums.diagonal().array() += ridgePenalty + 1e-11 * sums.diagonal().head(width).maxCoeff();
        lower = cholesky(sums.topLeftCorner(width, width)).value_or(Matrix::Identity(width, width));
        reduced = solveLower(lower, sums.row(width).head(width).transpose());
    }

    Vector weights(Index width) const
    {
        Vector result = reduced.head(width);
        simd::solveLower(asBlock(lower.topLeftCorner(width, width)), true, asBlock(result));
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
    double error = HUGE_VAL;
    int enhancements = fewestEnhancements;
};

/// Scores every number of enhancement nodes from one factorisation.
Score bestNested(const Factored &factored, const MatrixView &nodes, Vector errors)
{
    const Matrix terms = solveLower(factored.lower, nodes.transpose()).transpose();
    Score best;
    for (Index j = 0; j < terms.cols(); ++j) {
        errors -= factored.reduced[j] * terms.col(j);
        const int enhancements = int(j + 1 + mostEnhancements - terms.cols());
        const double error = errors.norm() / std::sqrt(double(errors.size()));
        if (enhancements >= fewestEnhancements && enhancements % 2 == 1 && error < best.error)
            best = {error, enhancements};
    }
    return best;
}

/// All sizes of one family share their p-norm weights, which come from the errors of the best so far.
Score scoreFamily(const Matrix &nodes, const Vector &y, Index trained, double norm, const Progress &progress)
{
    const int rounds = norm == 2 ? 1 : 3;
    const Index held = y.size() - trained;
    Vector weights = Vector::Ones(trained);
    for (int round = 1;; ++round) {
        const Factored factored(nodes.topRows(trained), y, weights, progress);
        const Score best = bestNested(factored, nodes.bottomRows(held), y.tail(held));
        if (round == rounds)
            return best;
        const Index width = nodes.cols() - mostEnhancements + best.enhancements;
        weights =
            normWeights(y.head(trained) - product(nodes.topLeftCorner(trained, width), factored.weights(width)), norm);
    }
}

} // namespace

Vector minimiseNorm(const Matrix &nodes, const Vector &y, double norm, const Progress &progress)
{
    constexpr int mostRounds = 30;
    Vector weights = Factored(nodes, y, Vector::Ones(y.size()), progress).weights(nodes.cols());
    Vector errors = y - product(nodes, weights);
    // Above 2 the full step overshoots; this share of it is Newton's step.
    const double share = norm > 2 ? 1 / (norm - 1) : 1;
    for (int round = 0; round < mostRounds && norm != 2; ++round) {
        weights += share * (Factored(nodes, y, normWeights(errors, norm), progress).weights(nodes.cols()) - weights);
        const Vector before = std::exchange(errors, y - product(nodes, weights));
        if ((errors - before).norm() <= 1e-3 * errors.norm())
            break;
    }
    return weights;
}

Bls Bls::fit(const MatrixF &z, const Vector &y, const BlsShape &shape, Seed seed, const Progress &progress)
{
    const Maps maps(z.cols(), shape, seed);
    const Vector weights = minimiseNorm(maps.nodes(z), y, shape.norm, progress);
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
    parallelFor(side * side, progress.part(0, 0.85), [&](Index i) {
        BlsShape &shape = shapes[i];
        shape = {int(i % side) + fewestFeatureNodes, int(i / side) + fewestFeatureNodes, mostEnhancements,
                 norm.value_or(1.5)};
        const Score score = scoreFamily(Maps(z.cols(), shape, seed).nodes(z), y, trained, shape.norm, progress);
        shape.enhancements = score.enhancements;
        search.errors(i) = score.error;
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
