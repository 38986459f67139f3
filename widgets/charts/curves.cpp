#include "widgets/charts/layerpainter.h"

#include "widgets/charts/clipping.h"
#include "widgets/charts/strokes.h"

#include <QPainter>

// Lines and bands.

namespace plumbline {
namespace {

/// Splits what is in view into runs of items that share a pixel column, or into single items if there is room for them.
class Columns {
public:
    Columns(const QPainter &painter, const PlotLayout &layout, const Positions &positions)
        : m_map(layout.x), m_positions(positions), m_visible(positions.within(layout.x.range(), 1)),
          m_perPixel(isRaster(painter) ? painter.deviceTransform().m11() : 2)
    {
    }

    double itemsPerColumn() const { return double(m_visible.size()) / (m_map.length() * m_perPixel); }

    /// Calls visit(pixel, run).
    template <class Visit>
    void forEach(Visit visit) const
    {
        const bool merges = itemsPerColumn() > 2;
        for (Stretch rest = m_visible; rest.size() > 0;) {
            double pixel = m_map.pixel(m_positions[rest.begin]);
            Index end = rest.begin + 1;
            if (merges && !std::isnan(pixel)) {
                const double left = std::floor(pixel * m_perPixel) / m_perPixel;
                end = m_positions.runEnd(rest, m_map.between(left, left + 1 / m_perPixel));
                pixel = left + 0.5 / m_perPixel;
            }
            visit(pixel, Stretch{rest.begin, end});
            rest.begin = end;
        }
    }

private:
    const AxisMap &m_map;
    const Positions &m_positions;
    Stretch m_visible;
    double m_perPixel;
};

/// How far the pen travels up and down, in widths of the plot. Noise makes wide, dashed or smoothed strokes slow.
double roughness(const std::vector<QPolygonF> &pieces, const QRectF &area)
{
    double travel = 0;
    for (const QPolygonF &piece : pieces) {
        for (qsizetype i = 1; i < piece.size(); ++i)
            travel += std::min(std::abs(piece[i].y() - piece[i - 1].y()), area.height());
    }
    return travel / area.width();
}

std::vector<QPolygonF> linePieces(const Columns &columns, const Extremes &values, const AxisMap &y)
{
    std::vector<QPolygonF> pieces(1);
    columns.forEach([&](double x, Stretch run) {
        const Range range = values.over(run);
        QPolygonF &piece = pieces.back();
        if (std::isnan(x) || isEmpty(range)) {
            if (!piece.isEmpty())
                pieces.emplace_back();
            return;
        }
        double first = y.pixel(range.from);
        double last = y.pixel(range.to);
        if (!piece.isEmpty() && std::abs(last - piece.back().y()) < std::abs(first - piece.back().y()))
            std::swap(first, last);
        piece.append({x, first});
        if (std::abs(last - first) > 0.25)
            piece.append({x, last});
    });
    return pieces;
}

std::vector<QPolygonF> bandOutlines(const Columns &columns, const LayerIndex &index, const PlotLayout &layout)
{
    std::vector<QPolygonF> outlines;
    QPolygonF upper;
    QPolygonF lower;
    const auto close = [&] {
        if (upper.size() == 1) {
            upper = {upper[0] - QPointF(1, 0), upper[0] + QPointF(1, 0)};
            lower = {lower[0] - QPointF(1, 0), lower[0] + QPointF(1, 0)};
        }
        std::reverse(lower.begin(), lower.end());
        if (!upper.isEmpty())
            outlines.emplace_back(std::exchange(upper, {}) + std::exchange(lower, {}));
    };
    columns.forEach([&](double x, Stretch run) {
        const Range low = index.low.over(run);
        const Range high = index.high.over(run);
        if (std::isnan(x) || isEmpty(low) || isEmpty(high))
            return close();
        upper.append({x, layout.y.pixel(high.to)});
        lower.append({x, layout.y.pixel(low.from)});
    });
    close();
    return outlines;
}

/// Separate segments take time in proportion to their length; one wide path that crosses itself takes far longer.
void paintSegments(QPainter &painter, const QPolygonF &piece)
{
    QList<QLineF> segments;
    for (qsizetype i = 1; i < piece.size(); ++i)
        segments.append({piece[i - 1], piece[i]});
    painter.drawLines(segments);
}

} // namespace

void LayerPainter::operator()(const Line &line) const
{
    const Columns columns(painter, layout, index.x);
    std::vector<QPolygonF> pieces = linePieces(columns, index.low, layout.y);
    if (!isRaster(painter))
        pieces = clippedLines(pieces, layout.area);
    const double rough = roughness(pieces, layout.area);
    const bool isNoisy = rough > 5;
    const bool isSolidMass = rough > 40 && columns.itemsPerColumn() > 1 && isRaster(painter);

    QPen pen = strokePen(color, isNoisy ? Stroke::Solid : line.stroke, rough > 12 ? 1 : isNoisy ? 1.25 : 1.6);
    if (rough > 12 && !isRaster(painter))
        pen.setWidthF(0.7);
    pen.setCosmetic(isSolidMass);
    std::vector<QPointF> lonePoints;
    painter.setPen(pen);
    painter.setRenderHint(QPainter::Antialiasing, !isSolidMass);
    for (const QPolygonF &piece : pieces) {
        if (piece.size() == 1)
            lonePoints.push_back(piece.front());
        else if (isNoisy && !isSolidMass && isRaster(painter))
            paintSegments(painter, piece);
        else if (!piece.isEmpty())
            painter.drawPolyline(piece);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarkers(painter, lonePoints, Marker::Dot, 1.6, color);
}

void LayerPainter::operator()(const Band &) const
{
    const std::vector<QPolygonF> outlines = bandOutlines({painter, layout, index.x}, index, layout);
    painter.setRenderHint(QPainter::Antialiasing, roughness(outlines, layout.area) < 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, bandOpacity));
    for (const QPolygonF &outline : outlines)
        painter.drawPolygon(isRaster(painter) ? outline : clippedOutline(outline, layout.area));
}

} // namespace plumbline
