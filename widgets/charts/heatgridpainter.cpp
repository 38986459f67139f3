#include "widgets/charts/heatgridpainter.h"

#include "models/core/format.h"
#include "widgets/charts/plotpainter.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QPalette>

namespace plumbline {
namespace {

constexpr double gap = 6;

double widest(const QStringList &texts, const QFontMetricsF &metrics)
{
    double width = 0;
    for (const QString &text : texts)
        width = std::max(width, metrics.horizontalAdvance(text));
    return std::ceil(width) + 1;
}

QColor cellColor(double value, Range scale, const QPalette &palette)
{
    if (std::isnan(value))
        return palette.color(QPalette::Base);
    const bool hasSigns = scale.from < 0 && scale.to > 0;
    const double fraction =
        hasSigns ? value / (value < 0 ? scale.from : scale.to) : (value - scale.from) / (scale.to - scale.from);
    const QColor darkest = inkColor(hasSigns && value < 0 ? Ink::Warning : Ink::Primary, palette);
    return blend(darkest, shade(palette, 0.04), fraction > 0 ? std::min(fraction, 1.0) : 0);
}

void paintCells(QPainter &painter, const HeatGridLayout &layout, const HeatGrid &grid, const QPalette &palette)
{
    const QFontMetricsF metrics(painter.font());
    const QSizeF size = layout.cell(0, 0).size();
    const auto fits = [&](double value) {
        return metrics.horizontalAdvance(formatFixed(value, grid.decimals)) < size.width() - 2;
    };
    const bool showsNumbers =
        size.height() >= metrics.ascent() && std::all_of(grid.values.begin(), grid.values.end(), fits);
    const double inset = std::min(size.width(), size.height()) > 8 ? 0.5 : 0;
    for (int row = 0; row < layout.rows; ++row) {
        for (int column = 0; column < layout.columns; ++column) {
            const double value = cellValue(grid, row, column);
            const QColor color = cellColor(value, grid.scale, palette);
            painter.fillRect(layout.cell(row, column).adjusted(inset, inset, -inset, -inset), color);
            if (!showsNumbers)
                continue;
            const QColor contrasting = qGray(color.rgb()) < 135 ? QColor(Qt::white) : QColor(0x12, 0x17, 0x1f);
            painter.setPen(value == 0 ? blend(color, contrasting, 0.5) : contrasting);
            painter.drawText(layout.cell(row, column), Qt::AlignCenter | Qt::TextDontClip,
                             formatFixed(value, grid.decimals));
        }
    }
    if (grid.marked && *grid.marked >= 0 && *grid.marked < Index(layout.rows) * layout.columns) {
        painter.setPen(QPen(palette.color(QPalette::Text), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(layout.cell(int(*grid.marked / layout.columns), int(*grid.marked % layout.columns)));
    }
}

void paintNames(QPainter &painter, const HeatGridLayout &layout, const HeatGrid &grid)
{
    const double line = QFontMetricsF(painter.font()).ascent();
    const QSizeF size = layout.cell(0, 0).size();
    const auto every = [&](double room) { return int(std::ceil(line / std::max(room, 0.1))); };
    for (int row = 0; row < layout.rows; row += every(size.height())) {
        const QRectF cell = layout.cell(row, 0);
        const QRectF place(cell.left() - gap - layout.rowNameWidth, cell.top(), layout.rowNameWidth, cell.height());
        paintLabel(painter, place, Qt::AlignRight, grid.rowNames[row]);
    }
    for (int column = 0; column < layout.columns; column += every(size.width())) {
        const QRectF cell = layout.cell(0, column);
        const QRectF place(cell.left(), layout.cells.bottom() + gap / 2, cell.width(), layout.columnNameHeight);
        if (layout.uprightColumnNames)
            paintUprightLabel(painter, place, Qt::AlignRight, grid.columnNames[column]);
        else
            paintLabel(painter, place, Qt::AlignHCenter, grid.columnNames[column]);
    }
}

} // namespace

HeatGridLayout::HeatGridLayout(const HeatGrid &grid, const QRectF &bounds, const QFont &font)
    : rows(int(grid.rowNames.size())), columns(int(grid.columnNames.size()))
{
    const QFontMetricsF metrics(font);
    const double line = std::ceil(metrics.height());
    const auto roomFor = [&](const QString &text) { return text.isEmpty() ? 0 : line + gap; };
    rowNameWidth = std::min(widest(grid.rowNames, metrics), bounds.width() * 0.35);
    const QRectF free = bounds.adjusted(roomFor(grid.rowTitle) + rowNameWidth + gap, roomFor(grid.title), 0,
                                        -roomFor(grid.columnTitle));

    const double nameWidth = widest(grid.columnNames, metrics);
    const double cellWidth = std::min(free.width() / std::max(columns, 1), std::max(nameWidth + 2 * gap, 6 * line));
    // A name that loses a few letters reads better than one on its side.
    uprightColumnNames = nameWidth > cellWidth && cellWidth < 4 * line;
    columnNameHeight = uprightColumnNames ? std::min(nameWidth, bounds.height() * 0.3) : line;
    const double cellHeight = std::min((free.height() - columnNameHeight - gap / 2) / std::max(rows, 1), 3.5 * line);

    cells = QRectF(free.topLeft(), QSizeF(cellWidth * columns, cellHeight * rows).expandedTo({1, 1}));
    const double spare = std::max(free.width() - cells.width(), 0.0) / 2;
    cells.translate(spare, 0);
    title = QRectF(bounds.topLeft(), QSizeF(bounds.width(), line + 2));
    rowTitle = QRectF(bounds.left() + spare, cells.top() - line, line, cells.height() + 2 * line);
    columnTitle = QRectF(cells.left(), cells.bottom() + columnNameHeight + gap, cells.width(), line);
    columnTitle.adjust(-spare, 0, spare, 0);
}

QRectF HeatGridLayout::cell(int row, int column) const
{
    const QSizeF size(cells.width() / columns, cells.height() / rows);
    return {cells.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

std::optional<QPoint> HeatGridLayout::cellAt(QPointF point) const
{
    if (rows == 0 || columns == 0 || !cells.contains(point))
        return std::nullopt;
    const QPointF inside = point - cells.topLeft();
    return QPoint(std::min(int(inside.x() / cells.width() * columns), columns - 1),
                  std::min(int(inside.y() / cells.height() * rows), rows - 1));
}

bool isBlank(const HeatGrid &grid)
{
    return grid.rowNames.isEmpty() || grid.columnNames.isEmpty();
}

double cellValue(const HeatGrid &grid, int row, int column)
{
    const auto position = std::size_t(row * grid.columnNames.size() + column);
    return position < grid.values.size() ? grid.values[position] : missing;
}

void paintHeatGrid(QPainter &painter, const QRectF &bounds, const HeatGrid &grid, const QPalette &palette)
{
    if (isBlank(grid))
        return;
    const QFont font = painter.font();
    const HeatGridLayout layout(grid, bounds, font);
    painter.save();
    paintCells(painter, layout, grid, palette);
    painter.setPen(shade(palette, labelShade));
    paintNames(painter, layout, grid);
    paintUprightLabel(painter, layout.rowTitle, Qt::AlignHCenter, grid.rowTitle);
    paintLabel(painter, layout.columnTitle, Qt::AlignHCenter, grid.columnTitle);
    painter.setPen(palette.color(QPalette::Text));
    painter.setFont(boldFont(font));
    paintLabel(painter, layout.title, Qt::AlignLeft, grid.title);
    painter.restore();
}

} // namespace plumbline
