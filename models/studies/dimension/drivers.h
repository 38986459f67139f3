#pragma once

#include "models/report/section.h"
#include "models/studies/dimension/dimensionstudy.h"

// What the sizes depend on, and how the models compare. All need a fitted study.

namespace plumbline::dimension {

/// The largest amounts by size, largest first, as bars on their side.
Plot rankedBars(const QString &title, const QString &axis, const QStringList &names, const std::vector<double> &amounts,
                Index most);

Plot importancePlot(const DimensionStudy &study, const SizeResults &size);
/// Between the sizes and the inputs that go most with this one, at most two of a sensor.
HeatGrid spearmanMatrix(const DimensionStudy &study, const SizeResults &size, Index mostInputs);
/// Every input, whether it was kept, and why not.
Listing inputUses(const DimensionStudy &study, const SizeResults &size);
/// Every sensor's importance and, once tried, the error of a model without it.
Listing sensorWorth(const DimensionStudy &study, const SizeResults &size);

/// Empty until the models have been compared.
Listing comparisonTable(const DimensionStudy &study, const SizeResults &size);
Plot comparisonPlot(const DimensionStudy &study, const SizeResults &size);
/// Empty unless the published method was fitted.
HeatGrid searchGrid(const SizeResults &size);
/// What the fitted model consists of, in a sentence.
QString describeModel(const SizeResults &size);

} // namespace plumbline::dimension
