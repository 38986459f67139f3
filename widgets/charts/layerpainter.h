#pragma once

#include "widgets/charts/indexedplot.h"
#include "widgets/charts/plotlayout.h"

#include <QColor>

namespace plumbline {

/// Draws one layer. Whatever the number of points, it draws about two to a pixel column, and loses no extreme.
struct LayerPainter {
    QPainter &painter;
    const PlotLayout &layout;
    const LayerIndex &index;
    QColor color;
    bool sideways = false;

    void operator()(const Line &line) const;
    void operator()(const Band &band) const;
    void operator()(const Points &points) const;
    void operator()(const Bars &bars) const;
    void operator()(const Rules &rules) const;
    void operator()(const Zones &zones) const;
};

QRectF barRect(const Bars &bars, double position, double length, const PlotLayout &layout, bool sideways);

} // namespace plumbline
