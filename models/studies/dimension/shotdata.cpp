#include "models/studies/dimension/shotdata.h"

#include "models/core/archive.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/records/merge.h"
#include "models/records/rowmatch.h"
#include "models/studies/dimension/shotorder.h"
#include "models/table/clocks.h"
#include "models/table/offscale.h"
#include "models/table/units.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline::dimension {
namespace {

/// What goes on a shelf beside the shots' rows.
struct ShelvedCurves {
    CurveSet curves;
    Rows curveRows;

    template <class A>
    void fields(A &a)
    {
        a("curves", curves);
        a("curveRows", curveRows);
    }
};

/// Compares arriving rows with known shots.
class Likeness {
public:
    Likeness(const Table &shots, const Table &rows)
    {
        for (const Column &theirs : rows.columns) {
            const Column *ours = shots.find(theirs.name);
            if (ours && ours->role != ColumnRole::Size && ours->role != ColumnRole::Id)
                m_pairs.emplace_back(ours, onClockOf(*ours, theirs));
        }
    }

    bool agree(Index shot, Index row) const
    {
        return std::all_of(m_pairs.begin(), m_pairs.end(), [&](const auto &pair) {
            const auto &[ours, theirs] = pair;
            const double a = ours->values[shot], b = theirs.values[row];
            if (std::isnan(a) || std::isnan(b))
                return true;
            if (ours->kind == ColumnKind::Text || theirs.kind == ColumnKind::Text)
                return ours->text(shot) == theirs.text(row);
            // A file that has passed through another program may differ in the last digits.
            return ours->kind == ColumnKind::Time ? a == b : std::abs(a - b) <= 1e-9 * std::abs(a);
        });
    }

    bool haveSameTime(Index shot, Index row) const
    {
        return std::any_of(m_pairs.begin(), m_pairs.end(), [&](const auto &pair) {
            const double time = pair.first->values[shot];
            return pair.first->kind == ColumnKind::Time && time == pair.second.values[row] &&
                   std::fmod(time, 86'400'000) > 0;
        });
    }

private:
    std::vector<std::pair<const Column *, Column>> m_pairs;
};

} // namespace

Column ShotData::ids() const
{
    return m_idName.isEmpty() ? Column{.name = Text::tr("Shot"), .values = numbers(), .role = ColumnRole::Id}
                              : m_ledger.rows.column(m_idName);
}

QString ShotData::nameOf(Index row) const
{
    const Column *clock = m_restarts.empty() ? nullptr : timeColumn(table());
    const QString id =
        hasSeveralCavities() ? Text::tr("%1, cavity %2").arg(ids().text(row), cavities()->text(row)) : ids().text(row);
    return clock ? QStringLiteral("%1 (%2)").arg(id, formatTime(clock->values[row])) : id;
}

std::optional<Column> ShotData::earlierReadings(const QString &size, Index from, Index to) const
{
    return m_earlierReadings.textsOf(table().column(size), m_ledger, from, to);
}

Identities ShotData::identities() const
{
    const Column *clock = timeColumn(table());
    return {ids(), clock ? *clock : Column(), cavities() ? *cavities() : Column()};
}

ShotPlaces ShotData::places() const
{
    ShotPlaces places{identities()};
    for (const double number : m_restarts)
        places.restarts.push_back(m_ledger.positionOf(Index(number)));
    return places;
}

std::optional<Index> ShotData::rowOfNumber(double number) const
{
    return !std::isnan(number) && m_ledger.holds(Index(number)) ? std::optional(m_ledger.positionOf(Index(number)))
                                                                : std::nullopt;
}

Series<double> ShotData::measured(const QString &size) const
{
    const Column *column = m_ledger.rows.find(size);
    return column ? column->values : std::vector(count(), missing);
}

void ShotData::adoptIdColumn(Table &shots)
{
    // Shots that are known from their curves alone have no name for their id yet.
    const bool isOpen = count() == 0 || (!m_idName.isEmpty() && m_ledger.rows.origins.empty() && !shots.find(m_idName));
    const Column *id = isOpen               ? columnWithRole(shots, ColumnRole::Id)
                       : m_idName.isEmpty() ? nullptr
                                            : &idColumnOf(shots, m_idName);
    if (!id && count() > 0 && !m_idName.isEmpty())
        id = &shots.column(m_idName);
    if (!id)
        return;
    if (isOpen && count() > 0)
        m_ledger.rows.find(m_idName)->name = id->name;
    if (isOpen)
        m_idName = id->name;
    Column &column = *shots.find(id->name);
    column.name = m_idName;
    column.role = ColumnRole::Id;
    shots = inOrderOfProduction(shots, column);
}

