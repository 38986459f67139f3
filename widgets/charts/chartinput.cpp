#include "widgets/charts/chartstate.h"

#include <QApplication>
#include <QWheelEvent>

// How the user moves about in a ChartView.

namespace plumbline {
namespace {

bool canBeShown(Range range, const Axis &axis)
{
    const double size = std::max(std::abs(range.from), std::abs(range.to));
    const double least = axis.scale == Scale::Whole || !axis.categories.isEmpty() ? 2 : 1e-290;
    const bool isPositive = axis.scale != Scale::Logarithmic || range.from > 0;
    return range.to - range.from >= std::max(least, size * 1e-11) && size <= 2e300 && isPositive;
}

/// Slides the range back inside the limits, and cuts what still sticks out.
Range confined(Range range, Range limits, Scale scale)
{
    const AxisMap map(range, scale, 0, 1);
    if (range.from < limits.from)
        range = {limits.from, map.value(map.pixel(limits.from) + 1)};
    else if (range.to > limits.to)
        range = {map.value(map.pixel(limits.to) - 1), limits.to};
    return {std::max(range.from, limits.from), std::min(range.to, limits.to)};
}

} // namespace

void ChartView::setXRange(Range range)
{
    if (!canBeShown(range, plot().x))
        return;
    const Range data = dataRange();
    range = confined(range, data, plot().x.scale);
    const bool showsAll = range == data && !m_state->followWindow;
    if (canBeShown(range, plot().x))
        setZoom(showsAll ? std::nullopt : std::optional(range), showsAll ? std::nullopt : m_state->zoom.y);
}

void ChartView::resetZoom()
{
    setZoom({}, {});
}

bool ChartView::isZoomable() const
{
    return !m_state->plot.isBlank() && !m_state->plot.isSideways();
}

void ChartView::setZoom(std::optional<Range> x, std::optional<Range> y)
{
    m_state->zoom = {x, y};
    redraw();
    emit zoomChanged();
}

void ChartView::zoomX(double factor, double pixel)
{
    setXRange(plotLayout().x.scaled(factor, pixel));
}

void ChartView::panBy(QPointF pixels)
{
    if (const Range y = plotLayout().y.dragged(pixels.y()); m_state->zoom.y && canBeShown(y, plot().y))
        setZoom(m_state->zoom.x, y);
    if (xRange() != dataRange())
        setXRange(plotLayout().x.dragged(pixels.x()));
}

void ChartView::reveal(double x)
{
    if (!isZoomable() || contains(xRange(), x) || !contains(dataRange(), x))
        return;
    const AxisMap map(xRange(), plot().x.scale, 0, 1);
    const double half = (xRange().to - xRange().from) / 2;
    const bool isLogarithmic = plot().x.scale == Scale::Logarithmic;
    setXRange(isLogarithmic ? map.dragged(0.5 - map.pixel(x)) : Range{x - half, x + half});
}

Range ChartView::selection(double from, double to) const
{
    const Range data = m_state->plot.xExtent();
    const auto snapped = [&](double x) {
        return std::max(std::min(plot().x.scale == Scale::Whole ? std::round(x) : x, data.to), data.from);
    };
    return {snapped(std::min(from, to)), snapped(std::max(from, to))};
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    if (m_state->plot.isBlank() || (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton))
        return;
    const QPointF at = event->position();
    DragKind kind = DragKind::ZoomX;
    if (event->button() == Qt::MiddleButton || event->modifiers() & Qt::ShiftModifier ||
        at.y() > plotLayout().area.bottom())
        kind = DragKind::Pan;
    else if (m_state->selecting)
        kind = DragKind::Select;
    else if (event->modifiers() & Qt::ControlModifier || m_state->plot.isScatter())
        kind = DragKind::ZoomBox;
    m_state->drag = Drag{kind, at, at, false, plotLayout().x.value(at.x())};
}

void ChartView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF at = event->position();
    m_state->pointer = at;
    if (std::optional<Drag> &drag = m_state->drag; drag && isZoomable()) {
        drag->hasMoved |= (at - drag->start).manhattanLength() >= QApplication::startDragDistance();
        const QPointF moved = drag->hasMoved ? at - std::exchange(drag->last, at) : QPointF();
        if (drag->kind == DragKind::Pan && drag->hasMoved)
            panBy(moved);
    }
    update();
}

void ChartView::mouseReleaseEvent(QMouseEvent *event)
{
    std::optional<Drag> drag = std::exchange(m_state->drag, {});
    update();
    if (!drag)
        return;
    drag->last = event->position();
    if (isZoomable() &&
        (drag->hasMoved || (drag->last - drag->start).manhattanLength() >= QApplication::startDragDistance()))
        return finishDrag(*drag);
    if (event->button() != Qt::LeftButton || !plotLayout().area.adjusted(-6, -6, 6, 6).contains(drag->last))
        return;
    if (const std::optional<Pick> pick = pickAt(m_state->plot, plotLayout(), drag->last))
        emitClicked(*pick);
}

void ChartView::emitSelected(Range range)
{
    if (!plot().x.timeline.times.empty())
        range = {std::round(plot().x.timeline.placeAt(range.from)), std::round(plot().x.timeline.placeAt(range.to))};
    emit rangeSelected(range.from, range.to);
}

