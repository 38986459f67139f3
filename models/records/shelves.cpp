#include "models/records/shelves.h"

#include "models/core/format.h"
#include "models/core/rows.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/records/selection.h"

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

void Shelf::noteContexts(const Table &table)
{
    constexpr qsizetype many = 100;
    for (const Column &column : contextOf(table).columns) {
        const QStringList values = column.role > ColumnRole::Ignored ? distinctValues(column, many) : QStringList();
        if (column.role > ColumnRole::Ignored && values.size() < many)
            contexts[column.role] = values;
    }
}

Index Shelves::count(RowRange rows) const
{
    Index sum = 0;
    for (const Shelf &shelf : m_shelves)
        sum += shelf.countWithin(rows);
    return sum;
}

Index Shelves::tally(const QString &name, RowRange rows) const
{
    Index sum = 0;
    for (const Shelf &shelf : m_shelves) {
        if (const auto found = shelf.tally.find(name); found != shelf.tally.end() && shelf.liesWithin(rows))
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

bool Shelves::isArchived(double time) const
{
    return std::ranges::any_of(m_shelves, [time](const Shelf &shelf) {
        return !shelf.archive.isEmpty() && shelf.times.overlaps({time, time});
    });
}

Table Shelves::withoutArchived(const Table &file, Index first) const
{
    const Column *times = timeColumn(file);
    if (!times || std::ranges::all_of(m_shelves, &QString::isEmpty, &Shelf::archive))
        return file;
    Rows rows = rowRange(0, file.rowCount());
    const auto archived =
        std::erase_if(rows, [&](Index row) { return row >= first && isArchived(times->values[row]); });
    if (archived == 0)
        return file;
    Table rest = file.selected(rows);
    rest.notes.append(Text::tr("Rows from a time that has been archived, and that were not added again: %1.")
                          .arg(formatCount(Index(archived))));
    return rest;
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
