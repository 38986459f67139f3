#pragma once

#include "models/burn/cells.h"

namespace plumbline::burn {

/// What a map is computed from, for each cell: how it differs from its surroundings; the surroundings; how they
/// differ from the photograph's median; and, if asked for, how they differ from the rest of their line of the grain.
class CellInputs {
public:
    /// The values are the numbers of inputs.
    enum Kind : Index { Local = 3 * mapValues, WithGrain = 4 * mapValues };

    /// Keeps a reference to the cells.
    CellInputs(const Cells &cells, Kind kind);

    const Cells &cells() const { return m_cells; }

    /// A column for each of these cells.
    MatrixF at(std::span<const Index> cells) const;

    /// From the weighted sums of some cells' inputs, a row a cell. `shared` is a part of each sum that is left to add.
    using Score = std::function<VectorF(const MatrixF &sums, const VectorF &shared)>;

    /// `weights` has a column for each sum, and a row for each input of this kind or of a lesser one. Calls `score` for
    /// a few hundred cells at a time, so that a large photograph stays in the cache. The scores come back slightly
    /// blurred.
    VectorF scored(const MatrixViewF &weights, const Score &score) const;

private:
    /// All the inputs but the surroundings.
    template <class Rows>
    void fillDifferences(const Rows &cells, Eigen::Ref<MatrixF> differences) const;

    const Cells &m_cells;
    Kind m_kind;
    MatrixF m_surroundings;
    VectorF m_medians;
    Eigen::VectorXi m_lineOfCell;
    MatrixF m_lineMeans;
};

/// For a model without a good class: how far each cell stands out from its own photograph, as log odds.
VectorF standingOut(const Cells &cells);

} // namespace plumbline::burn
