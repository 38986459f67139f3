#pragma once

#include "models/report/plot.h"

#include <QPen>

class QPainter;

// The pens, fills and markers that layers and their legend entries share.

namespace plumbline {

inline constexpr double bandOpacity = 0.2;
inline constexpr double zoneOpacity = 0.1;
inline constexpr double barOpacity = 0.85;

QColor faded(QColor color, double opacity);
QPen strokePen(const QColor &color, Stroke stroke, double width);

/// The painter draws pixels, not a PDF or an SVG.
bool isRaster(const QPainter &painter);

double markerRadius(const Points &points);
void paintMarkers(QPainter &painter, std::span<const QPointF> centres, Marker marker, double radius,
                  const QColor &color);

} // namespace plumbline
