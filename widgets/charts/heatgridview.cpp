#include "widgets/charts/heatgridview.h"

#include "models/core/format.h"
#include "widgets/charts/heatgridpainter.h"

#include <QKeyEvent>
#include <QPainter>

namespace plumbline {

HeatGridView::HeatGridView(QWidget *parent) : FigureView(parent)
{
    setAccessibleName(tr("Grid of values"));
    setAccessibleDescription(tr("Click a cell, or move to it with the arrow keys and press Enter."));
    setWhatsThis(accessibleDescription());
}

void HeatGridView::setGrid(const HeatGrid &grid)
{
    if (grid.rowNames != m_grid.rowNames || grid.columnNames != m_grid.columnNames)
        m_cursor.reset();
    m_grid = grid;
    update();
}

QRect HeatGridView::cellRect(int row, int column) const
{
    return HeatGridLayout(m_grid, figureBounds(), figureFont()).cell(row, column).toRect();
}

QSize HeatGridView::sizeHint() const
{
    return {420, 320};
}

QSize HeatGridView::minimumSizeHint() const
{
    return {200, 140};
}

void HeatGridView::paintFigure(QPainter &painter, const QRectF &bounds, const QPalette &palette) const
{
    paintHeatGrid(painter, bounds, m_grid, palette);
}

void HeatGridView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (isBlank(m_grid)) {
        paintPlaceholder(painter);
    } else {
        painter.fillRect(rect(), palette().base());
        painter.setFont(figureFont());
        paintFigure(painter, figureBounds(), palette());
    }
    if (m_cursor && (hasFocus() || underMouse())) {
        const QRect cell = cellRect(m_cursor->y(), m_cursor->x());
        painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cell.adjusted(0, 0, -1, -1));
        paintReadout(painter, cell.bottomRight() - QPoint(10, 10), readout(*m_cursor));
    }
    paintFocusFrame(painter);
}

void HeatGridView::mouseMoveEvent(QMouseEvent *event)
{
    setCursorCell(HeatGridLayout(m_grid, figureBounds(), figureFont()).cellAt(event->position()));
}

void HeatGridView::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    if (m_cursor && event->button() == Qt::LeftButton)
        emit cellClicked(m_cursor->y(), m_cursor->x());
}

void HeatGridView::leaveEvent(QEvent *)
{
    setCursorCell({});
}

void HeatGridView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (!step.isNull() && !isBlank(m_grid)) {
        const QPoint next = m_cursor ? *m_cursor + step : QPoint();
        setCursorCell(QPoint(std::clamp(next.x(), 0, int(m_grid.columnNames.size()) - 1),
                             std::clamp(next.y(), 0, int(m_grid.rowNames.size()) - 1)));
    } else if (m_cursor && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        emit cellClicked(m_cursor->y(), m_cursor->x());
    } else {
        FigureView::keyPressEvent(event);
    }
}

void HeatGridView::setCursorCell(std::optional<QPoint> cell)
{
    if (std::exchange(m_cursor, cell) != cell)
        update();
}

QStringList HeatGridView::readout(QPoint cell) const
{
    const auto named = [](const QString &title, const QString &name) {
        return title.isEmpty() ? name : tr("%1: %2").arg(title, name);
    };
    return {formatFixed(cellValue(m_grid, cell.y(), cell.x()), m_grid.decimals),
            named(m_grid.rowTitle, m_grid.rowNames[cell.y()]), named(m_grid.columnTitle, m_grid.columnNames[cell.x()])};
}

} // namespace plumbline
