#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/records/merge.h"
#include "models/studies/dimension/shotdata.h"
#include "models/table/offscale.h"
#include "models/table/units.h"

#include <algorithm>
#include <cmath>

// How curves, settings and sizes find their shots.

namespace plumbline::dimension {
namespace {

/// A file that is read again takes the place of its earlier record.
void keepNewestOrigins(std::vector<Origin> &origins)
{
    for (auto origin = origins.begin(); origin != origins.end();) {
        const auto samePath = [&](const Origin &later) { return later.path == origin->path; };
        origin = std::any_of(origin + 1, origins.end(), samePath) ? origins.erase(origin) : origin + 1;
    }
}

/// The table has its ids first.
Identities identitiesOf(const Table &sizes)
{
    const Column *clock = timeColumn(sizes), *cavities = columnWithRole(sizes, ColumnRole::Cavity);
    return {sizes.columns.front(), clock ? *clock : Column(), cavities ? *cavities : Column()};
}

Rows unjoined(const Rows &shots)
{
    Rows rows = rowRange(0, std::ssize(shots));
    std::erase_if(rows, [&](Index row) { return shots[row] >= 0; });
    return rows;
}

} // namespace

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

Rows ShotData::join(const Identities &wanted, const Rows &delivered, IfUnclear ifUnclear) const
{
    const Identities all = identities();
    const bool hasTimes = !wanted.times.values.empty() && !all.times.values.empty();
    if (hasTimes || delivered.empty() || (m_restarts.empty() && all.ids.kind != ColumnKind::Text))
        return joinParts(wanted, all, ifUnclear);
    const Identities came = all.selected(delivered);
    if (wanted.ids.values.empty() || roundsOf(wanted.ids).back() > roundsOf(came.ids).back())
        return joinParts(wanted, all, ifUnclear);
    Rows shots = joinParts(wanted, came, ifUnclear);
    const Rows rest = unjoined(shots),
               earlier = rest.empty() ? Rows() : joinParts(wanted.selected(rest), all, ifUnclear);
    for (Index &shot : shots)
        shot = shot < 0 ? shot : delivered[shot];
    for (std::size_t i = 0; i < rest.size(); ++i)
        shots[rest[i]] = earlier[i];
    return shots;
}

Rows ShotData::looseCurves() const
{
    std::vector<bool> isTaken(m_curves.count());
    for (const Index row : m_curveRows) {
        if (row >= 0)
            isTaken[row] = true;
    }
    Rows loose;
    for (Index row = 0; row < m_curves.count(); ++row) {
        if (!isTaken[row] && !std::isnan(m_curves.ids.values[row]))
            loose.push_back(row);
    }
    return loose;
}

Rows ShotData::addCurves(const CurveSet &curves, const Rows &delivered)
{
    if (m_idName.isEmpty())
        joiningIds(curves.features);
    const Rows shots = join(curves.identities(), delivered, IfUnclear::LeaveOut);
    const std::vector<Rows> stored = namesakes(curves.ids, m_curves.ids);
    Rows fresh, changed, links, replaced;
    for (Index row = 0; row < curves.count(); ++row) {
        const auto same = std::find_if(stored[row].begin(), stored[row].end(),
                                       [&](Index known) { return m_curves.hasSameFeatures(known, curves, row); });
        const Index link = same != stored[row].end() ? *same : m_curves.count() + std::ssize(fresh);
        if (same == stored[row].end())
            fresh.push_back(row);
        // Yesterday's file may still lie in the folder when today's shot of that id comes.
        if (shots[row] < 0 || m_curveRows[shots[row]] == link ||
            (link < m_curves.count() && std::count(m_curveRows.begin(), m_curveRows.end(), link) > 0))
            continue;
        if (m_curveRows[shots[row]] >= 0)
            replaced.push_back(m_curveRows[shots[row]]);
        changed.push_back(shots[row]);
        links.push_back(link);
    }
    m_curves.append(std::ssize(fresh) == curves.count() ? curves : curves.selected(fresh));
    setItems(m_curves.ids.values, replaced, std::vector(replaced.size(), missing), missing);
    keepNewestOrigins(m_curves.features.origins);
    m_curves.features.notes.removeDuplicates();
    linkCurves(changed, links);
    return changed;
}

void ShotData::linkCurves(const Rows &shots, const Rows &links)
{
    Rows parts, partLinks;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const auto [from, to] = partsOfShot(shots[i]);
        parts.append_range(rowRange(from, to));
        partLinks.resize(parts.size(), links[i]);
    }
    setItems(m_curveRows, parts, std::move(partLinks), Index(-1));
}

