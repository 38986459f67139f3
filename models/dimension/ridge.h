#pragma once

#include "models/core/progress.h"
#include "models/dimension/shots.h"
#include "models/numeric/matrix.h"

#include <bitset>
#include <functional>

namespace plumbline::dimension {

inline constexpr int foldCount = 5;

/// Ahead, a fold is a stretch of neighbouring shots; between, it is every fifth shot.
inline int foldOf(Horizon horizon, Index row, Index rows)
{
    return int(horizon == Horizon::Ahead ? row * foldCount / rows : row % foldCount);
}

inline Index firstOfStretch(int stretch, Index rows)
{
    return (stretch * rows + foldCount - 1) / foldCount;
}

/// A choice of shots. The folds of the two horizons cross in 25 cells.
using Cells = std::bitset<foldCount * foldCount>;
inline constexpr Cells allCells{~0ULL};
Cells cellsOf(Horizon horizon, int fold);

/// Standardised training shots, in time order.
struct Examples {
    MatrixF z;
    Vector y;
    /// The p-norm's weights; 0 for a measurement that is not to be believed.
    Vector weights;

    Index count() const { return z.rows(); }
};

/// Weighted ridge regression that sums the shots' products once, cell by cell, and then serves any fold and penalty.
class Ridge {
public:
    /// Gives the nodes of some shots from their inputs. The nodes of all shots at once would fit in no cache.
    using NodesOf = std::function<MatrixF(const MatrixViewF &z)>;
    static constexpr Index shotsAtOnce = 1200;

    Ridge(const MatrixF &z, const Vector &y, const Vector &weights, const NodesOf &nodesOf, const Progress &progress);
    /// On the inputs themselves.
    Ridge(const MatrixF &z, const Vector &y, const Vector &weights, const Progress &progress);

    /// The nodes' weights, followed by the intercept.
    Vector solve(Cells cells, const Vector &penalties) const;
    /// The multiple of the penalties that predicts best when each of the horizon's folds is held out of `cells`.
    Vector tuned(Cells cells, Horizon horizon, const Vector &penalties, const Progress &progress) const;

private:
    Matrix sumOf(Cells cells) const;

    /// The lower triangle of the products of [nodes, 1, y].
    std::vector<Matrix> m_products;
};

/// nodes * weights + intercept, for weights as Ridge::solve gives them.
VectorF fittedValues(const MatrixViewF &nodes, const Vector &weights);

} // namespace plumbline::dimension
