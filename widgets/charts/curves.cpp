#include "widgets/charts/layerpainter.h"

#include "widgets/charts/clipping.h"
#include "widgets/charts/strokes.h"

#include <QPainter>

#include <array>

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

/// A stretch of band without a gap. Both edges have the same x values.
struct Ribbon {
    QPolygonF upper;
    QPolygonF lower;
};

std::vector<Ribbon> ribbonsOf(const Columns &columns, const LayerIndex &index, const AxisMap &y)
{
    std::vector<Ribbon> ribbons;
    bool continues = false;
    columns.forEach([&](double x, Stretch run) {
        const Range low = index.low.over(run);
        const Range high = index.high.over(run);
        const bool hasValues = !std::isnan(x) && !isEmpty(low) && !isEmpty(high);
        if (!std::exchange(continues, hasValues) && hasValues)
            ribbons.emplace_back();
        if (hasValues) {
            ribbons.back().upper.append({x, y.pixel(high.to)});
            ribbons.back().lower.append({x, y.pixel(low.from)});
        }
    });
    for (Ribbon &ribbon : ribbons) {
        for (QPolygonF *edge : {&ribbon.upper, &ribbon.lower}) {
            if (edge->size() == 1)
                *edge = {edge->front() - QPointF(1, 0), edge->front() + QPointF(1, 0)};
        }
    }
    return ribbons;
}

/// Widens each pixel column's range to where the edge passes through it. The edge is in the columns' coordinates.
void cover(std::vector<Range> &columns, const QPolygonF &edge)
{
    const Range width{0, double(columns.size()) - 0.001};
    for (qsizetype i = 0; i < edge.size(); ++i) {
        const QPointF to = edge[i];
        const QPointF from = edge[std::max<qsizetype>(i - 1, 0)];
        if (contains(width, to.x()))
            include(columns[std::size_t(to.x())], to.y());
        for (double x = std::round(std::max(from.x(), 0.0)) + 0.5; x < std::min(to.x(), width.to); ++x)
            include(columns[std::size_t(x)], from.y() + (to.y() - from.y()) * (x - from.x()) / (to.x() - from.x()));
    }
}

/// Qt takes tens of milliseconds to fill a jagged polygon. Shading columns of pixels costs the same for any shape.
void shadeColumns(QPainter &painter, const std::vector<Ribbon> &ribbons, const QRectF &area, const QColor &color)
{
    const double scale = painter.deviceTransform().m11();
    const QTransform toImage = QTransform::fromScale(scale, scale).translate(-area.left(), -area.top());
    QImage image((area.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    std::vector<Range> columns(std::size_t(image.width()), noRange);
    for (const Ribbon &ribbon : ribbons) {
        cover(columns, toImage.map(ribbon.upper));
        cover(columns, toImage.map(ribbon.lower));
    }
    constexpr int levels = 8;
    std::array<QRgb, levels + 1> shades{};
    for (int level = 0; level <= levels; ++level)
        shades[level] = qPremultiply(faded(color, color.alphaF() * level / levels).rgba());
    std::vector<std::pair<int, int>> spans;
    for (const Range range : columns)
        spans.push_back(isEmpty(range) ? std::pair(0, 0) : std::pair(int(range.from * levels), int(range.to * levels)));
    for (int y = 0; y < image.height(); ++y) {
        auto *pixel = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (const auto &[top, bottom] : spans)
            *pixel++ = shades[std::max(std::min(bottom, (y + 1) * levels) - std::max(top, y * levels), 0)];
    }
    image.setDevicePixelRatio(scale);
    painter.drawImage(area.topLeft(), image);
}

/// Filling a wide stroke takes time with the square of its length, so a solid one is drawn in short parts.
void paintInParts(QPainter &painter, const QPolygonF &piece)
{
    const qsizetype step = isRaster(painter) && painter.pen().style() == Qt::SolidLine ? 48 : piece.size();
    for (qsizetype first = 0; first + 1 < piece.size(); first += step)
        painter.drawPolyline(piece.constData() + first, int(std::min(step + 1, piece.size() - first)));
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
        else
            paintInParts(painter, piece);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarkers(painter, lonePoints, Marker::Dot, 1.6, color);
}

void LayerPainter::operator()(const Band &) const
{
    std::vector<Ribbon> ribbons = ribbonsOf({painter, layout, index.x}, index, layout.y);
    if (isRaster(painter))
        return shadeColumns(painter, ribbons, layout.area, faded(color, bandOpacity));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, bandOpacity));
    for (Ribbon &ribbon : ribbons) {
        std::reverse(ribbon.lower.begin(), ribbon.lower.end());
        painter.drawPolygon(clippedOutline(ribbon.upper + ribbon.lower, layout.area));
    }
}

} // namespace plumbline
