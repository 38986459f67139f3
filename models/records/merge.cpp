#include "models/records/merge.h"

#include "models/core/translate.h"
#include "models/records/rowmatch.h"
#include "models/table/clocks.h"
#include "models/table/offscale.h"
#include "models/table/readtable.h"
#include "models/table/units.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Table unmatchedRows(const Table &newer, const std::vector<Index> &matches)
{
    std::vector<Index> rows;
    for (Index row = 0; row < Index(matches.size()); ++row) {
        if (matches[row] < 0)
            rows.push_back(row);
    }
    Table result = rows.size() == matches.size() ? newer : newer.selected(rows);
    if (result.origins.size() == 1)
        result.origins.front().rows = qint64(rows.size());
    return result;
}

enum class Blanks { Kept, Count };

/// The rows of `newer` whose cell differs from that in the matching row.
std::vector<Index> differingRows(const Column &existing, const Column &newer, const std::vector<Index> &matches,
                                 Blanks blanks)
{
    const bool asText = existing.kind == ColumnKind::Text || newer.kind == ColumnKind::Text;
    const Series<double> before = comparableValues(existing, asText);
    const Series<double> after = comparableValues(onClockOf(existing, newer), asText);
    std::vector<Index> rows;
    for (Index row = 0; row < Index(matches.size()); ++row) {
        if (matches[row] >= 0 && !isSameCell(after[row], before[matches[row]]) &&
            (hasReading(after[row]) || blanks == Blanks::Count))
            rows.push_back(row);
    }
    return rows;
}

void sortOnce(std::vector<Index> &rows)
{
    std::sort(rows.begin(), rows.end());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
}

Table readAgain(const Origin &origin, const Progress &progress)
{
    Table table = readOrigin(origin, progress);
    std::erase_if(table.columns, [](const Column &column) { return column.role == ColumnRole::Ignored; });
    return table;
}

Merged merge(const Table &existing, const Table &newer, const Rows &matches, Blanks blanks, const Progress &progress)
{
    const Table added = unmatchedRows(newer, matches);
    Merged merged{.table = existing, .added = added.rowCount(), .places = matches};
    Index next = existing.rowCount();
    for (Index &place : merged.places)
        place = place < 0 ? next++ : place;
    merged.table.append(added);
    for (Column &column : merged.table.columns) {
        progress.check();
        const Column *other = newer.find(column.name);
        const Rows rows = other ? differingRows(column, *other, matches, blanks) : Rows();
        if (rows.empty())
            continue;
        // Appending gives the corrected cells their labels in this column; then they move to their rows.
        const Index length = column.values.size();
        column.append(other->selected(rows));
        std::vector<double> values = column.values.toVector();
        for (Index i = 0; i < Index(rows.size()); ++i) {
            values[matches[rows[i]]] = values[length + i];
            merged.changed.push_back(matches[rows[i]]);
        }
        values.resize(length);
        column.values = std::move(values);
        sortOnce(merged.changed);
    }
    if (merged.added == 0 && merged.changed.empty() && existing.rowCount() > 0)
        merged.table = existing;
    return merged;
}

Merged replaced(const Table &before, const Table &file, const QString &key, const Progress &progress)
{
    const Table after = inUnitsOf(before, file);
    const Rows matches = matchEditedRows(before, after, key, progress);
    Merged merged = merge(before, after, matches, Blanks::Count, progress);
    std::vector<bool> isThere(merged.table.rowCount());
    for (const Index place : merged.places)
        isThere[place] = true;
    merged.gone = rowRange(0, before.rowCount());
    std::erase_if(merged.gone, [&](Index row) { return isThere[row]; });
    merged.table.origins = after.origins;
    merged.table.notes = after.notes;
    return merged;
}

} // namespace

Table newRows(const Table &existing, const Table &newer, const QString &key, const Progress &progress)
{
    const Table rows = inUnitsOf(existing, newer);
    return unmatchedRows(rows, matchRows(existing, rows, key, progress));
}

Merged mergeTables(const Table &existing, const Table &newer, const QString &key, const Progress &progress)
{
    const Table rows = inUnitsOf(existing, newer);
    return merge(existing, rows, matchRows(existing, rows, key, progress), Blanks::Kept, progress);
}

Merged reloadTable(const Table &table, const QString &key, const Progress &progress)
{
    const std::vector<Origin> &origins = table.origins;
    if (std::none_of(origins.begin(), origins.end(), canReload))
        throw Error(Text::tr("There is no file to reload: %1 cannot be found.")
                        .arg(origins.empty() ? table.title() : origins.back().path));
    if (origins.size() == 1 && origins.front().rows == table.rowCount())
        return replaced(table, readAgain(origins.front(), progress), key, progress);

    Merged total{.table = table};
    for (auto origin = origins.begin(); origin != origins.end(); ++origin) {
        const auto sameFile = [&](const Origin &other) { return other.path == origin->path; };
        if (!canReload(*origin) || std::any_of(origin + 1, origins.end(), sameFile))
            continue;
        const auto done = double(origin - origins.begin());
        const Table newer =
            readAgain(*origin, progress.part(done / double(origins.size()), (done + 1) / double(origins.size())));
        if (newer.origins.front().checksum == origin->checksum)
            continue;
        Merged step = mergeTables(total.table, newer, key, progress.part(0, 0));
        total.table = std::move(step.table);
        total.added += step.added;
        total.changed.insert(total.changed.end(), step.changed.begin(), step.changed.end());
    }
    std::erase_if(total.changed, [&](Index row) { return row >= table.rowCount(); });
    sortOnce(total.changed);
    return total;
}

} // namespace plumbline
