#include "widgets/charts/layerpainter.h"

#include "widgets/charts/strokes.h"

#include <QPainter>

// Bars, rules and zones.

namespace plumbline {
namespace {

Range pixelSpan(const QRectF &area, Along axis)
{
    return axis == Along::X ? Range{area.left(), area.right()} : Range{area.top(), area.bottom()};
}

QRectF stripAcross(const QRectF &area, Along axis, Range pixels)
{
    const double size = pixels.to - pixels.from;
    return axis == Along::X ? QRectF(pixels.from, area.top(), size, area.height())
                            : QRectF(area.left(), pixels.from, area.width(), size);
}

} // namespace

QRectF barRect(const Bars &bars, double position, double length, const PlotLayout &layout, bool sideways)
{
    const double half = bars.width / 2;
    const QRectF rect = sideways ? QRectF(layout.pixel(0, position - half), layout.pixel(length, position + half))
                                 : QRectF(layout.pixel(position - half, 0), layout.pixel(position + half, length));
    return rect.normalized();
}

void LayerPainter::operator()(const Bars &bars) const
{
    constexpr double thickestSideways = 26;
    for (Index i = 0; i < index.x.size(); ++i) {
        if (std::isnan(index.x[i]) || std::isnan(bars.lengths[i]))
            continue;
        QRectF rect = barRect(bars, index.x[i], bars.lengths[i], layout, sideways);
        // Wide bars stand a hair apart, and the thinnest still show.
        const double inset = sideways ? std::max(rect.height() - thickestSideways, 0.0) / 2
                                      : std::min(rect.width() > 5 ? 0.5 : 0, (rect.width() - 1) / 2);
        rect = sideways ? rect.adjusted(0, inset, 0, -inset) : rect.adjusted(inset, 0, -inset, 0);
        if (rect.intersects(layout.area))
            painter.fillRect(rect & layout.area, faded(color, barOpacity));
    }
}

void LayerPainter::operator()(const Rules &rules) const
{
    const AxisMap &map = rules.axis == Along::X ? layout.x : layout.y;
    const Range span = pixelSpan(layout.area, rules.axis);
    std::vector<bool> drawn(std::size_t(map.length()) + 2);
    QList<QLineF> lines;
    for (const double value : rules.at) {
        const double pixel = map.pixel(value);
        if (!contains(span, pixel) || drawn[std::size_t(pixel - span.from)])
            continue;
        drawn[std::size_t(pixel - span.from)] = true;
        const double crisp = isRaster(painter) ? std::min(std::floor(pixel), span.to - 1) + 0.5 : pixel;
        const QRectF strip = stripAcross(layout.area, rules.axis, {crisp, crisp});
        lines.append({strip.topLeft(), strip.bottomRight()});
    }
    const bool areMany = lines.size() > 30;
    painter.setPen(strokePen(faded(color, areMany ? 0.4 : 1), rules.stroke, lines.size() > 4 ? 1 : 1.3));
    painter.drawLines(lines);
}

void LayerPainter::operator()(const Zones &zones) const
{
    const AxisMap &map = zones.axis == Along::X ? layout.x : layout.y;
    const Range span = pixelSpan(layout.area, zones.axis);
    // Zones that touch are filled as one, or a crowd of them would darken.
    std::vector<Range> strips;
    for (Index i = 0; i < std::min(zones.from.size(), zones.to.size()); ++i) {
        const double from = map.pixel(zones.from[i]);
        const double to = map.pixel(zones.to[i]);
        if (std::isnan(from) || std::isnan(to) || std::max(from, to) < span.from || std::min(from, to) > span.to)
            continue;
        const Range strip{std::max(std::floor(std::min(from, to)), span.from),
                          std::min(std::floor(std::max(from, to)) + 1, span.to)};
        if (!strips.empty() && contains(strips.back(), strip.from))
            strips.back() = united(strips.back(), strip);
        else
            strips.push_back(strip);
    }
    for (const Range strip : strips)
        painter.fillRect(stripAcross(layout.area, zones.axis, strip), faded(color, zoneOpacity));
}

} // namespace plumbline
