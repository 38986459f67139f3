#pragma once

#include "models/core/series.h"

namespace plumbline::dimension {

enum class Method { Auto, Paper, PlainBls };

inline constexpr Index fewestMeasurements = 20;

struct Prediction {
    double value = missing;
    /// Of the 90 % interval.
    double halfWidth = missing;
    /// The shot is unlike anything in training, or follows measurements that the model cannot explain.
    bool unusual = false;
    /// Blank inputs make up a good part of the interval.
    bool lacksInputs = false;
};

} // namespace plumbline::dimension
