#pragma once

#include "models/numeric/matrix.h"

namespace plumbline::burn {

constexpr Index shapeValues = 17;
/// The positions of the highest log odds, and of the share that is burnt.
constexpr Index peakInShape = 0;
constexpr Index shareInShape = 8;

/// How hot, how large and how elongated the burnt places of a grid of log odds are: what tells spot from line from
/// full. Saved models depend on the order, so new measures go at the end.
VectorF shapeOf(const VectorF &logOdds, int across);

} // namespace plumbline::burn
