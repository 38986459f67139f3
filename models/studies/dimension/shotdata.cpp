#include "models/studies/dimension/shotdata.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/studies/dimension/ids.h"
#include "models/studies/dimension/shotorder.h"
#include "models/table/merge.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace plumbline::dimension {
namespace {

Column *findIn(Table &table, const QString &name)
{
    return const_cast<Column *>(table.find(name));
}

/// A file that is read again takes the place of its earlier record.
void keepNewestOrigins(std::vector<Origin> &origins)
{
    for (auto origin = origins.begin(); origin != origins.end();) {
        const auto samePath = [&](const Origin &later) { return later.path == origin->path; };
        origin = std::any_of(origin + 1, origins.end(), samePath) ? origins.erase(origin) : origin + 1;
    }
}

} // namespace

Column ShotData::ids() const
{
    return m_idName.isEmpty() ? Column{.name = Text::tr("Shot"), .values = m_numbers, .role = ColumnRole::Id}
                              : m_table.column(m_idName);
}

std::optional<Index> ShotData::rowOfNumber(double number) const
{
    const double *found = std::lower_bound(m_numbers.begin(), m_numbers.end(), number);
    return found != m_numbers.end() && *found == number ? std::optional(found - m_numbers.begin()) : std::nullopt;
}

Series<double> ShotData::measured(const QString &size) const
{
    const Column *column = m_table.find(size);
    return column ? column->values : std::vector(count(), missing);
}

const Column &ShotData::joiningIds(const Table &table) const
{
    if (count() == 0)
        throw Error(Text::tr("Import the shots' machine values or curves first; %1 is then joined to them.")
                        .arg(table.title()));
    if (m_idName.isEmpty())
        throw Error(
            Text::tr("%1 cannot be joined, because the shots have no id column. Choose one when you import them, "
                     "or name it with --id.")
                .arg(table.title()));
    const Column *ids = joiningIdColumn(table, m_idName);
    if (!ids)
        throw Error(
            Text::tr(
                "%1 has no column “%2” to join it by. Rename its id column, or give it the role Id when you import it.")
                .arg(table.title(), m_idName));
    return *ids;
}

void ShotData::adoptIdColumn(Table &shots)
{
    // Shots that are known from their curves alone have no name for their id yet.
    const bool isOpen = count() == 0 || (!m_idName.isEmpty() && m_table.origins.empty() && !shots.find(m_idName));
    const Column *id = isOpen ? guessIdColumn(shots) : m_idName.isEmpty() ? nullptr : &idColumnOf(shots, m_idName);
    if (!id && count() > 0 && !m_idName.isEmpty())
        id = &shots.column(m_idName);
    if (!id)
        return;
    if (isOpen && count() > 0)
        findIn(m_table, m_idName)->name = id->name;
    if (isOpen)
        m_idName = id->name;
    Column &column = *findIn(shots, id->name);
    column.name = m_idName;
    column.role = ColumnRole::Id;
    shots = inOrderOfProduction(shots, column);
}

bool ShotData::merge(Table shots, const Progress &progress)
{
    if (shots.rowCount() == 0)
        throw Error(Text::tr("%1 has no rows.").arg(shots.title()));
    adoptIdColumn(shots);
    const Index columns = m_table.columnCount();
    const Merged merged =
        count() == 0 ? Merged{shots, shots.rowCount()} : mergeTables(m_table, shots, m_idName, progress);
    m_table = merged.table;
    welcomeNewRows();
    return merged.added > 0 || !merged.changed.empty() || m_table.columnCount() != columns;
}

Rows ShotData::placeInTime(Index known, bool cameWithKnownShots)
{
    if (m_idName.isEmpty() || known == 0 || known == count())
        return {};
    Rows order = orderWithOlderShots(m_table, ids(), known, cameWithKnownShots);
    if (!order.empty()) {
        m_table = m_table.selected(order);
        m_curveRows = itemsAt(m_curveRows, order, Index(-1));
    }
    return order;
}

Rows ShotData::admit(const Table &rows)
{
    if (m_idName.isEmpty()) {
        const Index before = count();
        m_table.append(rows);
        welcomeNewRows();
        return rowRange(before, count());
    }
    Table named = rows;
    Column &ids = *findIn(named, idColumnOf(rows, m_idName).name);
    ids.name = m_idName;
    if (alwaysRises(ids))
        return admitDistinct(named);
    // A repeated id must meet its first row as a known shot, just as it would in a later arrival.
    Rows shots;
    for (Index first = 0, end = 0; first < rows.rowCount(); first = end) {
        std::unordered_set<double> seen;
        while (end < rows.rowCount() && seen.insert(ids.values[end]).second)
            ++end;
        const Rows part = admitDistinct(named.slice(first, end));
        shots.insert(shots.end(), part.begin(), part.end());
        named.origins.clear();
        named.notes.clear();
    }
    return shots;
}

