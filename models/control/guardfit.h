#pragma once

#include "models/control/chart.h"
#include "models/control/subgroups.h"

namespace plumbline::control {

/// The guards add false alarms of their own, so the default chart's averages are set for a longer run.
inline constexpr double longerRunOfAverages = 1.15;

/// After how many blank rows in a row a variable with these baseline readings has fallen silent.
Index silenceLimit(std::span<const double> readings, const std::vector<bool> &isSetAside, double arl0);

/// Replaces each sample of a wandering variable with its distance from its recent level. Returns the level at the end.
double subtractMovingLevel(std::span<double> samples, const std::vector<bool> &followsGap);

/// Sets the limits of one variable's guards from its rows, without the wild ones, and from their subgroups. Returns
/// how many of those samples lie beyond them.
Index fitGuards(Chart &chart, Index variable, std::span<const double> rows, const Subgroups &groups, bool mayWander);

} // namespace plumbline::control
