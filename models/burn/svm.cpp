#include "models/burn/svm.h"

#include "models/burn/scaling.h"
#include "models/core/parallel.h"
#include "models/numeric/linalg.h"
#include "models/numeric/simd/elementwise.h"
#include "models/numeric/smo.h"

namespace plumbline::burn {
namespace {

std::vector<std::pair<int, int>> classPairs(int classCount)
{
    std::vector<std::pair<int, int>> pairs;
    for (int first = 0; first < classCount; ++first) {
        for (int second = first + 1; second < classCount; ++second)
            pairs.emplace_back(first, second);
    }
    return pairs;
}

/// |aᵢ - bⱼ|² for each column i of a and j of b.
MatrixF distancesBetween(const MatrixViewF &a, const VectorF &lengthsOfA, const MatrixViewF &b)
{
    MatrixF distances = productF(a, b, Transpose::Left);
    for (Index j = 0; j < b.cols(); ++j)
        distances.col(j) = (lengthsOfA.array() + b.col(j).squaredNorm() - 2 * distances.col(j).array()).max(0);
    return distances;
}

MatrixF kernelFrom(MatrixF distances, double gamma)
{
    distances *= -float(gamma);
    simd::applyExp(asSpan(distances));
    return distances;
}

/// From a row for each pair of classes, positive for its first, to a row for each class.
MatrixF smallestMargins(const MatrixF &decisions, int classCount)
{
    MatrixF margins = MatrixF::Constant(classCount, decisions.cols(), std::numeric_limits<float>::max());
    Index row = 0;
    for (const auto &[first, second] : classPairs(classCount)) {
        margins.row(first) = margins.row(first).cwiseMin(decisions.row(row));
        margins.row(second) = margins.row(second).cwiseMin(-decisions.row(row++));
    }
    return margins;
}

/// The examples in the order of their classes, and the distances between them.
struct Sorted {
    MatrixF examples;
    std::vector<Index> starts{0};
    MatrixF distances;

    Sorted(const MatrixF &unsorted, std::span<const int> labels, int classCount, const Progress &progress)
    {
        std::vector<Index> order;
        for (int label = 0; label < classCount; ++label) {
            for (Index i = 0; i < unsorted.cols(); ++i) {
                if (labels[i] == label)
                    order.push_back(i);
            }
            starts.push_back(std::ssize(order));
        }
        examples = columnsOf(unsorted, order);
        distances.resize(examples.cols(), examples.cols());
        const VectorF lengths = squaredLengths(examples);
        parallelBlocks(examples.cols(), 256, progress, [&](Index begin, Index end) {
            const MatrixF block =
                distancesBetween(examples.leftCols(end), lengths.head(end), examples.middleCols(begin, end - begin));
            distances.block(0, begin, end, end - begin) = block;
            distances.block(begin, 0, end - begin, begin) = block.topRows(begin).transpose();
        });
    }

    Index count(int label) const { return starts[label + 1] - starts[label]; }
};

/// One pair of classes at one γ. Kernel rows are computed when the solver first asks for them.
class PairSolver {
public:
    PairSolver(const Sorted &sorted, std::pair<int, int> pair, double gamma)
        : m_sorted(sorted), m_pair(pair), m_gamma(float(gamma)), m_firstCount(sorted.count(pair.first)),
          m_size(m_firstCount + sorted.count(pair.second)), m_rows(m_size), m_solution{std::vector<double>(m_size)}
    {
    }

    /// Call with rising costs.
    void solve(double cost, const Progress &progress)
    {
        // A class that the examples lack always loses.
        if (m_firstCount == 0 || m_firstCount == m_size) {
            m_solution.bias = m_size == 0 ? 0 : m_firstCount == 0 ? -1 : 1;
            return;
        }
        // Once no weight is at its bound, a higher cost changes nothing.
        if (m_isFinal)
            return;
        const double firstBound = cost * double(m_size) / double(2 * m_firstCount);
        const double secondBound = cost * double(m_size) / double(2 * (m_size - m_firstCount));
        // Overlapping classes at a huge C would take nearly all of the search, and such points rarely win it.
        SmoProblem problem{.kernelRow = [this](Index i) { return kernelRow(i); },
                           .targets = bySide(1, -1),
                           .lower = bySide(0, -secondBound),
                           .upper = bySide(firstBound, 0),
                           .start = startFor(cost),
                           .tolerance = 1e-2,
                           .maxSteps = 10 * m_size + 2000};
        m_solution = solveSmo(problem, progress);
        m_cost = cost;
        m_bounded = std::count(m_solution.weights.begin(), m_solution.weights.end(), firstBound) +
                    std::count(m_solution.weights.begin(), m_solution.weights.end(), -secondBound);
        m_isFinal = m_bounded == 0;
    }

    float bias() const { return float(m_solution.bias); }

