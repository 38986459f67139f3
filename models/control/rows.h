#pragma once

#include "models/numeric/matrix.h"

#include <algorithm>
#include <vector>

namespace plumbline::control {

/// Observations in time order, each contiguous in memory, because a chart takes them one at a time.
using Rows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using RowsView = Eigen::Ref<const Rows>;

/// At most `most` of the positions 0 to count - 1, evenly spread.
inline std::vector<Index> evenlySpread(Index count, Index most)
{
    std::vector<Index> positions(std::min(count, most));
    for (Index i = 0; i < std::ssize(positions); ++i)
        positions[i] = i * count / std::ssize(positions);
    return positions;
}

} // namespace plumbline::control
