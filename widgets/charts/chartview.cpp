#include "widgets/charts/chartstate.h"

#include "models/report/timeline.h"
#include "widgets/charts/plotpainter.h"
#include "widgets/charts/strokes.h"
#include "widgets/common/theme.h"

#include <QEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

// What a ChartView shows. chartinput.cpp has how the user moves about in it.

namespace plumbline {
namespace {

bool measuresTheSame(const Axis &a, const Axis &b)
{
    return a.title == b.title && a.scale == b.scale;
}

void paintCursorLine(QPainter &painter, const QRectF &area, double x, const QColor &color)
{
    if (contains({area.left(), area.right()}, x))
        painter.fillRect(QRectF(std::floor(x), area.top(), 1, area.height()), color);
}

void paintHighlight(QPainter &painter, const QRectF &area, double x, const QColor &color)
{
    if (!contains({area.left(), area.right()}, x))
        return;
    paintCursorLine(painter, area, x, color);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{-4.5, -5}, {4.5, -5}, {0, 2}}).translated(std::floor(x) + 0.5, area.top()));
}

void paintRubberBand(QPainter &painter, const QRectF &band, const QColor &color)
{
    painter.setPen(color);
    painter.setBrush(faded(color, 0.15));
    painter.drawRect(QRectF(band.toRect()).translated(0.5, 0.5));
}

} // namespace

ChartView::ChartView(QWidget *parent) : FigureView(parent), m_state(std::make_unique<State>())
{
    setAccessibleName(tr("Chart"));
    setAccessibleDescription(tr("Drag or turn the wheel to zoom, drag with Shift to pan, and double-click to reset. "
                                "The arrow keys move from point to point, Enter opens one, and + and - zoom."));
    setWhatsThis(accessibleDescription());

    m_state->resetButton = new QToolButton(this);
    m_state->resetButton->setObjectName("resetZoom");
    m_state->resetButton->setToolTip(tr("Or double-click, or press Home. To pan, drag with Shift or drag the axis."));
    m_state->resetButton->setCursor(Qt::ArrowCursor);
    m_state->resetButton->setFocusPolicy(Qt::NoFocus);
    m_state->resetButton->hide();
    connect(m_state->resetButton, &QToolButton::clicked, this, &ChartView::resetZoom);
}

ChartView::~ChartView() = default;

void ChartView::setPlot(Plot given)
{
    State &state = *m_state;
    state.given = std::move(given);
    const Plot plot = onTimeAxis(state.given);
    const bool keepsX = measuresTheSame(plot.x, this->plot().x);
    const bool keepsY = keepsX && measuresTheSame(plot.y, this->plot().y);
    state.plot = IndexedPlot(plot, state.plot.takeIndex());

    if (const std::optional<Pick> cursor = std::exchange(state.keyCursor, {}); cursor && keepsY) {
        const std::vector<int> layers = pickableLayers(state.plot);
        if (std::find(layers.begin(), layers.end(), cursor->layer) != layers.end())
            state.keyCursor = pickNear(state.plot, cursor->layer, cursor->x);
    }
    const Range data = dataRange();
    const bool hasLeft = state.zoom.x && (state.zoom.x->to < data.from || state.zoom.x->from > data.to);
    if (!keepsY)
        state.zoom.y.reset();
    if (hasLeft || !keepsX)
        state.zoom = {};
    redraw();
}

const Plot &ChartView::plot() const
{
    return m_state->plot.plot();
}

Range ChartView::xRange() const
{
    if (m_state->zoom.x)
        return *m_state->zoom.x;
    std::optional<double> window = m_state->followWindow;
    const double newest = m_state->plot.xExtent().to;
    if (window && !plot().x.timeline.times.empty()) {
        const Timeline &timeline = plot().x.timeline;
        const double first = timeline.placeAt(newest) - *window;
        window = first > timeline.places.front() ? std::optional(newest - timeline.timeAt(first)) : std::nullopt;
    }
    if (window > 0 && newest - *window > dataRange().from)
        return {newest - *window, newest + *window / 80};
    return dataRange();
}

