#include "widgets/charts/plotlayout.h"

#include "widgets/charts/indexedplot.h"

#include <QFontMetricsF>

namespace plumbline {
namespace {

constexpr double gap = 6;

/// Shortens labels to the room, and returns the width of the widest.
double fitLabels(std::vector<Tick> &ticks, double room, const QFontMetricsF &metrics)
{
    double widest = 0;
    for (Tick &tick : ticks) {
        tick.label = metrics.elidedText(tick.label, Qt::ElideMiddle, room);
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return widest;
}

} // namespace

QFont boldFont(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

PlotLayout::PlotLayout(const IndexedPlot &indexed, const Viewport &viewport, const QRectF &bounds,
                       const QFont &textFont)
    : font(textFont)
{
    const Plot &plot = indexed.plot();
    const QFontMetricsF metrics(font);
    const double line = std::ceil(metrics.height());
    const Range xRange = viewport.x ? *viewport.x : indexed.fittedX();
    const Range yRange = viewport.y ? *viewport.y : indexed.fittedY(xRange);

    QRectF free = bounds;
    placeHeader(plot, viewport.legendUnderTitle, free);
    const double top = std::round(free.top() + gap);
    const double xTitleHeight = plot.x.title.isEmpty() ? 0 : line + 2;
    const double bottom = std::max(std::round(free.bottom() - xTitleHeight - line - tickLabelGap), top + 1);

    yTicks = ticksFor(plot.y, yRange, Along::Y, bottom - top, metrics);
    // A least width keeps the frame still while labels change under a moving chart.
    const double labelWidth = std::max(fitLabels(yTicks, bounds.width() * 0.42, metrics), 2 * line);
    const double leftMargin = (plot.y.title.isEmpty() ? 0 : line + gap) + labelWidth + tickLabelGap;
    const double left = std::round(bounds.left() + leftMargin);
    const double right = std::max(std::round(bounds.right() - gap), left + 1);
    area = QRectF(QPointF(left, top), QPointF(right, bottom));

    x = AxisMap(xRange, plot.x.scale, left, right);
    y = indexed.isSideways() ? AxisMap(yRange, plot.y.scale, top, bottom) : AxisMap(yRange, plot.y.scale, bottom, top);
    xTicks = ticksFor(plot.x, xRange, Along::X, area.width(), metrics);
    std::erase_if(xTicks, [&](const Tick &tick) {
        const double half = metrics.horizontalAdvance(tick.label) / 2;
        return !contains({bounds.left() + half, bounds.right() - half}, x.pixel(tick.value));
    });
    xTitle = QRectF(left, bounds.bottom() - line, area.width(), line);
    const double overhang = std::min(top - bounds.top(), line);
    yTitle = QRectF(bounds.left(), top, line, area.height()).adjusted(0, -overhang, 0, overhang);
}

/// The legend goes beside the title if there is room, and else under it.
void PlotLayout::placeHeader(const Plot &plot, bool legendUnderTitle, QRectF &free)
{
    const QFontMetricsF metrics(font);
    const double rowHeight = std::ceil(metrics.height()) + 2;
    legend = Legend(plot, free.width() - gap, metrics);
    const double titleWidth = QFontMetricsF(boldFont(font)).horizontalAdvance(plot.title);
    const bool shareRow =
        plot.title.isEmpty() || (!legendUnderTitle && titleWidth + 4 * gap + legend.size().width() <= free.width());
    if (!plot.title.isEmpty())
        title = QRectF(free.topLeft(), QSizeF(free.width(), rowHeight));
    legendCorner = shareRow ? free.topRight() - QPointF(legend.size().width() + gap, 0) : title.bottomLeft();
    free.setTop(std::max(free.top() + title.height(),
                         legendCorner.y() + std::max(legend.size().height(), legendUnderTitle ? rowHeight : 0)));
}

} // namespace plumbline
