#include "widgets/import/tablemodel.h"

#include "models/core/format.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QGuiApplication>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr Index sampledRows = 200;
constexpr int mostDecimals = 8;

/// Enough for the values as they were written; for computed ones, six digits of the largest.
int decimalsOf(const Column &column)
{
    int needed = 0;
    double largest = 0;
    const Index step = std::max<Index>(1, column.values.size() / sampledRows);
    for (Index row = 0; row < column.values.size(); row += step) {
        const double value = std::abs(column.values[row]);
        largest = std::max(largest, value);
        for (double scaled = value * std::pow(10, needed);
             needed <= mostDecimals && std::abs(scaled - std::round(scaled)) > 1e-12 * scaled; scaled *= 10)
            ++needed;
    }
    const int wholeDigits = largest > 0 && std::isfinite(largest) ? int(std::floor(std::log10(largest))) + 1 : 1;
    return needed <= mostDecimals && wholeDigits + needed <= 10 ? needed : std::clamp(6 - wholeDigits, 0, 15);
}

bool haveSameColumns(const Table &a, const Table &b)
{
    return std::equal(
        a.columns.begin(), a.columns.end(), b.columns.begin(), b.columns.end(),
        [](const Column &x, const Column &y) { return x.name == y.name && x.kind == y.kind && x.unit == y.unit; });
}

} // namespace

void TableModel::setTable(const Table &table)
{
    const Index before = m_table.rowCount();
    const bool resets = table.rowCount() < before || !haveSameColumns(table, m_table);
    const bool grows = !resets && table.rowCount() > before;
    if (resets)
        beginResetModel();
    else if (grows)
        beginInsertRows({}, int(before), int(table.rowCount() - 1));
    m_table = table;
    m_decimals.assign(m_table.columns.size(), std::nullopt);
    if (resets)
        return endResetModel();
    if (grows)
        endInsertRows();
    refresh();
}

void TableModel::setDecimals(const QString &column, int decimals)
{
    m_chosenDecimals.insert(column, decimals);
    refresh();
}

void TableModel::setTint(Tint tint)
{
    m_tint = std::move(tint);
    refresh();
}

void TableModel::refresh()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.rowCount());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.columnCount());
}

QString TableModel::display(Index row, int position) const
{
    const Column &column = m_table.columns[position];
    const double value = column.values[row];
    if (std::isnan(value) || column.kind == ColumnKind::Text)
        return column.text(row);
    if (column.kind == ColumnKind::Time)
        return formatTime(value);
    if (!m_decimals[position])
        m_decimals[position] = decimalsOf(column);
    if (const auto chosen = m_chosenDecimals.constFind(column.name); chosen != m_chosenDecimals.cend())
        return formatFixed(value, *chosen);
    // A rare 13.5 among whole numbers, which the sample has missed, must not show as 14.
    const int decimals = *m_decimals[position];
    const double scaled = std::abs(value) * std::pow(10, decimals);
    const bool isRounded = std::abs(scaled - std::round(scaled)) > 1e-9 * scaled;
    return std::abs(value) >= 1e15 || (isRounded && decimals < 2) ? formatNumber(value, 6)
                                                                  : formatFixed(value, decimals);
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Column &column = m_table.columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return display(index.row(), index.column());
    case Qt::ToolTipRole:
        return std::isnan(column.values[index.row()]) ? QVariant() : plainToolTip(column.text(index.row()));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column.kind == ColumnKind::Number ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::BackgroundRole:
        if (const QColor tint = m_tint ? m_tint(index.row()) : QColor(); tint.isValid())
            return QBrush(blend(tint, QGuiApplication::palette().color(QPalette::Base), 0.2));
        return {};
    case Qt::ForegroundRole:
        return column.role == ColumnRole::Ignored ? QGuiApplication::palette().placeholderText() : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const Column &column = m_table.columns[section];
    if (role == Qt::DisplayRole)
        return column.title();
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.title());
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (column.kind == ColumnKind::Number ? Qt::AlignRight : Qt::AlignLeft));
    return {};
}

} // namespace plumbline
