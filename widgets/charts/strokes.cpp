#include "widgets/charts/strokes.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace plumbline {
namespace {

void paintShape(QPainter &painter, QPointF centre, Marker marker, double r)
{
    switch (marker) {
    case Marker::Dot:
    case Marker::Ring:
        return painter.drawEllipse(centre, r, r);
    case Marker::Cross:
        painter.drawLine(centre + QPointF(-r, -r) * 0.9, centre + QPointF(r, r) * 0.9);
        return painter.drawLine(centre + QPointF(-r, r) * 0.9, centre + QPointF(r, -r) * 0.9);
    case Marker::Triangle:
        return painter.drawPolygon(
            QPolygonF({{0, -1.3 * r}, {1.2 * r, 0.85 * r}, {-1.2 * r, 0.85 * r}}).translated(centre));
    case Marker::Square:
        return painter.drawRect(QRectF(centre - QPointF(r, r) * 0.9, centre + QPointF(r, r) * 0.9));
    case Marker::Diamond:
        return painter.drawPolygon(
            QPolygonF({{0, -1.3 * r}, {1.3 * r, 0}, {0, 1.3 * r}, {-1.3 * r, 0}}).translated(centre));
    }
}

void paintShapes(QPainter &painter, std::span<const QPointF> centres, Marker marker, double radius, const QColor &color)
{
    const bool isOutline = marker == Marker::Ring || marker == Marker::Cross;
    painter.setPen(isOutline ? QPen(color, radius * 0.42, Qt::SolidLine, Qt::RoundCap) : QPen(Qt::NoPen));
    painter.setBrush(isOutline ? QBrush() : QBrush(color));
    for (const QPointF centre : centres)
        paintShape(painter, centre, marker, radius);
}

} // namespace

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(float(opacity));
    return color;
}

QPen strokePen(const QColor &color, Stroke stroke, double width)
{
    QPen pen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (stroke == Stroke::Dashed)
        pen.setDashPattern({6 / width, 4 / width});
    else if (stroke == Stroke::Dotted)
        pen.setDashPattern({1.5 / width, 2.5 / width});
    return pen;
}

bool isRaster(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

double markerRadius(const Points &points)
{
    return points.prominent ? 4 : 2.6;
}

void paintMarkers(QPainter &painter, std::span<const QPointF> centres, Marker marker, double radius,
                  const QColor &color)
{
    if (centres.size() < 200 || !isRaster(painter))
        return paintShapes(painter, centres, marker, radius, color);

    // Stamping one small picture is twenty times quicker than filling each shape.
    const QTransform toDevice = painter.deviceTransform();
    const int half = int(std::ceil(1.4 * radius * toDevice.m11()));
    QImage stamp(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
    stamp.fill(Qt::transparent);
    {
        QPainter stampPainter(&stamp);
        stampPainter.setRenderHint(QPainter::Antialiasing);
        const QPointF centre(half + 0.5, half + 0.5);
        paintShapes(stampPainter, {&centre, 1}, marker, radius * toDevice.m11(), color);
    }
    painter.save();
    painter.setWorldTransform(toDevice.inverted(), true);
    for (const QPointF centre : centres) {
        const QPointF at = toDevice.map(centre);
        painter.drawImage(QPointF(std::floor(at.x()) - half, std::floor(at.y()) - half), stamp);
    }
    painter.restore();
}

} // namespace plumbline
