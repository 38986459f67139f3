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
            column.dropUnusedLabels();
    }
}

Index positionAmong(const Series<double> &numbers, Index number)
{
    return std::lower_bound(numbers.begin(), numbers.end(), double(number)) - numbers.begin();
}

} // namespace plumbline
