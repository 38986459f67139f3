#pragma once

#include "models/numeric/matrix.h"

#include <algorithm>
#include <vector>

namespace plumbline::control {

/// Observations in time order, each contiguous in memory, because a chart takes them one at a time.
using Samples = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using SamplesView = Eigen::Ref<const Samples>;

} // namespace plumbline::control
