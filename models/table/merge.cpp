#include "models/table/merge.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/table/clocks.h"
#include "models/table/readtable.h"
#include "models/table/rowmatch.h"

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
        if (matches[row] >= 0 && after[row] != before[matches[row]] &&
            (!std::isnan(after[row]) || (blanks == Blanks::Count && !std::isnan(before[matches[row]]))))
            rows.push_back(row);
    }
    return rows;
}

void sortOnce(std::vector<Index> &rows)
{
    std::sort(rows.begin(), rows.end());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
}

/// What the user has said about the columns outlasts the file.
void keepDescriptions(const Table &before, Table &after)
{
    for (Column &column : after.columns) {
        if (const Column *earlier = before.find(column.name)) {
            column.role = earlier->role == ColumnRole::Automatic ? column.role : earlier->role;
            column.tolerance = column.tolerance.isSet() ? column.tolerance : earlier->tolerance;
        }
    }
}

Table readAgain(const Origin &origin, const Progress &progress)
{
    Table table = readOrigin(origin, progress);
    std::erase_if(table.columns, [](const Column &column) { return column.role == ColumnRole::Ignored; });
    return table;
}

/// Rows are compared by position, because that is how studies refer to them.
Merged replaced(const Table &before, Table after, const Progress &progress)
{
    std::vector<Index> matches(after.rowCount());
    for (Index row = 0; row < after.rowCount(); ++row)
        matches[row] = row < before.rowCount() ? row : -1;
    Merged merged{.added = std::max<Index>(0, after.rowCount() - before.rowCount()),
                  .removed = std::max<Index>(0, before.rowCount() - after.rowCount())};
    for (const Column &column : after.columns) {
        progress.check();
        if (const Column *earlier = before.find(column.name)) {
            const std::vector<Index> rows = differingRows(*earlier, column, matches, Blanks::Count);
            merged.changed.insert(merged.changed.end(), rows.begin(), rows.end());
            sortOnce(merged.changed);
        }
    }
    keepDescriptions(before, after);
    merged.table = std::move(after);
    return merged;
}

} // namespace

Table newRows(const Table &existing, const Table &newer, const QString &key, const Progress &progress)
{
    return unmatchedRows(newer, matchRows(existing, newer, key, progress));
}

QString Merged::summary() const
{
    if (added == 0 && changed.empty() && removed == 0)
        return Text::tr("There are no new or changed rows.");
    const QString addedCount = formatCount(added);
    const QString changedCount = formatCount(qint64(changed.size()));
    if (removed > 0)
        return Text::tr("Rows changed: %1. Rows removed: %2.").arg(changedCount, formatCount(removed));
    return changed.empty() ? Text::tr("Rows added: %1.").arg(addedCount)
                           : Text::tr("Rows added: %1. Rows changed: %2.").arg(addedCount, changedCount);
}

Merged mergeTables(const Table &existing, const Table &newer, const QString &key, const Progress &progress)
{
    const std::vector<Index> matches = matchRows(existing, newer, key, progress);
    const Table added = unmatchedRows(newer, matches);
    Merged merged{.table = existing, .added = added.rowCount()};
    merged.table.append(added);
    for (Column &column : merged.table.columns) {
        progress.check();
        const Column *other = newer.find(column.name);
        const std::vector<Index> rows =
            other ? differingRows(column, *other, matches, Blanks::Kept) : std::vector<Index>();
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

Merged reloadTable(const Table &table, const QString &key, const Progress &progress)
{
    const std::vector<Origin> &origins = table.origins;
    if (std::none_of(origins.begin(), origins.end(), canReload))
        throw Error(Text::tr("There is no file to reload: %1 cannot be found.")
                        .arg(origins.empty() ? table.title() : origins.back().path));
    if (origins.size() == 1 && origins.front().rows == table.rowCount())
        return replaced(table, readAgain(origins.front(), progress), progress);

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
