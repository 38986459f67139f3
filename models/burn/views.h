#pragma once

#include "models/burn/cells.h"
#include "models/numeric/random.h"

#include <array>

namespace plumbline::burn {

/// A teaching photograph as it is, and three times under other light: shrunk, blurred and noisy.
constexpr Index viewCount = 4;
using Views = std::array<Cells, viewCount>;

Views viewsOf(const QImage &photo, Seed seed);

/// The cells across and down of a view of a photograph that has `grid`.
QSize gridOfView(QSize grid, Index view);

/// A column for each view, and a last one for a crop to half the area.
constexpr Index summaryCount = viewCount + 1;
MatrixF summariesOf(const Views &views, Seed seed);

} // namespace plumbline::burn