std::pair<Rows, bool> ShotData::merge(Table shots, const Progress &progress)
{
    if (shots.rowCount() == 0)
        throw Error(Text::tr("%1 has no rows.").arg(shots.title()));
    adoptIdColumn(shots);
    adoptCavities(shots);
    shots = asParts(std::move(shots));
    const Index before = count(), columns = table().columnCount();
    Merged merged = before == 0 ? Merged{shots, shots.rowCount(), {}, rowRange(0, shots.rowCount())}
                                : mergeParts(table(), shots, progress);
    m_ledger.grow(merged.table);
    welcomeNewRows(before);
    return {std::move(merged.places), merged.added > 0 || !merged.changed.empty() || table().columnCount() != columns};
}

Rows ShotData::rowsLike(const Table &rows) const
{
    Rows places = mergeParts(table(), asParts(rows), {}).places;
    std::ranges::replace_if(places, [&](Index place) { return place >= count(); }, -1);
    return places;
}

Rows ShotData::placeInTime(Index known, bool cameWithKnownShots)
{
    if (m_idName.isEmpty() || known == 0 || known == count())
        return {};
    Rows order = orderWithOlderShots(table(), ids(), known, cameWithKnownShots);
    if (!order.empty()) {
        m_ledger.reorder(order);
        m_curveRows = itemsAt(m_curveRows, order, Index(-1));
        m_restarts = m_restarts.slice(0, positionAmong(m_restarts, Index(numbers()[known])));
        m_counter = {};
        countRounds(0);
    }
    return order;
}

Rows ShotData::admit(Table rows, From from)
{
    rows = inUnitsOf(table(), std::move(rows));
    if (cavities())
        adoptCavities(rows);
    // Rows may carry the settings along with the machine values.
    Table settings = inUnitsOf(m_settings.values, {rows.columns});
    const auto isLogged = [&](const Column &column) { return m_settings.values.find(column.name) != nullptr; };
    std::erase_if(settings.columns, std::not_fn(isLogged));
    std::erase_if(rows.columns, isLogged);

    Rows shots;
    if (m_idName.isEmpty()) {
        shots = admitNew(rows, from == From::File ? matchRows(table(), rows, {}, {}) : Rows(rows.rowCount(), -1));
    } else {
        Column &arriving = *rows.find(idColumnOf(rows, m_idName).name);
        arriving.name = m_idName;
        const Column *cavity = cavities() ? rows.find(m_cavities.name) : nullptr;
        const auto partAt = [&](Index row) {
            return std::pair(std::fmax(arriving.values[row], -HUGE_VAL), cavity ? cavity->values[row] : 0);
        };
        // A repeated id must meet its first row as a known shot, just as it would in a later arrival.
        for (Index first = 0, end = 0; first < rows.rowCount(); first = end) {
            end = first == 0 && alwaysRises(arriving) ? rows.rowCount() : end;
            for (std::set<std::pair<double, double>> seen;
                 end < rows.rowCount() && (std::isnan(arriving.values[end]) || seen.insert(partAt(end)).second);)
                ++end;
            // Rows that share an id and a time may be of cavities that no column names, and do not correct each other.
            const bool isOnlyRow = (first == 0 || partAt(first) != partAt(first - 1)) &&
                                   (end == rows.rowCount() || partAt(end) != partAt(end - 1));
            const Rows part = admitDistinct(rows.slice(first, end), from == From::File && isOnlyRow);
            shots.insert(shots.end(), part.begin(), part.end());
            rows.origins.clear();
            rows.notes.clear();
        }
    }
    if (!settings.columns.empty())
        m_settings.addOfShots(settings, places(), shots);
    return shots;
}

Rows ShotData::admitDistinct(const Table &rows, bool mayCorrect)
{
    const Column &arriving = rows.column(m_idName);
    Rows shots = matchIds(arriving, ids());
    if (std::all_of(shots.begin(), shots.end(), [](Index shot) { return shot < 0; }))
        return admitNew(rows, std::move(shots));
    const Likeness likeness(table(), rows);
    std::vector<Rows> candidates = namesakes(arriving, ids());
    const Column *ourCavities = cavities(), *theirCavities = ourCavities ? rows.find(ourCavities->name) : nullptr;
    for (Index row = 0; row < rows.rowCount(); ++row) {
        Rows &known = candidates[row];
        if (theirCavities)
            std::erase_if(known, [&, cavity = theirCavities->text(row)](Index shot) {
                return ourCavities->text(shot) != cavity;
            });
        auto same = std::find_if(known.rbegin(), known.rend(), [&](Index shot) { return likeness.agree(shot, row); });
        if (same == known.rend() && mayCorrect)
            same = std::find_if(known.rbegin(), known.rend(),
                                [&](Index shot) { return likeness.haveSameTime(shot, row); });
        shots[row] = same == known.rend() ? -1 : *same;
    }
    return admitNew(rows, std::move(shots));
}

