#pragma once

#include "models/control/comparison.h"
#include "models/report/section.h"

// A run-length study's results, for people.

namespace plumbline::control {

QString shapeName(Shape shape);
/// Such as "Normal, dimension 2, correlation 0.5".
QString processName(const ComparisonCell &cell);

/// The cells of each process in turn.
std::vector<Series<ComparisonCell>> byProcess(const Series<ComparisonCell> &cells);

/// For one process: a row for each disturbance, and for each chart its mean run length and standard error.
Listing comparisonListing(const Series<ComparisonCell> &cells);

enum class Against { Shift, Spread };
/// For one process: each chart's mean run length with error bars.
Plot comparisonPlot(const Series<ComparisonCell> &cells, Against against);

} // namespace plumbline::control
