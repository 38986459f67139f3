#pragma once

#include "models/burn/cells.h"

namespace plumbline::burn {

/// What a map is computed from, for each cell: how it differs from its surroundings; the surroundings; and how they
/// differ from the photograph's median.
class CellInputs {
public:
    static constexpr Index size = 3 * cellValues;

    /// Keeps a reference to the cells.
    explicit CellInputs(const Cells &cells);

    /// A column for each of these cells.
    MatrixF at(std::span<const Index> cells) const;

    /// Calls `score` for a few hundred cells at a time, a row each, so that a large photograph stays in the cache.
    /// The scores come back slightly blurred.
    VectorF scored(const std::function<VectorF(const MatrixViewF &)> &score) const;

private:
    const Cells &m_cells;
    MatrixF m_surroundings;
    VectorF m_medians;
};

/// For a model without a good class: how far each cell stands out from its own photograph, as log odds.
VectorF standingOut(const Cells &cells);

} // namespace plumbline::burn
