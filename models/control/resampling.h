#pragma once

#include "models/control/runlength.h"
#include "models/numeric/random.h"

namespace plumbline::control {

/// Whether neighbouring scores are more alike than chance allows.
bool areSeriallyDependent(const Samples &scores);

/// Simulates a chart's future from held-out scores, which must outlive the simulation.
///
/// Each group draws from its own resample of the scores, and so stands for one of the processes that could have given
/// this baseline. Dependent scores are drawn in blocks. If the process is `unsettled`, each group also sits at a level
/// as far from the baseline's as the baseline's own stretches are from each other.
Simulation resampled(const Samples &scores, bool unsettled, double arl0, Seed seed);

} // namespace plumbline::control
