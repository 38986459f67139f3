#pragma once

#include "models/control/chart.h"
#include "models/control/subgroups.h"

namespace plumbline::control {

/// The guards take a fifth of the false alarms, so the default chart's averages are set for a longer run.
inline constexpr double longerRunOfAverages = 1.25;

/// After how many blank rows in a row a variable with these baseline readings has fallen silent.
Index silenceLimit(std::span<const double> readings, const std::vector<bool> &isSetAside, double arl0);

/// Sets the limits of one variable's guards from its rows, without the wild ones, and from their subgroups. Returns
/// how many of those samples lie beyond them.
Index fitGuards(Chart &chart, Index variable, std::span<const double> rows, const Subgroups &groups, bool mayWander);

} // namespace plumbline::control
