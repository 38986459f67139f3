#pragma once

#include "models/core/series.h"

namespace plumbline::dimension {

enum class Method { Auto, Paper, PlainBls };

inline constexpr Index fewestMeasurements = 20;

struct Prediction {
    double value = missing;
    /// Of the 90 % interval.
    double halfWidth = missing;
    /// The shot is unlike anything in training.
    bool unusual = false;
};

} // namespace plumbline::dimension
