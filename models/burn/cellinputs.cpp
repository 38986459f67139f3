#include "models/burn/cellinputs.h"

#include "models/burn/simd/tallies.h"
#include "models/numeric/linalg.h"

namespace plumbline::burn {
namespace {

/// From a few cells, spread evenly by the golden ratio.
VectorF mediansOf(const Cells &cells)
{
    std::array<Index, simd::medianSample> places{};
    for (Index i = 0; i < simd::medianSample; ++i) {
        const double turns = 0.5 + 0.6180339887 * double(i);
        places[i] = Index((turns - double(Index(turns))) * double(cells.count()));
    }
    const MatrixF samples = cells.values(places, Eigen::seqN(0, mapValues));
    VectorF medians(mapValues);
    simd::findMedians(samples.data(), mapValues, medians.data());
    return medians;
}

/// Numbers from 0 the lines, one cell thick, that run along the grain.
Eigen::VectorXi linesAlongGrain(const Cells &cells)
{
    Eigen::Vector2f step(std::cos(cells.grain), std::sin(cells.grain));
    step /= step.cwiseAbs().maxCoeff();
    const Eigen::Vector2f middle = Eigen::Vector2i(cells.across - 1, cells.down - 1).cast<float>() / 2;
    // Off the middle by a quarter, so that no row or column of an upright grain lies between two lines.
    const float start = 0.25F - step.dot(middle);
    Eigen::VectorXi lines(cells.count());
    for (int y = 0; y < cells.down; ++y) {
        for (int x = 0; x < cells.across; ++x)
            lines[Index(y) * cells.across + x] = qRound(start + step.x() * float(x) + step.y() * float(y));
    }
    return lines.array() - lines.minCoeff();
}

/// A row for each line.
MatrixF meansByLine(const MatrixF &values, const Eigen::VectorXi &lines)
{
    VectorF counts = VectorF::Zero(lines.maxCoeff() + 1);
    for (const int line : lines)
        ++counts[line];
    MatrixF sums = MatrixF::Zero(counts.size(), values.cols());
    for (Index value = 0; value < values.cols(); ++value) {
        for (Index cell = 0; cell < values.rows(); ++cell)
            sums(lines[cell], value) += values(cell, value);
    }
    return counts.cwiseMax(1).cwiseInverse().asDiagonal() * sums;
}

} // namespace

CellInputs::CellInputs(const Cells &cells, Kind kind)
    : m_cells(cells), m_kind(kind), m_surroundings(smoothed(cells.values.leftCols(mapValues), cells.across)),
      m_medians(mediansOf(cells))
{
    if (kind == WithGrain) {
        m_lineOfCell = linesAlongGrain(cells);
        m_lineMeans = meansByLine(m_surroundings, m_lineOfCell);
    }
}

template <class Rows>
void CellInputs::fillDifferences(const Rows &cells, Eigen::Ref<MatrixF> differences) const
{
    auto around = differences.middleCols(mapValues, mapValues);
    around = m_surroundings(cells, Eigen::all);
    differences.leftCols(mapValues) = m_cells.values(cells, Eigen::seqN(0, mapValues)) - around;
    if (differences.cols() == WithGrain - mapValues)
        differences.rightCols(mapValues) = around - m_lineMeans(m_lineOfCell(cells).eval(), Eigen::all);
    around.rowwise() -= m_medians.transpose();
}

MatrixF CellInputs::at(std::span<const Index> cells) const
{
    MatrixF differences(std::ssize(cells), m_kind - mapValues);
    fillDifferences(cells, differences);
    MatrixF inputs(Index(m_kind), std::ssize(cells));
    inputs << differences.leftCols(mapValues).transpose(), m_surroundings(cells, Eigen::all).transpose(),
        differences.rightCols(m_kind - 2 * mapValues).transpose();
    return inputs;
}

VectorF CellInputs::scored(const MatrixViewF &weights, const Score &score) const
{
    // The surroundings are the median plus their difference from it, so they need no product of their own.
    const auto ofSurroundings = weights.middleRows(mapValues, mapValues);
    MatrixF folded(weights.rows() - mapValues, weights.cols());
    folded << weights.topRows(mapValues), weights.bottomRows(weights.rows() - 2 * mapValues);
    folded.middleRows(mapValues, mapValues) += ofSurroundings;
    const VectorF shared = productF(ofSurroundings, m_medians, Transpose::Left);

    constexpr Index block = 480;
    VectorF scores(m_cells.count());
    MatrixF differences(std::min(block, m_cells.count()), folded.rows());
    for (Index first = 0; first < m_cells.count(); first += block) {
        const Index count = std::min(block, m_cells.count() - first);
        fillDifferences(Eigen::seqN(first, count), differences.topRows(count));
        scores.segment(first, count) = score(productF(differences.topRows(count), folded), shared);
    }
    return 0.3F * scores + 0.7F * smoothed(scores, m_cells.across);
}

VectorF standingOut(const Cells &cells)
{
    const VectorF medians = mediansOf(cells);
    VectorF squares = VectorF::Zero(cells.count());
    for (Index value = 0; value < mapValues; ++value) {
        const Eigen::ArrayXf steps = cells.values.col(value).array() - medians[value];
        squares += (steps / (steps.abs().mean() + 0.02F)).square().matrix();
    }
    return 5 * (smoothed(squares, cells.across).array() / (3.0F * mapValues) + 1e-6F).log();
}

} // namespace plumbline::burn
