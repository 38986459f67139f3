#include "models/dimension/ridge.h"

#include "models/dimension/simd/kernels.h"
#include "models/numeric/linalg.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

Vector solveSums(const Matrix &sums, const Vector &penalties)
{
    const Index size = sums.rows() - 1;
    Matrix normal = sums.topLeftCorner(size, size);
    normal.diagonal().head(size - 1) += penalties;
    normal(size - 1, size - 1) += 1e-9; // The cells may hold no shot.
    const std::optional<Matrix> lower = cholesky(std::move(normal));
    return lower ? Vector(solveCholesky(*lower, sums.row(size).head(size).transpose())) : Vector::Zero(size);
}

/// The sum of |error|^1.5, as if the shots behind `sums` all had the same error.
double lossOf(const Matrix &sums, const Vector &weights)
{
    Vector extended(weights.size() + 1);
    extended << weights, -1;
    double squares = 0;
    for (Index j = 0; j < extended.size(); ++j) {
        const Index below = extended.size() - j - 1;
        squares += extended[j] * (sums(j, j) * extended[j] + 2 * sums.col(j).tail(below).dot(extended.tail(below)));
    }
    const double shots = sums(weights.size() - 1, weights.size() - 1);
    return std::pow(std::max(squares, 0.0), 0.75) * std::pow(shots, 0.25);
}

} // namespace

Cells cellsOf(Horizon horizon, int fold)
{
    Cells cells;
    for (int other = 0; other < foldCount; ++other)
        cells.set(horizon == Horizon::Ahead ? fold * foldCount + other : other * foldCount + fold);
    return cells;
}

Ridge::Ridge(const MatrixF &z, const Vector &y, const Vector &weights, const NodesOf &nodesOf, const Progress &progress)
{
    const Index count = z.rows(), width = nodesOf(z.topRows(0)).cols();
    m_products.assign(allCells.size(), Matrix::Zero(width + 2, width + 2));
    Matrix scaled;
    for (Index first = 0, end = 0; first < count; first = end) {
        progress.check();
        const int stretch = foldOf(Horizon::Ahead, first, count);
        end = std::min(first + shotsAtOnce, firstOfStretch(stretch + 1, count));
        const MatrixF nodes = nodesOf(z.middleRows(first, end - first));
        for (Index row = first; row < std::min(first + foldCount, end); ++row) {
            const auto own = Eigen::seq(row, end - 1, foldCount);
            scaled.resize(own.size(), width + 2);
            const auto roots = scaled.col(width) = weights(own).cwiseSqrt();
            scaled.col(width + 1) = roots.cwiseProduct(y(own));
            for (Index j = 0; j < width; ++j) {
                const float *values = &nodes(row - first, j);
                for (Index i = 0; i < scaled.rows(); ++i)
                    scaled(i, j) = roots[i] * values[i * foldCount];
            }
            Matrix &products = m_products[stretch * foldCount + foldOf(Horizon::Between, row, count)];
            simd::addGram(asBlock(std::as_const(scaled)), asBlock(products));
        }
    }
}

Ridge::Ridge(const MatrixF &z, const Vector &y, const Vector &weights, const Progress &progress)
    : Ridge(z, y, weights, [](const MatrixViewF &inputs) { return MatrixF(inputs); }, progress)
{
}

Matrix Ridge::sumOf(Cells cells) const
{
    const Index size = m_products.front().rows();
    Matrix sum = Matrix::Zero(size, size);
    for (Index j = 0; j < size; ++j) {
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (cells[cell])
                sum.col(j).tail(size - j) += m_products[cell].col(j).tail(size - j);
        }
    }
    return sum;
}

Vector Ridge::solve(Cells cells, const Vector &penalties) const
{
    return solveSums(sumOf(cells), penalties);
}

Vector Ridge::tuned(Cells cells, Horizon horizon, const Vector &penalties, const Progress &progress) const
{
    const Matrix total = sumOf(cells);
    std::vector<std::pair<Matrix, Matrix>> folds;
    for (int fold = 0; fold < foldCount; ++fold) {
        if (const Cells held = cells & cellsOf(horizon, fold); held.any()) {
            Matrix test = sumOf(held);
            folds.emplace_back(total - test, std::move(test));
        }
    }
    double bestPower = 0, leastLoss = HUGE_VAL;
    const auto attempt = [&](double power) {
        double loss = 0;
        for (const auto &[train, test] : folds) {
            progress.check();
            loss += lossOf(test, solveSums(train, std::pow(10.0, power) * penalties));
            if (loss >= leastLoss)
                return;
        }
        leastLoss = loss;
        bestPower = power;
    };
    for (const double power : {0, 2, -2, 4})
        attempt(power);
    for (const double step : {1.0, 0.5}) {
        const double middle = bestPower;
        attempt(middle + step);
        if (bestPower == middle)
            attempt(middle - step);
    }
    return std::pow(10.0, bestPower) * penalties;
}

VectorF fittedValues(const MatrixViewF &nodes, const Vector &weights)
{
    const VectorF single = weights.cast<float>();
    VectorF values = VectorF::Constant(nodes.rows(), single[nodes.cols()]);
    simd::addWeighted(asBlock(nodes), single.data(), values.data());
    return values;
}

} // namespace plumbline::dimension
