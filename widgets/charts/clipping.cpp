#include "widgets/charts/clipping.h"

#include <QRectF>

#include <algorithm>

namespace plumbline {
namespace {

/// The same path, with a point wherever it passes the level of one of the area's sides.
QPolygonF withCrossings(const QPolygonF &path, const QRectF &area)
{
    QPolygonF result = path.first(std::min<qsizetype>(path.size(), 1));
    for (qsizetype i = 1; i < path.size(); ++i) {
        const QPointF from = path[i - 1];
        const QPointF step = path[i] - from;
        std::vector<double> shares{(area.left() - from.x()) / step.x(), (area.right() - from.x()) / step.x(),
                                   (area.top() - from.y()) / step.y(), (area.bottom() - from.y()) / step.y()};
        std::erase_if(shares, [](double share) { return !(share > 0 && share < 1); });
        std::sort(shares.begin(), shares.end());
        for (const double share : shares)
            result.append(from + share * step);
        result.append(path[i]);
    }
    return result;
}

} // namespace

std::vector<QPolygonF> clippedLines(const std::vector<QPolygonF> &lines, const QRectF &area)
{
    const QRectF lenient = area.adjusted(-0.01, -0.01, 0.01, 0.01);
    std::vector<QPolygonF> pieces;
    for (const QPolygonF &line : lines) {
        bool wasInside = false;
        for (const QPointF point : withCrossings(line, area)) {
            const bool isInside = lenient.contains(point);
            if (isInside && !wasInside)
                pieces.emplace_back();
            if (isInside)
                pieces.back().append(point);
            wasInside = isInside;
        }
    }
    return pieces;
}

QPolygonF clippedOutline(QPolygonF outline, const QRectF &area)
{
    outline.append(QPointF(outline.front()));
    outline = withCrossings(outline, area);
    for (QPointF &point : outline)
        point = {std::clamp(point.x(), area.left(), area.right()), std::clamp(point.y(), area.top(), area.bottom())};
    return outline;
}

} // namespace plumbline