Range ChartView::yRange() const
{
    return plotLayout().y.range();
}

Range ChartView::dataRange() const
{
    return m_state->plot.fittedX();
}

double ChartView::onAxis(double x) const
{
    return !plot().x.timeline.times.empty() ? plot().x.timeline.timeAt(x) : x;
}

/// The parts of one shot share a time, so the row is taken from the layer.
void ChartView::emitClicked(const Pick &pick)
{
    const auto rowOf = [&](const auto &layer) {
        if constexpr (requires { layer.x; })
            return layer.x[pick.index];
        else
            return pick.x;
    };
    const double x = !plot().x.timeline.times.empty() ? std::visit(rowOf, m_state->given.layers[pick.layer]) : pick.x;
    emit pointClicked(x, pick.y, pick.layer, pick.index);
}

bool ChartView::isZoomed() const
{
    return m_state->zoom.x || m_state->zoom.y;
}

void ChartView::setFollowWindow(std::optional<double> width)
{
    m_state->followWindow = width > 0 ? width : std::nullopt;
    redraw();
}

void ChartView::setHighlightedX(std::optional<double> x)
{
    if (std::exchange(m_state->highlightedX, x) != x && x)
        reveal(onAxis(*x));
    update();
}

void ChartView::setSelecting(bool selecting)
{
    m_state->selecting = selecting;
    m_state->selectionStart.reset();
    setCursor(selecting ? Qt::SplitHCursor : Qt::ArrowCursor);
    update();
}

QPoint ChartView::positionOf(double x, double y) const
{
    return plotLayout().pixel(onAxis(x), y).toPoint();
}

QSize ChartView::sizeHint() const
{
    return {640, 320};
}

QSize ChartView::minimumSizeHint() const
{
    return {220, 130};
}

QString ChartView::title() const
{
    return plot().title.isEmpty() ? plot().y.title : plot().title;
}

const PlotLayout &ChartView::plotLayout() const
{
    State &state = *m_state;
    if (!state.layout)
        state.layout.emplace(state.plot, Viewport{xRange(), state.zoom.y}, figureBounds(), figureFont());
    return *state.layout;
}

void ChartView::redraw()
{
    State &state = *m_state;
    state.layout.reset();
    state.isPictureCurrent = false;
    const bool offersReset = isZoomed() && !state.plot.isBlank();
    if (offersReset) {
        state.resetButton->setText(state.followWindow ? tr("Back to live") : tr("Reset zoom"));
        state.resetButton->adjustSize();
        // Beside the axis title it hides no data.
        const QRect area = plotLayout().area.toRect();
        const int top = plot().x.title.isEmpty() ? area.top() + 4 : height() - state.resetButton->height() - 1;
        state.resetButton->move(area.right() - state.resetButton->width(), top);
    }
    state.resetButton->setVisible(offersReset);
    update();
}

void ChartView::paintFigure(QPainter &painter, const QRectF &bounds, const QPalette &palette) const
{
    paintPlot(painter, bounds, m_state->plot, {xRange(), m_state->zoom.y}, palette);
}

void ChartView::addMenuActions(QMenu &menu)
{
    const double middle = plotLayout().area.center().x();
    menu.addAction(tr("Zoom &in"), Qt::Key_Plus, this, [=, this] { zoomX(0.5, middle); })->setEnabled(isZoomable());
    menu.addAction(tr("Zoom &out"), Qt::Key_Minus, this, [=, this] { zoomX(2, middle); })->setEnabled(isZoomable());
    const QString reset = m_state->followWindow ? tr("&Back to live") : tr("&Reset zoom");
    menu.addAction(reset, Qt::Key_Home, this, &ChartView::resetZoom)->setEnabled(isZoomed());
    menu.addSeparator();
}

