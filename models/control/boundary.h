#pragma once

#include "models/control/svdd.h"

namespace plumbline::control {

/// The edge of the SVDD sphere of two variables, as a path in their own units. Missing values part its pieces.
struct Boundary {
    std::vector<double> x;
    std::vector<double> y;

    /// The kernel width is in standard deviations. Rows with a blank or a wild reading are passed over. Empty if either
    /// variable is constant or too few rows are left.
    static Boundary of(Matrix baseline, const SvddOptions &options, const Progress &progress);
};

} // namespace plumbline::control
