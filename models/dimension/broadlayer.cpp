#include "models/dimension/broadlayer.h"

#include "models/dimension/simd/kernels.h"
#include "models/numeric/linalg.h"
#include "models/numeric/statistics.h"

#include <algorithm>

namespace plumbline::dimension {
namespace {

using simd::inputsPerNode;

constexpr Index nodesInLayer = 180;
constexpr Index mostLinearNodes = 80;
constexpr double gentlest = 1;
constexpr double steepest = 7;
constexpr double nodePenalty = 70;

Nodes drawNodes(const MatrixF &z, const Vector &relevance, Random &random)
{
    std::vector<double> cumulative(relevance.size());
    std::partial_sum(relevance.begin(), relevance.end(), cumulative.begin());
    Nodes nodes;
    for (Index node = 0; node < nodesInLayer; ++node) {
        Eigen::Matrix<double, inputsPerNode, 1> direction = decltype(direction)::Zero();
        for (Index used = 1 + random.below(inputsPerNode); used > 0; --used)
            direction[used - 1] = random.normal();
        direction *= gentlest * std::pow(steepest / gentlest, random.uniform()) / direction.norm();
        const Index through = random.below(z.rows());
        double bias = 0;
        for (const double weight : direction) {
            const auto drawn = std::lower_bound(cumulative.begin(), cumulative.end() - 1, random.uniform());
            nodes.inputs.push_back(int(drawn - cumulative.begin()));
            nodes.weights.push_back(float(weight));
            bias -= weight * z(through, nodes.inputs.back());
        }
        nodes.weights.push_back(float(bias));
    }
    return nodes;
}

} // namespace

Index Nodes::count() const
{
    return std::ssize(inputs) / inputsPerNode;
}

void Nodes::activate(const MatrixViewF &z, Index first, Eigen::Ref<MatrixF> values) const
{
    simd::activateNodes(inputs.data() + first * inputsPerNode, weights.data() + first * (inputsPerNode + 1), asBlock(z),
                        asBlock(values));
}

ByHorizon<VectorF> Network::predict(const MatrixViewF &z) const
{
    ByHorizon<VectorF> sums{fittedValues(z, linear.ahead), fittedValues(z, linear.between)};
    constexpr Index nodesInCache = 12;
    MatrixF values;
    for (Index first = 0; first < nodes.count(); first += nodesInCache) {
        values.resize(z.rows(), std::min(nodesInCache, nodes.count() - first));
        nodes.activate(z, first, values);
        for (const Horizon horizon : horizons)
            simd::addWeighted(asBlock(std::as_const(values)), outputs[horizon].data() + first, sums[horizon].data());
    }
    return sums;
}

void Network::add(const Network &other, double share)
{
    nodes.inputs.insert(nodes.inputs.end(), other.nodes.inputs.begin(), other.nodes.inputs.end());
    nodes.weights.insert(nodes.weights.end(), other.nodes.weights.begin(), other.nodes.weights.end());
    for (const Horizon horizon : horizons) {
        if (linear[horizon].size() == 0)
            linear[horizon].setZero(other.linear[horizon].size());
        linear[horizon] += share * other.linear[horizon];
        for (const float output : other.outputs[horizon])
            outputs[horizon].push_back(float(share * output));
    }
}

BroadLayer::BroadLayer(const Examples &examples, const Vector &relevance, Random &random, const Progress &progress)
    : m_z(examples.z), m_linearInputs(greatest(relevance, mostLinearNodes)), m_nodes(drawNodes(m_z, relevance, random)),
      m_penalties(Vector::Constant(std::ssize(m_linearInputs) + m_nodes.count(), nodePenalty)),
      m_ridge(m_z, examples.y, examples.weights, std::bind_front(&BroadLayer::values, this), progress)
{
    m_penalties.head(std::ssize(m_linearInputs)) = linearPenalties(relevance(m_linearInputs));
}

MatrixF BroadLayer::values(const MatrixViewF &z) const
{
    MatrixF values(z.rows(), std::ssize(m_linearInputs) + m_nodes.count());
    for (Index j = 0; j < std::ssize(m_linearInputs); ++j)
        values.col(j) = z.col(m_linearInputs[j]);
    m_nodes.activate(z, 0, values.rightCols(m_nodes.count()));
    return values;
}

Vector BroadLayer::relevanceOf(const Vector &weights) const
{
    const Index linear = std::ssize(m_linearInputs);
    const MatrixF sample = values(m_z(evenlySpread(m_z.rows(), 400), Eigen::all));
    Matrix slopes = Matrix::Zero(sample.rows(), m_z.cols());
    for (Index j = 0; j < linear; ++j)
        slopes.col(m_linearInputs[j]).setConstant(weights[j]);
    for (Index node = 0; node < m_nodes.count(); ++node) {
        const Vector value = sample.col(linear + node).cast<double>();
        const Vector slope = weights[linear + node] * (1 - value.array().square());
        for (int k = 0; k < inputsPerNode; ++k)
            slopes.col(m_nodes.inputs[node * inputsPerNode + k]) +=
                m_nodes.weights[node * (inputsPerNode + 1) + k] * slope;
    }
    // The power keeps many faint inputs from outweighing a few strong ones.
    return asRelevance(slopes.colwise().norm().transpose().array().pow(1.5));
}

Network BroadLayer::network(const ByHorizon<Vector> &weights) const
{
    const Index linear = std::ssize(m_linearInputs);
    Network result{.nodes = m_nodes};
    for (const Horizon horizon : horizons) {
        const Vector &all = weights[horizon];
        result.linear[horizon] = Vector::Zero(m_z.cols() + 1);
        result.linear[horizon](m_linearInputs) = all.head(linear);
        result.linear[horizon][m_z.cols()] = all[all.size() - 1];
        result.outputs[horizon].assign(all.begin() + linear, all.end() - 1);
    }
    return result;
}

Vector asRelevance(Vector sizes)
{
    sizes.array() += 1e-3 * sizes.mean() + 1e-30;
    return sizes / sizes.sum();
}

Vector linearPenalties(const Vector &relevance)
{
    return 0.25 * relevance.cwiseInverse();
}

Rows greatest(const Vector &values, Index count)
{
    Rows order = risingOrder(asSpan(values));
    order.erase(order.begin(), order.end() - std::min(count, std::ssize(order)));
    std::sort(order.begin(), order.end());
    return order;
}

} // namespace plumbline::dimension
