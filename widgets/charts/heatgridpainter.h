#pragma once

#include "models/report/plot.h"

#include <QFont>
#include <QRectF>

class QPainter;
class QPalette;

namespace plumbline {

/// Where the cells and labels of a heat grid go within a rectangle.
struct HeatGridLayout {
    HeatGridLayout(const HeatGrid &grid, const QRectF &bounds, const QFont &font);

    QRectF cell(int row, int column) const;
    /// x is the column and y the row.
    std::optional<QPoint> cellAt(QPointF point) const;

    int rows = 0;
    int columns = 0;
    QRectF cells;
    QRectF title;
    QRectF rowTitle;
    QRectF columnTitle;
    double rowNameWidth = 0;
    double columnNameHeight = 0;
    bool uprightColumnNames = false;
};

bool isBlank(const HeatGrid &grid);
/// Missing where the grid has too few values.
double cellValue(const HeatGrid &grid, int row, int column);

/// In the painter's font, on any thread.
void paintHeatGrid(QPainter &painter, const QRectF &bounds, const HeatGrid &grid, const QPalette &palette);

} // namespace plumbline
