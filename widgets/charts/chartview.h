#pragma once

#include "models/report/plot.h"
#include "widgets/charts/figureview.h"

#include <memory>

namespace plumbline {

struct Drag;
struct Pick;
struct PlotLayout;

/// Shows a Plot, with zoom, pan, a read-out and export. The y axis fits what is in view, unless it has a range.
/// Where rows are drawn against time, plot() and the ranges are in time, and all else is in rows.
class ChartView : public FigureView {
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);
    ~ChartView() override;

    /// Cheap enough for every frame. Keeps the zoom, unless the x axis has changed or the data has left the view.
    void setPlot(Plot given);
    const Plot &plot() const;

    Range xRange() const;
    Range yRange() const;
    /// Zooms as the user would.
    void setXRange(Range range);
    /// Shows everything or, with a follow window, the newest data.
    void resetZoom();
    bool isZoomed() const;

    /// Shows this much of x up to the newest data, and moves on with it except while the user looks back.
    void setFollowWindow(std::optional<double> width);

    /// Draws a cursor at x, such as the table's current row, and pans to it when it changes.
    void setHighlightedX(std::optional<double> x);
    /// While on, dragging (or Enter at each end) gives rangeSelected instead of zooming.
    void setSelecting(bool selecting);

    /// Where a value lies in the widget.
    QPoint positionOf(double x, double y) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// `layer` counts in Plot::layers and `index` within that layer. For a bar, x is its position and y its length.
    void pointClicked(double x, double y, int layer, qint64 index);
    /// from <= to, within the data; whole numbers on a Whole axis.
    void rangeSelected(double from, double to);
    /// The user, or setXRange() or resetZoom(), has changed what is in view.
    void zoomChanged();

protected:
    QString title() const override;
    void paintFigure(QPainter &painter, const QRectF &bounds, const QPalette &palette) const override;
    void addMenuActions(QMenu &menu) override;

    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct State;

    const PlotLayout &plotLayout() const;
    Range dataRange() const;
    /// From the x of the plot as it was set to that of the axis.
    double onAxis(double x) const;
    void emitClicked(const Pick &pick);
    void emitSelected(Range range);
    bool isZoomable() const;
    void setZoom(std::optional<Range> x, std::optional<Range> y);
    void zoomX(double factor, double pixel);
    void panBy(QPointF pixels);
    void reveal(double x);
    void stepCursor(Index points, int layers);
    void activateCursor();
    Range selection(double from, double to) const;
    void finishDrag(const Drag &drag);
    bool handleKey(int key, bool withControl);
    void redraw();
    void renderPicture();
    void paintOverlay(QPainter &painter) const;
    void paintPick(QPainter &painter) const;

    std::unique_ptr<State> m_state;
};

} // namespace plumbline
