#pragma once

#include "models/report/plot.h"

namespace plumbline {

/// The rows' times for an axis on which they lie at `places`; empty unless those make a scale.
Timeline timelineOf(const Series<double> &places, const Column *times, const Column *ids);

/// The plot with its x axis in time, and with the stops marked, if that axis has a timeline. Its layers keep their
/// order.
Plot onTimeAxis(Plot plot);

} // namespace plumbline
