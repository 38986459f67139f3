#pragma once

#include <span>
#include <utility>

namespace plumbline::control {

/// The lower and upper limit that a later reading of the same process passes at this rate. They are the normal
/// distribution's unless the readings, in time order and none missing, clearly have another shape. A few outliers among
/// otherwise normal readings do not widen them.
std::pair<double, double> predictionLimits(std::span<const double> readings, double independentLooks, double rate);

/// The same for a normal variable, in standard deviations that were estimated from so many independent readings. It is
/// held to `widest` unless even a known deviation would need more.
double studentLimit(double independentLooks, double rate, double widest);

} // namespace plumbline::control
