#pragma once

#include "models/dimension/ridge.h"
#include "models/numeric/random.h"

namespace plumbline::dimension {

struct Trust {
    /// For the p-norm fit.
    Vector weights;
    /// The measurements that the shots' inputs cannot begin to explain.
    std::vector<bool> failed;
};

/// Judges each measurement by a fit that did not see it. `y` is in units of the size's own spread.
Trust judgeMeasurements(const MatrixF &z, const Vector &y, Random random, const Progress &progress);

} // namespace plumbline::dimension
