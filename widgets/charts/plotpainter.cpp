#include "widgets/charts/plotpainter.h"

#include "widgets/charts/layerpainter.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QPalette>

namespace plumbline {
namespace {

/// What ChartFrame draws in the window.
void paintAxes(QPainter &painter, const PlotLayout &layout, const Plot &plot, const QPalette &palette)
{
    const QRectF &area = layout.area;
    const QPen gridPen(shade(palette, gridShade), 0.8);
    const QPen labelPen(shade(palette, labelShade));
    const auto paintTick = [&](const Axis &axis, const QLineF &line, QPointF anchor, int alignment, const Tick &tick) {
        painter.setPen(gridPen);
        if (axis.categories.isEmpty())
            painter.drawLine(line);
        painter.setPen(labelPen);
        painter.drawText(QRectF(anchor, QSizeF(0, 0)), alignment | Qt::TextDontClip, tick.label);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(layout.font);
    for (const Tick &tick : layout.xTicks) {
        const double x = layout.x.pixel(tick.value);
        paintTick(plot.x, {x, area.top(), x, area.bottom()}, {x, area.bottom() + tickLabelGap / 2}, Qt::AlignHCenter,
                  tick);
    }
    for (const Tick &tick : layout.yTicks) {
        const double y = layout.y.pixel(tick.value);
        paintTick(plot.y, {area.left(), y, area.right(), y}, {area.left() - tickLabelGap, y},
                  Qt::AlignRight | Qt::AlignVCenter, tick);
    }
    painter.setPen(QPen(shade(palette, axisShade), 0.8));
    painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
    painter.restore();
}

} // namespace

void paintPlot(QPainter &painter, const QRectF &bounds, const IndexedPlot &indexed, const Viewport &viewport,
               const QPalette &palette)
{
    const PlotLayout layout(indexed, viewport, bounds, painter.font());
    paintAxes(painter, layout, indexed.plot(), palette);
    paintContent(painter, layout, indexed, palette);
}

void paintContent(QPainter &painter, const PlotLayout &layout, const IndexedPlot &indexed, const QPalette &palette)
{
    const Plot &plot = indexed.plot();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(QPalette::Text));
    painter.setFont(boldFont(layout.font));
    paintLabel(painter, layout.title, Qt::AlignLeft, plot.title);
    painter.setFont(layout.font);
    painter.setPen(shade(palette, labelShade));
    paintLabel(painter, layout.xTitle, Qt::AlignHCenter, plot.x.title);
    paintUprightLabel(painter, layout.yTitle, Qt::AlignHCenter, plot.y.title);
    layout.legend.paint(painter, layout.legendCorner, plot, palette);

    for (int layer = 0; layer < indexed.layerCount(); ++layer) {
        painter.setClipRect(layout.area.toRect());
        painter.setRenderHint(QPainter::Antialiasing);
        const auto paintLayer = [&](const auto &content) {
            const QColor color = inkColor(content.ink, palette);
            LayerPainter{painter, layout, indexed.index(layer), color, indexed.isSideways()}(content);
        };
        std::visit(paintLayer, plot.layers[layer]);
    }
    painter.restore();
}

void paintLabel(QPainter &painter, const QRectF &rect, Qt::Alignment alignment, const QString &text)
{
    const QString fitting = QFontMetricsF(painter.font()).elidedText(text.simplified(), Qt::ElideMiddle, rect.width());
    painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip, fitting);
}

void paintUprightLabel(QPainter &painter, const QRectF &rect, Qt::Alignment alignment, const QString &text)
{
    painter.save();
    painter.translate(rect.bottomLeft());
    painter.rotate(-90);
    paintLabel(painter, {0, 0, rect.height(), rect.width()}, alignment, text);
    painter.restore();
}

QColor shade(const QPalette &palette, double strength)
{
    return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), strength);
}

} // namespace plumbline
