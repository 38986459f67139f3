#pragma once

#include "models/studies/dimension/predictor.h"

namespace plumbline::dimension {

/// Fits twice: without the newest quarter of the measured shots, to state an honest error, and then on all.
Predictor fitSizes(const ShotData &data, const Options &options, const Progress &progress);

// These two try other models on the held-out shots of a size. The data must be those of the fit.

std::shared_ptr<const Comparison> compareRivals(const ShotData &data, const FitBasis &basis, const SizeResults &fitted,
                                                const Progress &progress);
/// For each sensor that has curves, the error of a model without it.
std::vector<double> errorsWithoutSensors(const ShotData &data, const FitBasis &basis, const SizeResults &fitted,
                                         const Progress &progress);

} // namespace plumbline::dimension