Rows ShotData::admitDistinct(const Table &rows)
{
    Rows shots = matchIds(rows.column(m_idName), ids()), fresh;
    for (Index row = 0; row < rows.rowCount(); ++row) {
        if (shots[row] >= 0 && !agrees(rows, row, shots[row]))
            shots[row] = -1;
        if (shots[row] < 0)
            fresh.push_back(row);
    }
    if (std::ssize(fresh) < rows.rowCount())
        fill(rows, shots);
    for (Index i = 0; i < std::ssize(fresh); ++i)
        shots[fresh[i]] = count() + i;
    if (!fresh.empty()) {
        m_table.append(std::ssize(fresh) == rows.rowCount() ? rows : rows.selected(fresh));
        welcomeNewRows();
    }
    return shots;
}

Rows ShotData::admitIds(const Column &wanted)
{
    if (count() == 0) {
        m_idName = wanted.name.isEmpty() ? QStringLiteral("shot") : wanted.name;
        m_table = {{{.name = m_idName, .role = ColumnRole::Id}}};
    }
    Table rows{{wanted}};
    rows.columns.front().name = m_idName;
    if (m_idName.isEmpty())
        joiningIds(rows);
    return admit(rows);
}

bool ShotData::agrees(const Table &rows, Index row, Index shot) const
{
    return std::all_of(rows.columns.begin(), rows.columns.end(), [&](const Column &theirs) {
        const Column *ours = m_table.find(theirs.name);
        if (!ours || ours->role == ColumnRole::Size || ours->role == ColumnRole::Id)
            return true;
        const double a = ours->values[shot], b = theirs.values[row];
        // A file that has passed through another program may differ in the last digits.
        return std::isnan(a) || std::isnan(b) ||
               (ours->kind == ColumnKind::Number ? std::abs(a - b) <= 1e-9 * std::abs(a)
                                                 : ours->text(shot) == theirs.text(row));
    });
}

/// Copies the number cells that are not blank to their shots.
void ShotData::fill(const Table &cells, const Rows &shots)
{
    for (const Column &theirs : cells.columns) {
        Column *ours = findIn(m_table, theirs.name);
        if (!ours || ours->role == ColumnRole::Id || ours->kind != ColumnKind::Number ||
            theirs.kind != ColumnKind::Number)
            continue;
        Rows rows;
        std::vector<double> values;
        for (Index row = 0; row < cells.rowCount(); ++row) {
            const double value = theirs.values[row];
            const bool isOpen =
                shots[row] >= 0 && (ours->role == ColumnRole::Size || std::isnan(ours->values[shots[row]]));
            if (isOpen && !std::isnan(value) && value != ours->values[shots[row]]) {
                rows.push_back(shots[row]);
                values.push_back(value);
            }
        }
        setItems(ours->values, rows, std::move(values), missing);
    }
}

void ShotData::welcomeNewRows()
{
    const Index before = count(), after = m_table.rowCount();
    std::vector<double> numbers(after - before);
    std::iota(numbers.begin(), numbers.end(), before > 0 ? m_numbers.back() + 1 : 1);
    m_numbers.append(Series<double>(std::move(numbers)));

    Rows curveRows(after - before, -1);
    if (m_curves.count() > 0) {
        Column added = ids(), earlier = added;
        added.values = added.values.slice(before, after);
        earlier.values = earlier.values.slice(0, before);
        curveRows = matchIds(added, m_curves.ids);
        // After the counter has started again, the curves with this id are an earlier shot's.
        const Rows namesakes = matchIds(added, earlier);
        for (std::size_t i = 0; i < namesakes.size(); ++i) {
            if (namesakes[i] >= 0 && m_curveRows[namesakes[i]] == curveRows[i])
                curveRows[i] = -1;
        }
    }
    m_curveRows.append(Series<Index>(std::move(curveRows)));
    joinWaitingSizes();
}