    /// Into a vector with a place for every sorted example.
    void copyWeights(Eigen::Ref<VectorF> weights) const
    {
        for (Index i = 0; i < m_size; ++i)
            weights[place(i)] = float(m_solution.weights[i]);
    }

private:
    Index place(Index i) const
    {
        return i < m_firstCount ? m_sorted.starts[m_pair.first] + i : m_sorted.starts[m_pair.second] + i - m_firstCount;
    }

    std::vector<double> bySide(double first, double second) const
    {
        std::vector<double> values(m_size, second);
        std::fill_n(values.begin(), m_firstCount, first);
        return values;
    }

    /// While most weights are at their bound, they rise with it.
    std::vector<double> startFor(double cost) const
    {
        std::vector<double> start = m_solution.weights;
        if (2 * m_bounded > m_size - std::count(start.begin(), start.end(), 0.0)) {
            for (double &weight : start)
                weight *= cost / m_cost;
        }
        return start;
    }

    const float *kernelRow(Index i)
    {
        VectorF &row = m_rows[i];
        if (row.size() == 0) {
            const auto distances = m_sorted.distances.col(place(i));
            row.resize(m_size);
            row << -m_gamma * distances.segment(place(0), m_firstCount),
                -m_gamma * distances.segment(place(m_firstCount), m_size - m_firstCount);
            simd::applyExp(asSpan(row));
        }
        return row.data();
    }

    const Sorted &m_sorted;
    std::pair<int, int> m_pair;
    float m_gamma;
    Index m_firstCount;
    Index m_size;
    std::vector<VectorF> m_rows;
    SmoSolution m_solution;
    double m_cost = 0;
    Index m_bounded = 0;
    bool m_isFinal = false;
};

/// The machines for all costs at one γ side by side: column c * pairs + p is pair p at the c-th cost.
Svm fitCosts(const Sorted &sorted, int classCount, std::span<const double> costs, double gamma,
             const Progress &progress)
{
    const auto pairs = classPairs(classCount);
    MatrixF weights = MatrixF::Zero(sorted.examples.cols(), std::ssize(costs) * std::ssize(pairs));
    VectorF biases(weights.cols());
    parallelFor(std::ssize(pairs), progress, [&](Index pair) {
        PairSolver solver(sorted, pairs[pair], gamma);
        for (Index cost = 0; cost < std::ssize(costs); ++cost) {
            solver.solve(costs[cost], progress);
            solver.copyWeights(weights.col(cost * std::ssize(pairs) + pair));
            biases[cost * std::ssize(pairs) + pair] = solver.bias();
        }
    });
    std::vector<Index> used;
    const MatrixF byExample = weights.transpose();
    for (Index i = 0; i < byExample.cols(); ++i) {
        if (!byExample.col(i).isZero(0))
            used.push_back(i);
    }
    const MatrixF supports = columnsOf(sorted.examples, used);
    return {
        classCount, float(gamma), supports, columnsOf(byExample, used).transpose(), biases, squaredLengths(supports)};
}

MatrixF decisionsOf(const Svm &svm, const MatrixViewF &examples)
{
    const MatrixF kernel = kernelFrom(distancesBetween(svm.supports, svm.lengths, examples), svm.gamma);
    return productF(svm.weights, kernel, Transpose::Left).colwise() + svm.biases;
}

} // namespace

VectorF squaredLengths(const MatrixViewF &examples)
{
    return examples.colwise().squaredNorm().transpose();
}

Svm Svm::fit(const MatrixF &examples, std::span<const int> labels, int classCount, double cost, double gamma,
             const Progress &progress)
{
    const Sorted sorted(examples, labels, classCount, progress.part(0, 0.5));
    return fitCosts(sorted, classCount, {&cost, 1}, gamma, progress.part(0.5, 1));
}

MatrixF Svm::margins(const MatrixViewF &examples) const
{
    return smallestMargins(decisionsOf(*this, examples), classCount);
}

std::vector<MatrixF> marginsOverGrid(const MatrixF &examples, std::span<const int> labels, int classCount,
                                     const SvmGrid &grid, const MatrixF &heldOut, const Progress &progress)
{
    const Progress silent = progress.part(0, 0);
    const Sorted sorted(examples, labels, classCount, silent);
    const Index costs = std::ssize(grid.costs);
    std::vector<MatrixF> margins(grid.size(), MatrixF(classCount, heldOut.cols()));
    parallelFor(std::ssize(grid.gammas), progress, [&](Index gamma) {
        const Svm machines = fitCosts(sorted, classCount, grid.costs, grid.gammas[gamma], silent);
        const Index pairs = machines.biases.size() / costs;
        parallelBlocks(heldOut.cols(), 512, silent, [&](Index begin, Index end) {
            const MatrixF decisions = decisionsOf(machines, heldOut.middleCols(begin, end - begin));
            for (Index cost = 0; cost < costs; ++cost) {
                margins[gamma * costs + cost].middleCols(begin, end - begin) =
                    smallestMargins(decisions.middleRows(cost * pairs, pairs), classCount);
            }
        });
    });
    return margins;
}

} // namespace plumbline::burn