/// `shots` has -1 for the rows that are new.
Rows ShotData::admitNew(const Table &rows, Rows shots)
{
    Rows fresh;
    for (Index row = 0; row < rows.rowCount(); ++row) {
        if (shots[row] < 0)
            fresh.push_back(row);
    }
    if (std::ssize(fresh) < rows.rowCount())
        fill(rows, shots);
    const Index before = count();
    for (Index i = 0; i < std::ssize(fresh); ++i)
        shots[fresh[i]] = before + i;
    if (!fresh.empty()) {
        Table added = std::ssize(fresh) == rows.rowCount() ? rows : rows.selected(fresh);
        if (added.origins.size() == 1)
            added.origins.front().rows = added.rowCount();
        m_ledger.append(added);
        welcomeNewRows(before);
    }
    return shots;
}

Rows ShotData::admitShotsOf(const CurveSet &curves)
{
    if (count() == 0) {
        m_idName = curves.ids.name.isEmpty() ? QStringLiteral("shot") : curves.ids.name;
        m_ledger.rows = {{{.name = m_idName, .role = ColumnRole::Id}}};
    }
    Table rows{{curves.ids}};
    rows.columns.front().name = m_idName;
    if (m_idName.isEmpty())
        joiningIds(rows);
    // A namesake that has other curves is another shot, if the counter has started again since.
    const std::vector<Rows> candidates = namesakes(curves.ids, ids());
    Rows shots(candidates.size(), -1);
    RoundCounter counter = m_counter;
    Index roundStart = m_restarts.empty() ? 0 : m_ledger.positionOf(Index(m_restarts.back()));
    for (Index row = 0; row < curves.count(); ++row) {
        const Rows &known = candidates[row];
        const auto same = std::find_if(known.rbegin(), known.rend(), [&](Index shot) {
            return m_curveRows[shot] < 0 || m_curves.hasSameFeatures(m_curveRows[shot], curves, row);
        });
        if (same != known.rend()) {
            shots[row] = *same;
            continue;
        }
        if (curves.ids.kind != ColumnKind::Text && counter.restartsAt(curves.ids.values[row]))
            roundStart = count();
        shots[row] = !known.empty() && known.back() >= roundStart ? known.back() : -1;
    }
    if (!cavities())
        return admitNew(rows, std::move(shots));
    Rows parts;
    for (const Index shot : shots) {
        const auto [from, to] = shot < 0 ? std::pair(Index(-1), Index(0)) : partsOfShot(shot);
        for (Index cavity = 0; cavity < m_cavities.values.size(); ++cavity)
            parts.push_back(std::min(from + cavity, to - 1));
    }
    return admitNew(asParts(rows), std::move(parts));
}

/// Copies the number cells that are not blank to their shots. Of several for one shot, the last counts.
void ShotData::fill(const Table &cells, const Rows &shots)
{
    for (const Column &theirs : cells.columns) {
        Column *ours = m_ledger.rows.find(theirs.name);
        if (!ours || ours->role == ColumnRole::Id || ours->kind != ColumnKind::Number ||
            theirs.kind != ColumnKind::Number)
            continue;
        Rows rows;
        std::vector<double> values;
        std::vector<bool> isTaken(count());
        std::vector<std::pair<Index, double>> earlier;
        for (Index row = cells.rowCount() - 1; row >= 0; --row) {
            const double value = theirs.values[row];
            const Index shot = shots[row];
            const bool isOpen = shot >= 0 && (ours->role == ColumnRole::Size || std::isnan(ours->values[shot]));
            if (!isOpen || !hasReading(value))
                continue;
            const double overtaken = isTaken[shot] ? value : ours->values[shot];
            if (ours->role == ColumnRole::Size && hasReading(overtaken) &&
                (isTaken[shot] || !isSameCell(value, overtaken)))
                earlier.emplace_back(m_ledger.keyAt(shot), overtaken);
            if (isTaken[shot])
                continue;
            isTaken[shot] = true;
            if (!isSameCell(value, ours->values[shot])) {
                rows.push_back(shot);
                values.push_back(value);
            }
        }
        std::ranges::reverse(rows);
        std::ranges::reverse(values);
        m_earlierReadings.add(ours->name, earlier);
        ours->mayBeOffScale |= theirs.mayBeOffScale;
        setItems(ours->values, rows, std::move(values), missing);
    }
}

void ShotData::welcomeNewRows(Index first)
{
    countRounds(first);
    m_curveRows.append(Series<Index>(Rows(count() - first, -1)));
    joinWaiting(first);
}

void ShotData::countRounds(Index first)
{
    const Column all = ids();
    for (Index row = first; row < count() && all.kind != ColumnKind::Text; ++row) {
        if (m_counter.restartsAt(all.values[row]))
            m_restarts.append(numbers()[row]);
    }
}

