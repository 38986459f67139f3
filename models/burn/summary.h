#pragma once

#include "models/burn/cells.h"

namespace plumbline::burn {

/// Six measures of each cell value's spread, its mean in two kinds of place, and six correlations a scale.
constexpr Index summaryValues = 8 * cellValues + 6 * greyScales;

/// How each value is spread over a photograph: what the classifier sees. Saved models depend on the order, so new
/// measures go at the end.
VectorF summaryOf(const Cells &cells);

} // namespace plumbline::burn
