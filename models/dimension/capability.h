#pragma once

#include "models/core/series.h"
#include "models/table/tolerance.h"

namespace plumbline::dimension {

/// With its 95 % confidence limits; all missing where it is not defined.
struct CapabilityIndex {
    double value = missing;
    double low = missing;
    double high = missing;
};

/// Cp and Cpk use the spread from part to part (the mean moving range); Pp and Ppk use the overall spread.
/// Cp and Pp need both limits.
struct Capability {
    Index count = 0;
    double mean = missing;
    double withinDeviation = missing;
    double overallDeviation = missing;
    CapabilityIndex cp, cpk, pp, ppk;
};

/// Sizes are in the order of production; blanks are passed over.
Capability capabilityOf(std::span<const double> sizes, const Tolerance &tolerance);

} // namespace plumbline::dimension
