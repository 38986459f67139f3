#include "models/studies/dimension/shotorder.h"

#include "models/numeric/statistics.h"
#include "models/records/join.h"
#include "models/records/roles.h"

#include <algorithm>

namespace plumbline::dimension {
namespace {

bool neverFalls(const Column &clock)
{
    return std::adjacent_find(clock.values.begin(), clock.values.end(), [](double a, double b) { return !(a <= b); }) ==
           clock.values.end();
}

} // namespace

Table inOrderOfProduction(const Table &shots, const Column &ids)
{
    Index falls = 0;
    for (Index row = 1; row < ids.values.size(); ++row)
        falls += ids.values[row] < ids.values[row - 1];
    if (ids.kind == ColumnKind::Text || 4 * falls < shots.rowCount())
        return shots;
    const Rows order = risingOrder(ids.values.span());
    return std::ssize(order) == shots.rowCount() ? shots.selected(order) : shots;
}

Rows orderWithOlderShots(const Table &shots, const Column &ids, Index known, bool cameWithKnownShots)
{
    const Index count = shots.rowCount();
    if (alwaysRises(ids) || !alwaysRises(ids.selected(rowRange(0, known))) ||
        !alwaysRises(ids.selected(rowRange(known, count))))
        return {};
    Rows order = risingOrder(ids.values.span());
    if (std::ssize(order) < count || !alwaysRises(ids.selected(order)))
        return {};
    const Column *clock = timeColumn(shots);
    if (clock && neverFalls(*clock) != neverFalls(clock->selected(order)))
        return neverFalls(*clock) ? Rows() : order;
    // A counter that has started again is nearer to 0 than to the known shots.
    return cameWithKnownShots || 2 * ids.values.back() >= ids.values.front() ? order : Rows();
}

} // namespace plumbline::dimension
