#include "models/records/shelves.h"

#include "models/records/roles.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

bool holds(const Shelf &shelf, RowRange rows)
{
    return !shelf.contents.isNull() && !shelf.rows.within(rows).isEmpty();
}

void widen(RowRange &range, RowRange more)
{
    range = range.isEmpty() ? more : RowRange{std::min(range.first, more.first), std::max(range.last, more.last)};
}

} // namespace

Shelf::Extent Shelf::Extent::of(const Column *column)
{
    Extent extent;
    for (const double value :
         column && column->kind != ColumnKind::Text ? column->values.span() : std::span<const double>())
        extent = {std::fmin(extent.lowest, value), std::fmax(extent.highest, value)};
    return extent;
}

Index Shelves::count(RowRange rows) const
{
    Index sum = 0;
    for (const Shelf &shelf : m_shelves)
        sum += rows.contains(shelf.rows.first) ? shelf.count : 0;
    return sum;
}

Index Shelves::tally(const QString &name, RowRange rows) const
{
    Index sum = 0;
    for (const Shelf &shelf : m_shelves) {
        if (const auto found = shelf.tally.find(name); found != shelf.tally.end() && rows.contains(shelf.rows.first))
            sum += found->second;
    }
    return sum;
}

bool Shelves::hold(RowRange rows) const
{
    return std::any_of(m_shelves.begin(), m_shelves.end(), [rows](const Shelf &shelf) { return holds(shelf, rows); });
}

RowRange Shelves::repeatedBy(const Table &file) const
{
    RowRange range{1, 0};
    if (m_shelves.empty() || file.rowCount() == 0)
        return range;
    const auto times = Shelf::Extent::of(timeColumn(file)),
               ids = Shelf::Extent::of(columnWithRole(file, ColumnRole::Id));
    for (const Shelf &shelf : m_shelves) {
        const bool byTime = !std::isnan(times.lowest + shelf.times.lowest),
                   byId = !std::isnan(ids.lowest + shelf.ids.lowest);
        // With neither, an export that reaches to the present cannot reach back further than it is long.
        if (byTime ? shelf.times.overlaps(times)
            : byId ? shelf.ids.overlaps(ids)
                   : m_shelves.back().rows.last - shelf.rows.last < file.rowCount())
            widen(range, shelf.rows);
    }
    return range;
}

void Shelves::add(Shelf shelf)
{
    std::vector<Shelf> shelves = m_shelves.toVector();
    const auto isEarlier = [&](const Shelf &other) { return other.rows.first < shelf.rows.first; };
    const auto place = std::partition_point(shelves.begin(), shelves.end(), isEarlier);
    shelves.insert(place, std::move(shelf));
    m_shelves = std::move(shelves);
}

std::vector<Shelf> Shelves::take(RowRange rows)
{
    std::vector<Shelf> taken, left;
    for (const Shelf &shelf : m_shelves)
        (holds(shelf, rows) ? taken : left).push_back(shelf);
    m_shelves = std::move(left);
    return taken;
}

std::pair<RowRange, Index> Shelves::archive(double before, const QString &fileName)
{
    RowRange range{1, 0};
    Index count = 0;
    std::vector<Shelf> shelves = m_shelves.toVector();
    for (Shelf &shelf : shelves) {
        if (shelf.contents.isNull() || !(shelf.times.highest < before))
            continue;
        shelf.contents = {};
        shelf.archive = fileName;
        widen(range, shelf.rows);
        count += shelf.count;
    }
    m_shelves = std::move(shelves);
    return {range, count};
}

} // namespace plumbline
