#pragma once

#include "models/numeric/random.h"
#include "models/studies/dimension/dimensionstudy.h"

namespace plumbline::dimension {

/// A simulated moulding machine's files, all joined by the column "shot".
struct Simulation {
    Table machine;
    /// A row for each sample.
    Table curves;
    Table settings;
    /// Length and width, with tolerances, for two shots in three. A few measurements have failed.
    Table sizes;
};

Simulation simulateMoulding(Index shots, Seed seed);

/// Fitted on simulated shots.
std::shared_ptr<DimensionStudy> exampleStudy(const Progress &progress);

} // namespace plumbline::dimension