bool ShotData::addSettings(const Table &settings, const Rows &delivered)
{
    const bool changed = m_settings.add(joiningIds(settings), settings, places(), delivered);
    keepNewestOrigins(m_settings.values.origins);
    m_settings.values.notes.removeDuplicates();
    return changed;
}

/// One day's measurements, without times: they are about the round that has these very values already, or else the only
/// one whose shots have no others. Empty if there is no such round.
Rows ShotData::joinToFreeRound(const Table &sizes) const
{
    const ShotPlaces all = places();
    std::vector<Rows> free;
    for (Index round = 0; round <= std::ssize(all.restarts); ++round) {
        const auto [from, to] = all.shotsOf(round);
        Rows shots = matchIds(sizes.columns.front(), all.ids.selected(rowRange(from, to)));
        for (Index &shot : shots)
            shot += shot < 0 ? 0 : from;
        Index equal = 0, differing = 0;
        for (const Column &column : std::span(sizes.columns).subspan(1)) {
            const Series<double> held = measured(column.name);
            for (Index row = 0; row < sizes.rowCount() && column.kind == ColumnKind::Number; ++row) {
                if (shots[row] >= 0 && !std::isnan(held[shots[row]] + column.values[row]))
                    ++(held[shots[row]] == column.values[row] ? equal : differing);
            }
        }
        if (equal > 4 * differing + 1)
            return shots;
        if (differing == 0 && unjoined(shots).size() < shots.size())
            free.push_back(std::move(shots));
    }
    return free.size() == 1 ? free.front() : Rows();
}

