#include "models/studies/dimension/settingslog.h"

#include "models/numeric/statistics.h"
#include "models/studies/dimension/ids.h"
#include "models/table/clocks.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

/// Fills the blanks from above, and gives the rows at which anything changes.
Rows carryForward(Table &table, const Rows &order)
{
    std::vector<bool> changes(order.size());
    for (Column &column : table.columns) {
        std::vector<double> values = column.values.toVector();
        for (std::size_t i = 1; i < order.size(); ++i) {
            double &value = values[order[i]];
            const double before = values[order[i - 1]];
            value = std::isnan(value) ? before : value;
            changes[i] = changes[i] || !isSame(value, before);
        }
        column.values = std::move(values);
    }
    Rows rows;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (i == 0 || changes[i])
            rows.push_back(order[i]);
    }
    return rows;
}

} // namespace

bool SettingsLog::add(const Column &moreIds, Table more)
{
    std::erase_if(more.columns, [&](const Column &column) {
        return column.name == moreIds.name || column.kind == ColumnKind::Time ||
               (column.role != ColumnRole::Automatic && column.role != ColumnRole::Variable);
    });
    if (more.columns.empty())
        return false;
    const SettingsLog before = *this;
    appendIds(ids, moreIds);
    values.append(more);

    const bool isText = ids.kind == ColumnKind::Text;
    Rows order = isText ? rowRange(0, count()) : risingOrder(ids.values.span());
    // The newest word on an id stands, once it has taken over the cells that only earlier rows of that id gave.
    carryForward(values, order);
    const Rows newest = matchIds(ids, ids);
    std::erase_if(order, [&](Index row) { return newest[row] != row; });
    const Rows kept = carryForward(values, order);
    ids = ids.selected(kept);
    values = values.selected(kept);

    const auto sameValues = [](const Column &a, const Column &b) {
        return std::equal(a.values.begin(), a.values.end(), b.values.begin(), b.values.end(), isSame);
    };
    return !sameValues(ids, before.ids) ||
           !std::equal(values.columns.begin(), values.columns.end(), before.values.columns.begin(),
                       before.values.columns.end(), sameValues);
}

SettingsLog::InForce SettingsLog::inForce(const Column &shotIds, const Rows &shots) const
{
    InForce result{Rows(shots.size(), -1), std::vector(shots.size(), missing)};
    if (count() == 0)
        return result;
    // Ids that are text have no order of their own, so their changes take effect in the order of the shots.
    const bool byRow = ids.kind == ColumnKind::Text || shotIds.kind == ColumnKind::Text;
    std::vector<double> starts = onClockOf(shotIds, ids).values.toVector();
    if (byRow) {
        const Rows rows = matchIds(ids, shotIds);
        std::transform(rows.begin(), rows.end(), starts.begin(),
                       [](Index row) { return row < 0 ? missing : double(row); });
    }
    const Rows order = risingOrder(starts);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const double key = byRow ? double(shots[i]) : shotIds.values[shots[i]];
        const auto after = std::upper_bound(order.begin(), order.end(), key,
                                            [&](double value, Index change) { return value < starts[change]; });
        if (after != order.begin() && !std::isnan(key)) {
            result.changes[i] = after[-1];
            result.distances[i] = key - starts[after[-1]];
        }
    }
    return result;
}

} // namespace plumbline::dimension
