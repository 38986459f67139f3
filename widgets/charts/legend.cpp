#include "widgets/charts/legend.h"

#include "widgets/charts/strokes.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace plumbline {
namespace {

constexpr double sampleWidth = 18;
constexpr double labelIndent = sampleWidth + 5;
constexpr double entryGap = 14;

/// Draws a layer's sample about the origin.
struct Sample {
    QPainter &painter;
    QColor color;

    void operator()(const Line &line) const { stroke(line.stroke, {sampleWidth / 2, 0}); }
    void operator()(const Rules &rules) const
    {
        stroke(rules.stroke, rules.axis == Along::Y ? QPointF(sampleWidth / 2, 0) : QPointF(0, 7));
    }
    void operator()(const Points &points) const
    {
        const QPointF origin;
        paintMarkers(painter, {&origin, 1}, points.marker, std::max(markerRadius(points), 3.0), color);
    }
    void operator()(const Band &) const { patch(bandOpacity); }
    void operator()(const Bars &) const { patch(barOpacity); }
    void operator()(const Zones &) const { patch(zoneOpacity); }

    void stroke(Stroke style, QPointF half) const
    {
        painter.setPen(strokePen(color, style, 1.6));
        painter.drawLine(-half, half);
    }
    void patch(double opacity) const
    {
        painter.setPen(QPen(faded(color, std::min(opacity + 0.25, 1.0)), 1));
        painter.setBrush(faded(color, opacity));
        painter.drawRect(QRectF(-7.5, -4.5, 15, 9));
    }
};

} // namespace

QString layerName(const Layer &layer)
{
    return std::visit([](const auto &content) { return content.name; }, layer);
}

Legend::Legend(const Plot &plot, double width, const QFontMetricsF &metrics)
{
    const double rowHeight = std::ceil(metrics.height()) + 2;
    QPointF next;
    for (const Layer &layer : plot.layers) {
        const QString name = layerName(layer);
        const auto isListed = [&](const Entry &entry) { return entry.name == name; };
        if (name.isEmpty() || std::any_of(m_entries.begin(), m_entries.end(), isListed))
            continue;
        const QString label = metrics.elidedText(name.simplified(), Qt::ElideMiddle, width - labelIndent);
        const QSizeF size(std::ceil(labelIndent + metrics.horizontalAdvance(label)), rowHeight);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + rowHeight};
        m_entries.push_back({name, label, {next, size}});
        m_size = m_size.expandedTo({next.x() + size.width(), next.y() + rowHeight});
        next.rx() += size.width() + entryGap;
    }
}

void Legend::paint(QPainter &painter, QPointF corner, const Plot &plot, const QPalette &palette) const
{
    for (const Entry &entry : m_entries) {
        const QRectF bounds = entry.bounds.translated(corner);
        painter.save();
        painter.translate(std::round(bounds.left() + sampleWidth / 2), std::round(bounds.center().y()));
        for (const Layer &layer : plot.layers) {
            if (layerName(layer) == entry.name)
                std::visit([&](const auto &content) { Sample{painter, inkColor(content.ink, palette)}(content); },
                           layer);
        }
        painter.restore();
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(bounds.adjusted(labelIndent, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, entry.label);
    }
}

} // namespace plumbline
