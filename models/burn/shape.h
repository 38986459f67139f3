#pragma once

#include "models/numeric/matrix.h"

namespace plumbline::burn {

constexpr Index shapeValues = 17;

/// How hot, how large and how elongated the burnt places of a grid of log odds are: what tells spot from line from
/// full. The first is the peak. Saved models depend on the order, so new measures go at the end.
VectorF shapeOf(const VectorF &logOdds, int across);

} // namespace plumbline::burn
