#pragma once

#include <QPolygonF>

#include <vector>

// Qt's SVG writer ignores a painter's clip, so shapes for it are cut to the frame beforehand.

namespace plumbline {

/// The parts of open lines that lie inside.
std::vector<QPolygonF> clippedLines(const std::vector<QPolygonF> &lines, const QRectF &area);
QPolygonF clippedOutline(QPolygonF outline, const QRectF &area);

} // namespace plumbline