Rows ShotData::addCurves(const CurveSet &curves)
{
    if (m_idName.isEmpty())
        joiningIds(curves.features);
    const Rows shots = matchIds(curves.ids, ids()), known = matchIds(curves.ids, m_curves.ids);
    Rows fresh, changed, links;
    for (Index row = 0; row < curves.count(); ++row) {
        Index link = known[row];
        if (link < 0 || !m_curves.hasSameFeatures(link, curves, row)) {
            link = m_curves.count() + std::ssize(fresh);
            fresh.push_back(row);
        }
        if (shots[row] >= 0 && m_curveRows[shots[row]] != link) {
            changed.push_back(shots[row]);
            links.push_back(link);
        }
    }
    m_curves.append(std::ssize(fresh) == curves.count() ? curves : curves.selected(fresh));
    keepNewestOrigins(m_curves.features.origins);
    m_curves.features.notes.removeDuplicates();
    setItems(m_curveRows, changed, std::move(links), Index(-1));
    return changed;
}

bool ShotData::addSettings(const Table &settings)
{
    const bool changed = m_settings.add(joiningIds(settings), settings);
    keepNewestOrigins(m_settings.values.origins);
    return changed;
}

void ShotData::addSizes(const Table &sizes)
{
    const Column &sizeIds = joiningIds(sizes);
    Table more{.columns = {sizeIds}};
    more.columns.front().name = m_idName;
    for (const Column &column : sizes.columns) {
        if (&column == &sizeIds)
            continue;
        Column *ours = findIn(m_table, column.name);
        const bool isSize = column.kind == ColumnKind::Number && column.role != ColumnRole::Ignored;
        if (!ours && isSize)
            ours = &m_table.columns.emplace_back(Column{.name = column.name, .values = std::vector(count(), missing)});
        if (ours && ours->role != ColumnRole::Id)
            ours->role = isSize && ours->kind == ColumnKind::Number ? ColumnRole::Size : ColumnRole::Ignored;
        if (!isSize)
            continue;
        confirmSize(ours->name);
        ours->unit = column.unit.isEmpty() ? ours->unit : column.unit;
        ours->tolerance = column.tolerance.isSet() ? column.tolerance : ours->tolerance;
        more.columns.push_back(column);
    }
    if (more.columnCount() == 1 && sizes.rowCount() > 0)
        throw Error(Text::tr("%1 has no column of measured sizes.").arg(sizes.title()));
    m_waitingSizes.append(more);
    m_table.notes.append(sizes.notes);
    m_sizeOrigins.insert(m_sizeOrigins.end(), sizes.origins.begin(), sizes.origins.end());
    keepNewestOrigins(m_sizeOrigins);
    joinWaitingSizes();
}

void ShotData::joinWaitingSizes()
{
    if (m_waitingSizes.rowCount() == 0) {
        m_waitingSizes = {};
        return;
    }
    const Rows shots = matchIds(m_waitingSizes.columns.front(), ids());
    fill(m_waitingSizes, shots);
    Rows waiting = rowRange(0, std::ssize(shots));
    std::erase_if(waiting, [&](Index row) { return shots[row] >= 0; });
    m_waitingSizes = waiting.empty() ? Table() : m_waitingSizes.selected(waiting);
}

void ShotData::setMeasured(const QString &size, Index row, double value)
{
    setItems(findIn(m_table, m_table.column(size).name)->values, {row}, {value}, missing);
}

void ShotData::markAsSize(const QString &name, const Tolerance &tolerance)
{
    Column &column = *findIn(m_table, m_table.column(name).name);
    if (column.role != ColumnRole::Size)
        m_formerRoles[column.name] = std::exchange(column.role, ColumnRole::Size);
    column.tolerance = tolerance;
}

void ShotData::unmarkSize(const QString &name)
{
    if (const auto former = m_formerRoles.extract(name))
        findIn(m_table, name)->role = former.mapped();
}

void ShotData::markAsInput(const QString &name)
{
    findIn(m_table, m_table.column(name).name)->role = ColumnRole::Variable;
}

void ShotData::forget(Index from, Index to)
{
    std::vector<bool> dropped(m_curves.count());
    for (const Index row : m_curveRows.slice(from, to)) {
        if (row >= 0)
            dropped[row] = true;
    }
    Rows kept, moved(m_curves.count(), -1);
    for (Index row = 0; row < m_curves.count(); ++row) {
        if (!dropped[row]) {
            moved[row] = std::ssize(kept);
            kept.push_back(row);
        }
    }
    Rows curveRows = without(m_curveRows, from, to).toVector();
    for (Index &row : curveRows)
        row = row < 0 ? row : moved[row];
    m_curveRows = std::move(curveRows);
    m_curves = m_curves.selected(kept);
    m_numbers = without(m_numbers, from, to);
    dropRows(m_table, from, to);
}

} // namespace plumbline::dimension