void ShotData::addSizes(const Table &file, const Rows &delivered, From from)
{
    const Table sizes = asParts(inUnitsOf(table(), file), Holds::Sizes);
    const Column &sizeIds = joiningIds(sizes);
    Table more{.columns = {sizeIds}};
    more.columns.front().name = m_idName;
    bool hasSize = false;
    for (const Column &column : sizes.columns) {
        if (&column == &sizeIds)
            continue;
        if (&column == timeColumn(sizes) || (cavities() && column.name == m_cavities.name))
            more.columns.push_back(column);
        Column *ours = m_ledger.rows.find(column.name);
        const bool isSize = column.kind == ColumnKind::Number && roleOf(column) < ColumnRole::Ignored;
        if (!ours && isSize)
            ours = &m_ledger.rows.columns.emplace_back(
                Column{.name = column.name, .values = std::vector(count(), missing)});
        if (ours && ours->role != ColumnRole::Id && ours->kind != ColumnKind::Time &&
            roleOf(*ours) <= ColumnRole::Ignored)
            ours->role = isSize && ours->kind == ColumnKind::Number ? ColumnRole::Size : ColumnRole::Ignored;
        if (!isSize)
            continue;
        confirmSize(ours->name);
        ours->unit = column.unit.isEmpty() ? ours->unit : column.unit;
        ours->tolerance = column.tolerance.isSet() ? column.tolerance : ours->tolerance;
        more.columns.push_back(column);
        hasSize = true;
    }
    if (!hasSize && sizes.rowCount() > 0)
        throw Error(Text::tr("%1 has no column of measured sizes.").arg(sizes.title()));
    m_ledger.rows.notes.append(sizes.notes);
    m_sizeOrigins.insert(m_sizeOrigins.end(), sizes.origins.begin(), sizes.origins.end());
    keepNewestOrigins(m_sizeOrigins);

    const Identities wanted = identitiesOf(more);
    const bool hasTimes = !wanted.times.values.empty() && timeColumn(table());
    Rows shots = join(wanted, delivered, from == From::Line ? IfUnclear::TakeNewest : IfUnclear::LeaveOut);
    const bool isInDoubt =
        !hasTimes && !cavities() && from == From::File && !m_restarts.empty() && !unjoined(shots).empty();
    if (const Rows round = isInDoubt && roundsOf(wanted.ids).back() == 0 ? joinToFreeRound(more) : Rows();
        !round.empty())
        shots = round;
    // Of two readings of one part, the later counts, wherever it stands in the file.
    Rows order = rowRange(0, more.rowCount());
    if (hasTimes)
        std::ranges::stable_sort(order, {}, [&](Index row) { return std::fmax(wanted.times.values[row], -HUGE_VAL); });
    fill(more.selected(order), itemsAt(Series(shots), order, Index(-1)).toVector());

    const Rows rest = unjoined(shots),
               others = hasTimes ? Rows(rest.size(), -1) : matchIds(wanted.ids.selected(rest), ids());
    Rows waiting, unclear;
    for (std::size_t i = 0; i < rest.size(); ++i)
        (others[i] < 0 ? waiting : unclear).push_back(rest[i]);
    if (from == From::File)
        m_unclearSizes.erase(sizes.title());
    if (!unclear.empty())
        m_unclearSizes[sizes.title()] = wanted.ids.selected(unclear);
    // A file may repeat what is waiting; a line's second reading is a second measurement.
    if (!waiting.empty() && from == From::Line)
        m_waitingSizes.append(more.selected(waiting));
    else if (!waiting.empty() && cavities() && m_waitingSizes.find(m_cavities.name))
        m_waitingSizes = mergeParts(m_waitingSizes, more.selected(waiting), {}).table;
    else if (!waiting.empty())
        m_waitingSizes.append(newRows(m_waitingSizes, more.selected(waiting)));
}

/// For the shots from `first` on, which have just come.
void ShotData::joinWaiting(Index first)
{
    // The parts of a shot may come one by one.
    for (Index row = first; row > 0 && row < partsOfShot(first - 1).second && m_curveRows[first - 1] >= 0; ++row)
        setItems(m_curveRows, {row}, {m_curveRows[first - 1]}, Index(-1));
    const Rows loose = m_curves.count() > 0 ? looseCurves() : Rows();
    if (loose.empty() && m_waitingSizes.rowCount() == 0)
        return;
    const auto joinToNew = [&](const Identities &wanted) {
        const Identities all = identities();
        // Times are held against all shots, which tell how long a round takes.
        const Index from = wanted.times.values.empty() || all.times.values.empty() ? first : 0;
        Rows shots = joinParts(wanted, from == 0 ? all : all.selected(rowRange(from, count())), IfUnclear::LeaveOut);
        for (Index &shot : shots)
            shot = shot >= 0 && shot + from >= first ? shot + from : -1;
        return shots;
    };
    const Rows shotsOfCurves = loose.empty() ? Rows() : joinToNew(m_curves.identities().selected(loose));
    Rows shots, links;
    for (std::size_t i = 0; i < loose.size(); ++i) {
        if (shotsOfCurves[i] >= 0) {
            shots.push_back(shotsOfCurves[i]);
            links.push_back(loose[i]);
        }
    }
    linkCurves(shots, links);
    if (m_waitingSizes.rowCount() == 0)
        return;
    shots = joinToNew(identitiesOf(m_waitingSizes));
    fill(m_waitingSizes, shots);
    const Rows waiting = unjoined(shots);
    m_waitingSizes = waiting.empty() ? Table() : m_waitingSizes.selected(waiting);
}

} // namespace plumbline::dimension
