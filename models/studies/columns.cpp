#include "models/studies/columns.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

template <class Test>
const Column *firstColumn(const Table &table, Test test)
{
    const auto found = std::find_if(table.columns.begin(), table.columns.end(), test);
    return found == table.columns.end() ? nullptr : &*found;
}

void dropUnusedLabels(Column &column)
{
    QStringList used;
    std::vector<double> positions(column.labels.size(), missing);
    std::vector<double> values = column.values.toVector();
    for (double &value : values) {
        if (std::isnan(value))
            continue;
        double &position = positions[std::size_t(value)];
        if (std::isnan(position)) {
            position = double(used.size());
            used.append(column.labels[qsizetype(value)]);
        }
        value = position;
    }
    column.labels = used;
    column.values = std::move(values);
}

} // namespace

const Column *timeColumn(const Table &table)
{
    return firstColumn(table, [](const Column &column) { return column.kind == ColumnKind::Time; });
}

const Column *idColumn(const Table &table)
{
    return firstColumn(table, [](const Column &column) { return column.role == ColumnRole::Id; });
}

void dropRows(Table &table, Index from, Index to)
{
    for (Column &column : table.columns) {
        column.values = without(column.values, from, to);
        if (column.kind == ColumnKind::Text)
            dropUnusedLabels(column);
    }
}

Index positionAmong(const Series<double> &numbers, Index number)
{
    return std::lower_bound(numbers.begin(), numbers.end(), double(number)) - numbers.begin();
}

} // namespace plumbline
