#pragma once

#include "models/studies/dimension/dimensionstudy.h"

namespace plumbline::dimension {

struct Suggestion {
    Index row;
    QString reason;
};

/// The recent unmeasured parts whose measurement would settle most, most useful first.
std::vector<Suggestion> partsToMeasure(const DimensionStudy &study, Index count);

} // namespace plumbline::dimension
