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

/// Whether a measurement is too far off to be a true part, however bad. Short of that it may be real scrap, and counts.
/// `error` is the distance from the prediction and `offset` that from the median, both in spreads of the size; `score`
/// is the error in standard deviations of the errors.
bool hasFailed(double error, double offset, double score);

/// Judges each measurement by a fit that did not see it. `y` is in units of the size's own spread.
Trust judgeMeasurements(const MatrixF &z, const Vector &y, Random random, const Progress &progress);

} // namespace plumbline::dimension
