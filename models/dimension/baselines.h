#pragma once

#include "models/dimension/ridge.h"

#include <functional>

// The paper's baselines, from OpenCV.

namespace plumbline::dimension {

using Predictor = std::function<VectorF(const MatrixF &z)>;

/// With a cubic kernel, on at most 1,500 evenly spaced shots: the solver cannot be interrupted.
Predictor fitSvr(const Examples &examples);
/// The mean of the 99 nearest shots, or of the nearest quarter if that is fewer.
Predictor fitNearestNeighbours(const Examples &examples);
/// Two hidden layers of tanh units.
Predictor fitPerceptron(const Examples &examples, const Progress &progress);

} // namespace plumbline::dimension
