#include "models/burn/cellinputs.h"

namespace plumbline::burn {
namespace {

/// From 63 cells, spread evenly by the golden ratio.
VectorF mediansOf(const MatrixF &values)
{
    constexpr Index count = 63;
    std::array<Index, count> places{};
    for (Index i = 0; i < count; ++i)
        places[i] = Index(std::fmod(0.5 + 0.6180339887 * double(i), 1.0) * double(values.rows()));
    VectorF medians(values.cols());
    for (Index value = 0; value < values.cols(); ++value) {
        std::array<float, count> sample{};
        std::transform(places.begin(), places.end(), sample.begin(), [&](Index cell) { return values(cell, value); });
        std::nth_element(sample.begin(), sample.begin() + count / 2, sample.end());
        medians[value] = sample[count / 2];
    }
    return medians;
}

} // namespace

CellInputs::CellInputs(const Cells &cells)
    : m_cells(cells), m_surroundings(smoothed(cells.values, cells.across)), m_medians(mediansOf(cells.values))
{
}

MatrixF CellInputs::at(std::span<const Index> cells) const
{
    MatrixF inputs(size, std::ssize(cells));
    for (Index i = 0; i < inputs.cols(); ++i) {
        const Eigen::Matrix<float, cellValues, 1> around = m_surroundings.row(cells[i]).transpose();
        inputs.col(i) << m_cells.values.row(cells[i]).transpose() - around, around, around - m_medians;
    }
    return inputs;
}

VectorF CellInputs::scored(const std::function<VectorF(const MatrixViewF &)> &score) const
{
    constexpr Index block = 480;
    VectorF scores(m_cells.count());
    MatrixF inputs(std::min(block, m_cells.count()), size);
    for (Index first = 0; first < m_cells.count(); first += block) {
        const Index count = std::min(block, m_cells.count() - first);
        const auto around = m_surroundings.middleRows(first, count);
        inputs.topRows(count) << m_cells.values.middleRows(first, count) - around, around,
            around.rowwise() - m_medians.transpose();
        scores.segment(first, count) = score(inputs.topRows(count));
    }
    return 0.3F * scores + 0.7F * smoothed(scores, m_cells.across);
}

VectorF standingOut(const Cells &cells)
{
    const VectorF medians = mediansOf(cells.values);
    VectorF squares = VectorF::Zero(cells.count());
    for (Index value = 0; value < cellValues; ++value) {
        const Eigen::ArrayXf steps = cells.values.col(value).array() - medians[value];
        squares += (steps / (steps.abs().mean() + 0.02F)).square().matrix();
    }
    return 5 * (smoothed(squares, cells.across).array() / (3.0F * cellValues) + 1e-6F).log();
}

} // namespace plumbline::burn
