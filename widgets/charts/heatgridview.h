#pragma once

#include "models/report/plot.h"
#include "widgets/charts/figureview.h"

namespace plumbline {

/// Shows a HeatGrid. A click, or the arrow keys and Enter, picks a cell.
class HeatGridView : public FigureView {
    Q_OBJECT

public:
    explicit HeatGridView(QWidget *parent = nullptr);

    void setGrid(const HeatGrid &grid);
    const HeatGrid &grid() const { return m_grid; }
    QRect cellRect(int row, int column) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void cellClicked(int row, int column);

protected:
    QString title() const override { return m_grid.title; }
    void paintFigure(QPainter &painter, const QRectF &bounds, const QPalette &palette) const override;

    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setCursorCell(std::optional<QPoint> cell);
    QStringList readout(QPoint cell) const;

    HeatGrid m_grid;
    /// x is the column and y the row.
    std::optional<QPoint> m_cursor;
};

} // namespace plumbline
