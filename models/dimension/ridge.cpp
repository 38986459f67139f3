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

Ridge::Ridge(const MatrixF &nodes, const Vector &y, const Vector &weights, const Progress &progress)
    : m_products(allCells.size(), Matrix::Zero(nodes.cols() + 2, nodes.cols() + 2))
{
    const Index count = nodes.rows(), width = nodes.cols();
    std::vector<Rows> rowsOfCell(allCells.size());
    for (Index row = 0; row < count; ++row)
        rowsOfCell[foldOf(Horizon::Ahead, row, count) * foldCount + foldOf(Horizon::Between, row, count)].push_back(
            row);

    constexpr Index chunk = 1024;
    Matrix scaled;
    for (std::size_t cell = 0; cell < rowsOfCell.size(); ++cell) {
        for (Index first = 0; first < std::ssize(rowsOfCell[cell]); first += chunk) {
            progress.check();
            const Index *rows = rowsOfCell[cell].data() + first;
            scaled.resize(std::min(chunk, std::ssize(rowsOfCell[cell]) - first), width + 2);
            for (Index i = 0; i < scaled.rows(); ++i) {
                scaled(i, width) = std::sqrt(weights[rows[i]]);
                scaled(i, width + 1) = scaled(i, width) * y[rows[i]];
            }
            for (Index j = 0; j < width; ++j) {
                for (Index i = 0; i < scaled.rows(); ++i)
                    scaled(i, j) = scaled(i, width) * nodes(rows[i], j);
            }
            simd::addGram(asBlock(std::as_const(scaled)), asBlock(m_products[cell]));
        }
    }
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
