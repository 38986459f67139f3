#pragma once

#include "widgets/charts/plotlayout.h"

#include <QColor>

// Draws with a QPainter alone, so on any thread and to any device: a window, a picture, a PDF or an SVG.

namespace plumbline {

/// The whole plot, in the painter's font.
void paintPlot(QPainter &painter, const QRectF &bounds, const IndexedPlot &plot, const Viewport &viewport,
               const QPalette &palette);
/// All but the grid, the axes and their tick labels.
void paintContent(QPainter &painter, const PlotLayout &layout, const IndexedPlot &plot, const QPalette &palette);

/// One line of plain text, shortened to fit. Upright text reads from the bottom.
void paintLabel(QPainter &painter, const QRectF &rect, Qt::Alignment alignment, const QString &text);
void paintUprightLabel(QPainter &painter, const QRectF &rect, Qt::Alignment alignment, const QString &text);

/// The background with some of the text colour mixed in.
QColor shade(const QPalette &palette, double strength);

inline constexpr double gridShade = 0.09;
inline constexpr double axisShade = 0.4;
inline constexpr double labelShade = 0.75;

} // namespace plumbline