void ShotData::setMeasured(const QString &size, Index row, double value)
{
    Column &column = *m_ledger.rows.find(m_ledger.rows.column(size).name);
    if (hasReading(column.values[row]))
        m_earlierReadings.add(column.name, {{m_ledger.keyAt(row), column.values[row]}});
    m_earlierReadings.settle(column.name, m_ledger.keyAt(row));
    setItems(column.values, {row}, {value}, missing);
}

void ShotData::markAsSize(const QString &name, const Tolerance &tolerance)
{
    Column &column = *m_ledger.rows.find(m_ledger.rows.column(name).name);
    if (column.role != ColumnRole::Size)
        m_formerRoles[column.name] = std::exchange(column.role, ColumnRole::Size);
    column.tolerance = tolerance;
}

void ShotData::unmarkSize(const QString &name)
{
    if (const auto former = m_formerRoles.extract(name))
        m_ledger.rows.find(name)->role = former.mapped();
}

void ShotData::markAsInput(const QString &name)
{
    m_ledger.rows.find(m_ledger.rows.column(name).name)->role = ColumnRole::Variable;
}

void ShotData::shelve(Index from, Index to, const std::function<std::map<QString, Index>(Index, Index)> &tallyOf)
{
    std::vector<bool> isShelved(m_curves.count());
    m_ledger.shelve(from, to, [&](Index first, Index end) {
        Rows rows, links;
        for (const Index row : m_curveRows.slice(first, end)) {
            if (row >= 0 && (rows.empty() || rows.back() != row))
                isShelved[rows.emplace_back(row)] = true;
            links.push_back(row < 0 ? -1 : std::ssize(rows) - 1);
        }
        ShelvedCurves shelved{m_curves.selected(rows), rows.empty() ? Rows() : links};
        shelved.curves.features.origins.clear();
        shelved.curves.features.notes.clear();
        return Ledger::Extras{tallyOf(first, end), toBytes(shelved)};
    });
    Rows curveRows = without(m_curveRows, from, to).toVector();
    // Other parts of the same shot may stay.
    for (const Index row : curveRows) {
        if (row >= 0)
            isShelved[row] = false;
    }
    Rows kept, moved(m_curves.count(), -1);
    for (Index row = 0; row < m_curves.count(); ++row) {
        if (!isShelved[row]) {
            moved[row] = std::ssize(kept);
            kept.push_back(row);
        }
    }
    for (Index &row : curveRows)
        row = row < 0 ? row : moved[row];
    m_curveRows = std::move(curveRows);
    m_curves = m_curves.selected(kept);
}

Rows ShotData::recall(RowRange range, const Progress &progress)
{
    const std::vector<Ledger::Recalled> recalled = m_ledger.recall(range, progress);
    if (recalled.empty())
        return {};
    Rows former = formerPositions(recalled, count());
    Rows curveRows = itemsAt(m_curveRows, former, Index(-1)).toVector();
    for (const Ledger::Recalled &part : recalled) {
        const auto shelved = fromBytes<ShelvedCurves>(part.attachment);
        for (Index i = 0; i < std::ssize(shelved.curveRows); ++i)
            curveRows[part.from + i] = shelved.curveRows[i] < 0 ? -1 : m_curves.count() + shelved.curveRows[i];
        m_curves.append(shelved.curves);
    }
    m_curveRows = std::move(curveRows);
    return former;
}

void ShotData::keepOnly(const Rows &rows)
{
    Rows curves;
    std::vector<Index> links;
    for (const Index link : itemsAt(m_curveRows, rows, Index(-1))) {
        if (link >= 0 && (curves.empty() || curves.back() != link))
            curves.push_back(link);
        links.push_back(link < 0 ? -1 : std::ssize(curves) - 1);
    }
    m_curves = m_curves.selected(curves);
    m_curveRows = std::move(links);
    m_ledger.keep(rows);
    m_ledger.shelves = {};
}

void ShotData::migrate(Table table, Series<double> shotNumbers)
{
    m_ledger.rows = std::move(table);
    m_ledger.numbers = std::move(shotNumbers);
    m_ledger.lastNumber = count() > 0 ? Index(numbers().back()) : 0;
    for (Index row = 1; row < count(); ++row) {
        if (const RowRange dropped{Index(numbers()[row - 1]) + 1, Index(numbers()[row]) - 1}; !dropped.isEmpty())
            m_ledger.shelves.add({dropped, dropped.count()});
    }
    countRounds(0);
    if (Table shots = this->table(); !m_idName.isEmpty())
        adoptCavities(shots);
    m_curves.times.values = std::vector(m_curves.count(), missing);
    m_settings.times.values = std::vector(m_settings.count(), missing);
    m_settings.rounds = std::vector<double>(m_settings.count());
}

} // namespace plumbline::dimension
