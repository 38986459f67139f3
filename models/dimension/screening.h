#pragma once

#include "models/dimension/scaling.h"

namespace plumbline::dimension {

/// Over the pairs where both are present.
double spearman(std::span<const double> a, std::span<const double> b);

/// The Kolmogorov-Smirnov distance between the earlier and the later half: 0 if alike, 1 if they do not overlap.
double drift(std::span<const double> values);

/// The size of each column's Spearman correlation with y.
Vector rankStrengths(const MatrixF &z, const Vector &y, const Progress &progress);

/// The published screening: the 20 strongest columns by Spearman correlation among those that do not drift.
std::vector<InputUse> publishedScreening(const MatrixF &z, const Vector &y, const Progress &progress);

} // namespace plumbline::dimension