void ChartView::finishDrag(const Drag &drag)
{
    const PlotLayout layout = plotLayout();
    const double endX = layout.x.value(std::clamp(drag.last.x(), layout.area.left(), layout.area.right()));
    if (drag.kind == DragKind::Select) {
        emitSelected(selection(drag.startX, endX));
        return;
    }
    const auto isMeant = [](double pixels) { return std::abs(pixels) >= 4; };
    if (drag.kind != DragKind::Pan && isMeant(drag.last.x() - drag.start.x()))
        setXRange({std::min(drag.startX, endX), std::max(drag.startX, endX)});
    const Range y = layout.y.between(drag.start.y(), drag.last.y());
    if (drag.kind == DragKind::ZoomBox && isMeant(drag.last.y() - drag.start.y()) && canBeShown(y, plot().y))
        setZoom(m_state->zoom.x, y);
}

void ChartView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        resetZoom();
}

void ChartView::leaveEvent(QEvent *)
{
    m_state->pointer.reset();
    update();
}

void ChartView::wheelEvent(QWheelEvent *event)
{
    if (!isZoomable() || !plotLayout().area.contains(event->position()))
        return event->ignore();
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    const double factor = std::pow(0.8, notches.y());
    const Range y = plotLayout().y.scaled(factor, event->position().y());
    if (event->modifiers() & Qt::ShiftModifier || std::abs(notches.x()) > std::abs(notches.y()))
        panBy({(notches.x() + notches.y()) * plotLayout().area.width() / 10, 0});
    else if (!(event->modifiers() & Qt::ControlModifier))
        zoomX(factor, event->position().x());
    else if (canBeShown(y, plot().y))
        setZoom(m_state->zoom.x, y);
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    if (m_state->plot.isBlank() || !handleKey(event->key(), event->modifiers() & Qt::ControlModifier))
        return FigureView::keyPressEvent(event);
    m_state->pointer.reset();
    update();
}

bool ChartView::handleKey(int key, bool withControl)
{
    const QRectF area = plotLayout().area;
    const std::optional<Pick> cursor = m_state->keyCursor;
    const bool seesCursor = cursor && contains(xRange(), cursor->x);
    const Index visible = cursor ? m_state->plot.index(cursor->layer).x.within(xRange()).size() : 0;
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        stepCursor((key == Qt::Key_Left ? -1 : 1) * (withControl ? std::max<Index>(visible / 20, 1) : 1), 0);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (m_state->plot.isSideways())
            stepCursor(key == Qt::Key_Up ? -1 : 1, 0);
        else
            stepCursor(0, key == Qt::Key_Up ? -1 : 1);
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        if (!withControl)
            panBy({(key == Qt::Key_PageUp ? 0.5 : -0.5) * area.width(), 0});
        return !withControl;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        if (isZoomable())
            zoomX(key == Qt::Key_Minus ? 2 : 0.5, seesCursor ? plotLayout().x.pixel(cursor->x) : area.center().x());
        return true;
    case Qt::Key_Home:
    case Qt::Key_End:
    case Qt::Key_0:
        resetZoom();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        activateCursor();
        return cursor.has_value();
    case Qt::Key_Escape: {
        const bool wasBusy = m_state->drag || m_state->selectionStart || cursor;
        m_state->drag.reset();
        m_state->selectionStart.reset();
        m_state->keyCursor.reset();
        return wasBusy;
    }
    default:
        return false;
    }
}

void ChartView::stepCursor(Index points, int layers)
{
    const IndexedPlot &indexed = m_state->plot;
    const std::vector<int> pickable = pickableLayers(indexed);
    std::optional<Pick> &cursor = m_state->keyCursor;
    if (pickable.empty())
        return;
    if (!cursor || (!indexed.isSideways() && !contains(xRange(), cursor->x))) {
        const double edge = indexed.isSideways() ? 1 : points < 0 ? xRange().to : xRange().from;
        const bool seesHighlight = m_state->highlightedX && contains(xRange(), onAxis(*m_state->highlightedX));
        cursor = pickNear(indexed, cursor ? cursor->layer : pickable.front(),
                          seesHighlight ? onAxis(*m_state->highlightedX) : edge);
    } else if (layers == 0) {
        cursor = stepped(indexed, *cursor, points);
    } else {
        const Index current = std::find(pickable.begin(), pickable.end(), cursor->layer) - pickable.begin();
        cursor =
            pickNear(indexed, pickable[(current + layers + std::ssize(pickable)) % std::ssize(pickable)], cursor->x);
    }
    if (cursor)
        reveal(cursor->x);
}

void ChartView::activateCursor()
{
    const std::optional<Pick> cursor = m_state->keyCursor;
    if (!cursor)
        return;
    if (!m_state->selecting) {
        emitClicked(*cursor);
    } else if (const std::optional<double> start = std::exchange(m_state->selectionStart, {})) {
        emitSelected(selection(*start, cursor->x));
    } else {
        m_state->selectionStart = cursor->x;
    }
}

} // namespace plumbline
