#pragma once

#include "models/burn/cells.h"
#include "models/numeric/random.h"

#include <array>

namespace plumbline::burn {

/// A teaching photograph as it is; under other light; blurred as well; and noisy instead.
constexpr Index viewCount = 4;
using Views = std::array<Cells, viewCount>;

Views viewsOf(const QImage &photo, Seed seed);

/// A column for each view.
MatrixF summariesOf(const Views &views);

} // namespace plumbline::burn