void ChartView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_state->plot.isBlank()) {
        paintPlaceholder(painter);
    } else {
        renderPicture();
        painter.drawImage(0, 0, m_state->picture);
        paintOverlay(painter);
    }
    paintFocusFrame(painter);
}

void ChartView::renderPicture()
{
    State &state = *m_state;
    const QSize pixels = (QSizeF(size()) * devicePixelRatio() + QSizeF(0.49, 0.49)).toSize();
    if (state.picture.size() != pixels) {
        state.picture = QImage(pixels, QImage::Format_RGB32);
        state.picture.setDevicePixelRatio(devicePixelRatio());
    } else if (state.isPictureCurrent) {
        return;
    }
    if (!state.frame)
        state.frame = std::make_unique<ChartFrame>();
    const PlotLayout &layout = plotLayout();
    state.picture.fill(palette().color(QPalette::Base));
    QPainter painter(&state.picture);
    state.frame->paint(painter, layout, plot(), palette());
    paintContent(painter, layout, state.plot, palette());
    state.isPictureCurrent = true;
}

void ChartView::paintOverlay(QPainter &painter) const
{
    const State &state = *m_state;
    const PlotLayout &layout = plotLayout();
    const QRectF &area = layout.area;
    const QColor accent = inkColor(Ink::Primary, palette());
    const auto fullHeight = [&](double from, double to) {
        return QRectF(QPointF(from, area.top()), QPointF(to, area.bottom())).normalized() & area;
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (state.highlightedX)
        paintHighlight(painter, area, layout.x.pixel(onAxis(*state.highlightedX)), shade(palette(), 0.8));
    if (state.selectionStart && state.keyCursor)
        paintRubberBand(painter, fullHeight(layout.x.pixel(*state.selectionStart), layout.x.pixel(state.keyCursor->x)),
                        accent);

    if (const std::optional<Drag> &drag = state.drag; drag && drag->hasMoved) {
        const QPointF start(layout.x.pixel(drag->startX), drag->start.y());
        if (drag->kind == DragKind::ZoomBox)
            paintRubberBand(painter, QRectF(start, drag->last).normalized() & area, accent);
        else if (drag->kind != DragKind::Pan)
            paintRubberBand(painter, fullHeight(start.x(), drag->last.x()), accent);
        if (drag->kind == DragKind::Select) {
            const Range range = selection(drag->startX, layout.x.value(drag->last.x()));
            const auto text = [&](double value) { return valueText(plot().x, layout.x.range(), value); };
            paintReadout(painter, drag->last, {tr("%1 to %2").arg(text(range.from), text(range.to))});
        }
        return;
    }
    paintPick(painter);
}

void ChartView::paintPick(QPainter &painter) const
{
    const State &state = *m_state;
    const PlotLayout &layout = plotLayout();
    const bool hovers = state.pointer && layout.area.contains(*state.pointer);
    const std::optional<Pick> pick = hovers       ? pickAt(state.plot, layout, *state.pointer)
                                     : hasFocus() ? state.keyCursor
                                                  : std::nullopt;
    QStringList lines;
    QPointF anchor = state.pointer.value_or(QPointF());
    if (pick) {
        const QPointF pixel = pixelOf(state.plot, layout, *pick);
        if (!hovers && !layout.area.contains(pixel))
            return;
        if (!state.plot.isSideways() && !state.plot.isScatter())
            paintCursorLine(painter, layout.area, pixel.x(), faded(palette().color(QPalette::Text), 0.25));
        painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixel, 6, 6);
        lines = describe(state.plot, layout, *pick);
        anchor = hovers ? anchor : pixel;
    }
    if (pick || hovers)
        lines += describeRules(plot(), layout, anchor);
    if (!lines.isEmpty())
        paintReadout(painter, anchor, lines);
}

void ChartView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        redraw();
    FigureView::changeEvent(event);
}

void ChartView::resizeEvent(QResizeEvent *)
{
    redraw();
}

} // namespace plumbline
