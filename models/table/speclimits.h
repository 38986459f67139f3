#pragma once

#include "models/core/series.h"
#include "models/table/tolerance.h"

#include <QString>

namespace plumbline {

/// A characteristic's limits as a sheet or a measuring machine states them; missing where it does not.
struct SpecLimits {
    double nominal = missing;
    double lower = missing;
    double upper = missing;
    /// From the nominal.
    double lowerDeviation = missing;
    double upperDeviation = missing;

    /// The member that a row or a column of this name gives, such as "USL" or "+Tol"; null if there is none.
    static double SpecLimits::*named(const QString &name);
    Tolerance tolerance() const;
};

} // namespace plumbline
