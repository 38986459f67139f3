#include "widgets/charts/layerpainter.h"

#include "widgets/charts/strokes.h"

#include <QPainter>

// Markers, however many.

namespace plumbline {
namespace {

/// Keeps one point for each small cell of the plot, since further markers there would not change the picture.
class Crowd {
public:
    Crowd(const QRectF &area, double cellSize)
        : m_corner(area.topLeft()), m_perPixel(1 / cellSize), m_columns(int(area.width() / cellSize) + 3),
          m_rows(int(area.height() / cellSize) + 3), m_taken(std::size_t(m_columns) * m_rows)
    {
    }

    /// The point must lie within the area.
    void add(double x, double y, Index item)
    {
        const int cell = int((x - m_corner.x()) * m_perPixel + 1) * m_rows + int((y - m_corner.y()) * m_perPixel + 1);
        if (!m_taken[cell]) {
            m_taken[cell] = true;
            m_members.push_back({item, cell});
        }
    }

    /// The points that can be told from their neighbours.
    std::vector<Index> fringe() const
    {
        std::vector<Index> items;
        for (const Member &member : m_members) {
            if (!isSurrounded(member.cell))
                items.push_back(member.item);
        }
        return items;
    }

    /// The cells of all the others, where markers run together, as upright strips.
    QList<QRectF> core() const
    {
        QList<QRectF> strips;
        const double size = 1 / m_perPixel;
        for (int cell = m_rows; cell < (m_columns - 1) * m_rows; ++cell) {
            const int first = cell;
            while (isSurrounded(cell))
                ++cell;
            const QPoint place(first / m_rows - 1, first % m_rows - 1);
            if (cell > first)
                strips.append({m_corner + QPointF(place) * size, QSizeF(size, (cell - first) * size)});
        }
        return strips;
    }

private:
    struct Member {
        Index item;
        int cell;
    };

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
    // Copies, which the compiler can keep in registers.
    const AxisMap xMap = layout.x;
    const AxisMap yMap = layout.y;
    const Range across{layout.area.left(), layout.area.right()};
    const Range down{layout.area.top(), layout.area.bottom()};
    const double *values = points.y.data();
    for (Index i = visible.begin; i < visible.end; ++i) {
        const double x = positions[i];
        if (contains(xMap.range(), x) && !std::isnan(values[i]))
            crowd.add(std::clamp(xMap.pixel(x), across.from, across.to),
                      std::clamp(yMap.pixel(values[i]), down.from, down.to), i);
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
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawRects(crowd.core());
    painter.setBrush(color);
    painter.setRenderHint(QPainter::Antialiasing);

    const auto end = [&](double value) { return std::clamp(layout.y.pixel(value), area.top(), area.bottom()); };
    std::vector<QPointF> centres;
    for (const Index i : crowd.fringe()) {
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
