#pragma once

#include "widgets/charts/legend.h"
#include "widgets/charts/ticks.h"

#include <QFont>

namespace plumbline {

class IndexedPlot;

/// What part of a plot to show; by default, all of it.
struct Viewport {
    std::optional<Range> x;
    std::optional<Range> y;
    /// Keeps a row for the legend under the title, to line up with a chart alongside.
    bool legendUnderTitle = false;
};

/// Where everything of a plot goes within a rectangle.
struct PlotLayout {
    PlotLayout(const IndexedPlot &plot, const Viewport &viewport, const QRectF &bounds, const QFont &font);

    QPointF pixel(double xValue, double yValue) const { return {x.pixel(xValue), y.pixel(yValue)}; }

    QFont font;
    /// Where the data is drawn.
    QRectF area;
    AxisMap x;
    AxisMap y;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    QRectF title;
    QRectF xTitle;
    QRectF yTitle;
    Legend legend;
    QPointF legendCorner;

private:
    void placeHeader(const Plot &plot, bool legendUnderTitle, QRectF &free);
};

/// The gap between an axis and its labels.
inline constexpr double tickLabelGap = 9;

QFont boldFont(QFont font);

} // namespace plumbline
