#include "widgets/charts/layerpainter.h"

#include "widgets/charts/strokes.h"

#include <QPainter>

// Markers, however many.

namespace plumbline {
namespace {

/// Keeps one point for each small cell of the plot, since further markers there would not change the picture.
class Crowd {
public:
    /// The fringe is the points that can be told from their neighbours, and the core is the rest.
    enum class Part { All, Fringe };

    Crowd(const QRectF &area, double cellSize)
        : m_corner(area.topLeft()), m_perPixel(1 / cellSize), m_columns(int(area.width() / cellSize) + 3),
          m_rows(int(area.height() / cellSize) + 3), m_taken(std::size_t(m_columns) * m_rows)
    {
    }

    /// The pixels of the column of cells that holds x, which must lie within the area.
    Range columnAround(double x) const
    {
        const double left = m_corner.x() + std::floor((x - m_corner.x()) * m_perPixel) / m_perPixel;
        return {left, left + 1 / m_perPixel};
    }

    /// Adds a run of points from that column. `rows` maps values to rows of cells; one beyond goes in the last.
    void add(double x, const double *values, Stretch run, AxisMap rows)
    {
        const int top = int((x - m_corner.x()) * m_perPixel + 1) * m_rows + 1;
        const int lastRow = m_rows - 3;
        char *taken = m_taken.data() + top;
        for (Index i = run.begin; i < run.end; ++i) {
            if (std::isnan(values[i]))
                continue;
            const int row = std::clamp(int(rows.pixel(values[i])), 0, lastRow);
            if (!taken[row]) [[unlikely]] {
                taken[row] = true;
                m_members.push_back({i, top + row});
            }
        }
    }

    std::vector<Index> members(Part part) const
    {
        std::vector<Index> items;
        for (const Member &member : m_members) {
            if (part == Part::All || !isSurrounded(member.cell))
                items.push_back(member.item);
        }
        return items;
    }

    /// Fills the cells in which markers run together.
    void paintCore(QPainter &painter, const QColor &color) const
    {
        const QList<QRect> strips = coreStrips();
        if (strips.isEmpty())
            return;
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        painter.translate(m_corner);
        painter.scale(1 / m_perPixel, 1 / m_perPixel);
        if (isRaster(painter)) {
            // Blending one enlarged picture is ten times quicker than blending each narrow strip.
            QImage cells(m_columns, m_rows, QImage::Format_ARGB32_Premultiplied);
            cells.fill(Qt::transparent);
            QPainter cellPainter(&cells);
            cellPainter.setCompositionMode(QPainter::CompositionMode_Source);
            for (const QRect &strip : strips)
                cellPainter.fillRect(strip, color);
            painter.drawImage(0, 0, cells);
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawRects(strips);
        }
        painter.restore();
    }

private:
    struct Member {
        Index item;
        int cell;
    };

    QList<QRect> coreStrips() const
    {
        QList<QRect> strips;
        const int end = (m_columns - 1) * m_rows;
        for (int cell = m_rows; cell < end; ++cell) {
            const int first = cell;
            while (isSurrounded(cell))
                ++cell;
            if (cell > first)
                strips.append({first / m_rows - 1, first % m_rows - 1, 1, cell - first});
        }
        return strips;
    }

    // An empty border of cells keeps the neighbours in range.
    bool isSurrounded(int cell) const
    {
        return m_taken[cell] && m_taken[cell - 1] && m_taken[cell + 1] && m_taken[cell - m_rows] &&
               m_taken[cell + m_rows];
    }

    QPointF m_corner;
    double m_perPixel;
    int m_columns;
    int m_rows;
    std::vector<char> m_taken;
    std::vector<Member> m_members;
};

Crowd gather(const Points &points, const Positions &positions, Stretch visible, const PlotLayout &layout, double cell)
{
    Crowd crowd(layout.area, cell);
    const AxisMap rows = layout.y.rescaled(layout.area.top(), 1 / cell);
    const Range shown = layout.x.range();
    while (visible.size() > 0) {
        Index end = visible.begin + 1;
        if (contains(shown, positions[visible.begin])) {
            const double x =
                std::clamp(layout.x.pixel(positions[visible.begin]), layout.area.left(), layout.area.right());
            if (positions.isRising()) {
                const Range column = crowd.columnAround(x);
                end = positions.runEnd(visible, layout.x.between(column.from, column.to));
            }
            crowd.add(x, points.y.data(), {visible.begin, end}, rows);
        }
        visible.begin = end;
    }
    return crowd;
}

void paintErrorBar(QPainter &painter, double x, double top, double bottom)
{
    constexpr double cap = 3;
    const QLineF lines[] = {{x, top, x, bottom}, {x - cap, top, x + cap, top}, {x - cap, bottom, x + cap, bottom}};
    painter.drawLines(lines, 3);
}

/// An arrowhead at the edge, pointing to a value beyond it.
void paintBeyond(QPainter &painter, QPointF tip, double inwards)
{
    const QPointF corners[] = {tip + QPointF(-3.5, 6 * inwards), tip, tip + QPointF(3.5, 6 * inwards),
                               tip + QPointF(0, 4 * inwards)};
    painter.drawPolygon(corners, 4);
}

} // namespace

void LayerPainter::operator()(const Points &points) const
{
    const QRectF &area = layout.area;
    const Stretch visible = index.x.within(layout.x.range());
    const double fullRadius = markerRadius(points);
    const bool isCrowded = visible.size() > 2000;
    const double radius = fullRadius * (isCrowded ? 0.7 : double(visible.size()) > area.width() / 3 ? 0.8 : 1);
    const Crowd crowd = gather(points, index.x, visible, layout, isCrowded ? std::ceil(radius) + 1 : 1);

    // What lies under a crowd shows through it.
    const QColor ink = isCrowded && !points.prominent ? faded(color, 0.45) : color;
    if (isCrowded)
        crowd.paintCore(painter, ink);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);

    const auto end = [&](double value) { return std::clamp(layout.y.pixel(value), area.top(), area.bottom()); };
    std::vector<QPointF> centres;
    for (const Index i : crowd.members(isCrowded ? Crowd::Part::Fringe : Crowd::Part::All)) {
        const QPointF centre = layout.pixel(index.x[i], points.y[i]);
        if (i < points.errors.size() && points.errors[i] > 0 && std::isfinite(points.errors[i])) {
            painter.setPen(QPen(color, 1));
            paintErrorBar(painter, centre.x(), end(points.y[i] + points.errors[i]),
                          end(points.y[i] - points.errors[i]));
            painter.setPen(Qt::NoPen);
        }
        if (centre.y() < area.top() - 0.5)
            paintBeyond(painter, {centre.x(), area.top()}, 1);
        else if (centre.y() > area.bottom() + 0.5)
            paintBeyond(painter, {centre.x(), area.bottom()}, -1);
        else
            centres.push_back(centre);
    }
    // A marker on the frame stays whole.
    painter.setClipRect(area.toRect().adjusted(-6, -6, 6, 6));
    paintMarkers(painter, centres, points.marker, radius, ink);
}

} // namespace plumbline
