#pragma once

#include "models/core/series.h"

namespace plumbline::control {

/// A baseline sample that does not belong with the others.
struct Outlier {
    /// Counted from 0 in the baseline; for a subgroup, the row on which it ended.
    Index row = 0;
    int variable = 0;
    /// Mahalanobis distance; infinite for a wild reading, which the fit has left out by itself.
    double distance = 0;

    template <class A>
    void fields(A &a)
    {
        a("row", row);
        a("variable", variable);
        a("distance", distance);
    }
};

} // namespace plumbline::control
