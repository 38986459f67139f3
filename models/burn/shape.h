#pragma once

#include "models/numeric/matrix.h"

namespace plumbline::burn {

constexpr Index shapeValues = 14;

/// How hot, how large and how elongated the burnt places of a grid of log odds are: what tells spot from line from
/// full.
VectorF shapeOf(const VectorF &logOdds, int across);

} // namespace plumbline::burn
