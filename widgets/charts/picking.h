#pragma once

#include "widgets/charts/indexedplot.h"
#include "widgets/charts/plotlayout.h"

namespace plumbline {

/// One item of a line, of points or of bars.
struct Pick {
    int layer = 0;
    Index index = 0;
    double x = 0;
    double y = 0;
};

/// What the pointer means: a marker or bar under it, or else the nearest point of a line above or below it.
std::optional<Pick> pickAt(const IndexedPlot &plot, const PlotLayout &layout, QPointF pointer);
/// The item of a layer that lies nearest to x and has a value.
std::optional<Pick> pickNear(const IndexedPlot &plot, int layer, double x);
/// The item so many places on from this one or, if that is blank, the next with a value.
Pick stepped(const IndexedPlot &plot, const Pick &from, Index places);
/// The layers that have items to pick; the longest comes first.
std::vector<int> pickableLayers(const IndexedPlot &plot);

QPointF pixelOf(const IndexedPlot &plot, const PlotLayout &layout, const Pick &pick);

/// The item's place, then each layer's value there.
QStringList describe(const IndexedPlot &plot, const PlotLayout &layout, const Pick &pick);
/// The names and labels of the rules under the pointer.
QStringList describeRules(const Plot &plot, const PlotLayout &layout, QPointF pointer);

} // namespace plumbline
