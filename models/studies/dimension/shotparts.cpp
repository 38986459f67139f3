#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/studies/dimension/inputs.h"
#include "models/studies/dimension/shotdata.h"
#include "models/table/offscale.h"

#include <cmath>
#include <ranges>

// How the shots of a mould with several cavities become a row for each part.

namespace plumbline::dimension {
namespace {

/// The column with each different cell once, in rising order if they are numbers.
Column distinctCells(const Column &column)
{
    const Rows last = matchIds(column, column);
    Rows rows = rowRange(0, column.values.size());
    std::erase_if(rows, [&](Index row) { return last[row] != row; });
    std::ranges::sort(rows, {}, [&](Index row) { return std::pair(column.text(row).size(), column.text(row)); });
    Column cells = column.selected(rows);
    if (cells.kind == ColumnKind::Text)
        cells.dropUnusedLabels();
    return cells;
}

/// The known cavities, and behind them those that only `more` has.
Column withCavitiesOf(Column known, const Column &more)
{
    const Column all = distinctCells(more);
    const Rows places = matchIds(all, known);
    Rows added = rowRange(0, std::ssize(places));
    std::erase_if(added, [&](Index row) { return places[row] >= 0; });
    if (known.values.empty()) {
        known = all;
        known.role = ColumnRole::Cavity;
    } else if (!added.empty()) {
        appendIds(known, all.selected(added));
    }
    constexpr Index most = 256;
    if (known.values.size() > most)
        throw Error(
            Text::tr("Column “%1” names more than %2 cavities. Give it another role.").arg(more.name).arg(most));
    return known;
}

/// Puts the column in the place of the table's cavities, if it has any.
void setCavities(Table &table, Column cavities)
{
    if (const Column *former = columnWithRole(table, ColumnRole::Cavity))
        *table.find(former->name) = std::move(cavities);
    else
        table.columns.push_back(std::move(cavities));
}

} // namespace

bool hasSeveralPartsAShot(const Column &ids, const Column *cavities)
{
    if (!cavities)
        return false;
    // Side by side, or cavity after cavity. A counter that starts again may meet another cavity by chance.
    Index changes = 0;
    for (Index row = 1; row < ids.values.size(); ++row) {
        const bool differs =
            cavities->values[row] < cavities->values[row - 1] || cavities->values[row] > cavities->values[row - 1];
        if (differs && ids.values[row] == ids.values[row - 1])
            return true;
        changes += differs;
    }
    return changes > 0 && changes + 1 == distinctCells(*cavities).values.size() &&
           roundsOf(ids).back() == double(changes);
}

const Column *ShotData::cavities() const
{
    return m_cavities.values.empty() ? nullptr : table().find(m_cavities.name);
}

std::pair<Index, Index> ShotData::partsOfShot(Index row) const
{
    Index from = row, to = row + 1;
    if (const Series<double> all = cavities() ? ids().values : Series<double>(); !all.empty()) {
        while (from > 0 && all[from - 1] == all[row])
            --from;
        while (to < count() && all[to] == all[row])
            ++to;
    }
    return {from, to};
}

Table ShotData::rowOfEachShot() const
{
    return cavities() ? table().selected(firstRowsOfRuns(ids())) : table();
}

bool ShotData::differsByCavity(const Column &size) const
{
    const Series<double> all = ids().values;
    for (Index row = 1; row < count(); ++row) {
        if (all[row] == all[row - 1] && !isSameCell(size.values[row], size.values[row - 1]))
            return true;
    }
    return false;
}

Table ShotData::asParts(Table rows, Holds holds) const
{
    if (m_cavities.values.empty())
        return rows;
    const Column *given = columnWithRole(rows, ColumnRole::Cavity);
    given = given ? given : rows.find(m_cavities.name);
    if (given)
        rows.find(given->name)->role = ColumnRole::Cavity;
    const Column all = given ? withCavitiesOf(m_cavities, *given) : m_cavities;
    const Rows places = given ? matchIds(*given, all) : Rows(rows.rowCount(), -1);
    for (const Column &column : rows.columns) {
        const Column *ours = table().find(column.name);
        const bool isKnownSize = ours && ours->role == ColumnRole::Size;
        if (column.kind != ColumnKind::Number || column.role == ColumnRole::Id || column.name == m_idName ||
            !(isKnownSize || (holds == Holds::Sizes
                                  ? roleOf(column) < ColumnRole::Ignored && &column != joiningIdColumn(rows, m_idName)
                                  : column.role == ColumnRole::Size || looksMeasured(rows, column))))
            continue;
        const auto firstReading = [&](bool isPlaced) {
            const auto numbers = std::views::iota(Index(0), rows.rowCount());
            return *std::ranges::find_if(
                numbers, [&](Index row) { return (places[row] >= 0) == isPlaced && hasReading(column.values[row]); });
        };
        if (const Index row = firstReading(false); row < rows.rowCount() && (firstReading(true) < rows.rowCount() ||
                                                                             (isKnownSize && differsByCavity(*ours)))) {
            const Column *shots = joiningIdColumn(rows, m_idName);
            throw Error(Text::tr("%1 has a measurement of “%2” that does not say which cavity it is from, at shot %3. "
                                 "Give each its cavity.")
                            .arg(rows.title(), column.name, shots ? shots->text(row) : QString::number(row + 1)));
        }
    }
    Rows sources, cavityRows;
    for (Index row = 0; row < rows.rowCount(); ++row) {
        cavityRows.append_range(places[row] < 0 ? rowRange(0, m_cavities.values.size()) : Rows{places[row]});
        sources.resize(cavityRows.size(), row);
    }
    if (std::ssize(sources) > rows.rowCount())
        rows = rows.selected(sources);
    setCavities(rows, all.selected(cavityRows));
    return rows;
}

void ShotData::adoptCavities(Table &shots)
{
    const Column *given = columnWithRole(shots, ColumnRole::Cavity), *shotIds = shots.find(m_idName);
    if (!given || m_idName.isEmpty() || !shotIds || !(cavities() || hasSeveralPartsAShot(*shotIds, given)))
        return;
    if (!cavities() && count() > 0 && !table().find(given->name))
        throw Error(Text::tr("%1 has a row for each cavity, and the study has one for each shot. Import it as sizes, "
                             "or into a new study.")
                        .arg(shots.title()));
    m_cavities = withCavitiesOf(m_cavities, *given);
    // A file that lists one cavity after the other is put in the order of the shots.
    if (firstRowsOfRuns(*shotIds).size() == std::size_t(shots.rowCount()) && hasSeveralPartsAShot(*shotIds, given)) {
        const Column *clock = timeColumn(shots);
        Rows order = rowRange(0, shots.rowCount());
        std::ranges::stable_sort(order, {}, [&](Index row) {
            return std::pair(clock ? std::fmax(clock->values[row], -HUGE_VAL) : 0,
                             std::fmax(shotIds->values[row], -HUGE_VAL));
        });
        shots = shots.selected(order);
    }
}

ShotData::NeedsParts ShotData::needsPartsFor(const Table &sizes) const
{
    const Column *given = columnWithRole(sizes, ColumnRole::Cavity);
    if (!given || given->isBlank() || count() == 0 || m_idName.isEmpty())
        return NeedsParts::No;
    if (cavities())
        return withCavitiesOf(m_cavities, *given).values.size() > m_cavities.values.size() ? NeedsParts::Preferably
                                                                                           : NeedsParts::No;
    const Column &sizeIds = joiningIds(sizes);
    // One part of each shot is measured, from whichever cavity.
    const Rows last = matchIds(sizeIds, sizeIds);
    const bool sharesShots = std::ranges::any_of(rowRange(0, sizes.rowCount()), [&](Index row) {
        return last[row] >= 0 && !isSame(given->values[row], given->values[last[row]]);
    });
    if (columnWithRole(table(), ColumnRole::Cavity))
        return hasSeveralPartsAShot(sizeIds, given) ? NeedsParts::Yes : NeedsParts::No;
    return sharesShots ? NeedsParts::Yes : NeedsParts::Preferably;
}

std::vector<double> ShotData::addPartsFor(const Table &sizes)
{
    const bool hadParts = cavities() != nullptr;
    const Column all = withCavitiesOf(m_cavities, *columnWithRole(sizes, ColumnRole::Cavity));
    const Index known = m_cavities.values.size();
    const Rows places = hadParts ? matchIds(*cavities(), all) : Rows();
    Rows sources, cavityRows;
    std::vector<bool> isNew;
    std::vector<double> newNumbers(count(), missing);
    for (Index row = 0; row < count(); ++row) {
        if (hadParts) {
            newNumbers[row] = double(sources.size() + 1);
            cavityRows.push_back(places[row]);
            isNew.push_back(false);
        }
        if (partsOfShot(row).second == row + 1)
            cavityRows.append_range(rowRange(known, all.values.size()));
        sources.resize(cavityRows.size(), row);
        isNew.resize(cavityRows.size(), true);
    }
    Table parts = table().selected(sources);
    for (Column &column : parts.columns) {
        // What was measured once a shot holds for all its parts, unless the file has it for each.
        if (column.role != ColumnRole::Size ||
            !(sizes.find(column.name) || (hadParts && differsByCavity(table().column(column.name)))))
            continue;
        std::vector<double> values = column.values.toVector();
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = isNew[i] ? missing : values[i];
        column.values = std::move(values);
    }
    setCavities(parts, all.selected(cavityRows));
    m_cavities = all;
    m_curveRows = itemsAt(m_curveRows, sources, Index(-1));
    m_ledger = {};
    m_ledger.grow(parts);
    m_earlierReadings = {};
    m_restarts = {};
    m_counter = {};
    countRounds(0);
    return newNumbers;
}

Merged ShotData::mergeParts(Table existing, Table newer, const Progress &progress) const
{
    if (!cavities() || existing.rowCount() == 0)
        return mergeTables(existing, newer, m_idName, progress);
    // Rows are matched by one column, so the id and the cavity are made one for the while.
    const QString keyName = QStringLiteral("\npart");
    const bool areNumbers =
        existing.column(m_idName).kind == ColumnKind::Number && newer.column(m_idName).kind == ColumnKind::Number;
    const Column all =
        withCavitiesOf(withCavitiesOf(m_cavities, existing.column(m_cavities.name)), newer.column(m_cavities.name));
    for (Table *side : {&existing, &newer}) {
        Column &shotIds = *side->find(m_idName);
        const Rows places = matchIds(side->column(m_cavities.name), all);
        std::vector<double> numbers;
        QStringList texts;
        for (Index row = 0; row < side->rowCount(); ++row) {
            if (areNumbers)
                numbers.push_back(shotIds.values[row] * double(all.values.size()) + double(places[row]));
            else
                texts.append(shotIds.text(row) + u'\n' + QString::number(places[row]));
        }
        shotIds.role = ColumnRole::Ignored;
        side->columns.push_back(areNumbers ? Column{keyName, std::move(numbers)} : Column::fromTexts(keyName, texts));
        side->columns.back().role = ColumnRole::Id;
    }
    Merged merged = mergeTables(existing, newer, keyName, progress);
    std::erase_if(merged.table.columns, [&](const Column &column) { return column.name == keyName; });
    merged.table.find(m_idName)->role = ColumnRole::Id;
    return merged;
}

} // namespace plumbline::dimension
