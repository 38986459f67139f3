#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "models/table/offscale.h"
#include "models/table/units.h"

#include <algorithm>

// How a Dimensions study judges new shots, from a line or from files alike.

namespace plumbline {

using namespace dimension;

namespace {

/// For each row, whether it has a size but no other value than its id.
std::vector<bool> measurementRows(const Table &rows, const ShotData &data)
{
    std::vector<bool> hasSize(rows.rowCount()), hasOther(rows.rowCount(), data.idName().isEmpty());
    for (const Column &column : rows.columns) {
        const Column *ours = data.table().find(column.name);
        const bool isSize = ours && ours->role == ColumnRole::Size;
        if (!isSize && (!ours || ours->role == ColumnRole::Id || ours->kind == ColumnKind::Time ||
                        roleOf(*ours) > ColumnRole::Ignored))
            continue;
        std::vector<bool> &has = isSize ? hasSize : hasOther;
        for (Index row = 0; row < rows.rowCount(); ++row)
            has[row] = has[row] || hasReading(column.values[row]);
    }
    for (Index row = 0; row < rows.rowCount(); ++row)
        hasSize[row] = hasSize[row] && !hasOther[row];
    return hasSize;
}

Table withoutIds(Table lines)
{
    lines.columns.erase(lines.columns.begin());
    return lines;
}

} // namespace

Table DimensionStudy::expectedColumns() const
{
    Table expected;
    for (const Table *table : {&m_data.table(), &m_data.settings().values}) {
        for (const Column &column : table->columns) {
            if (!expected.find(column.name))
                expected.columns.push_back(
                    {.name = column.name, .kind = column.kind, .unit = column.unit, .role = column.role});
        }
    }
    return expected;
}

Table DimensionStudy::importedRows() const
{
    return m_data.idName().isEmpty() && m_firstLive == m_data.count() ? m_data.table() : Table();
}

Outcome DimensionStudy::receive(const Arrival &arrival, const Progress &progress)
{
    std::optional<CurveSet> curves;
    QStringList problems;
    if (!arrival.files.isEmpty()) {
        curves = readCurveFiles(arrival.files, curveReading(), progress);
        problems = std::exchange(curves->features.notes, {});
    }
    const Table rows{inUnitsOf(m_data.table(), arrival.rows).columns};
    const std::vector<bool> isMeasurement = measurementRows(rows, m_data);
    const Index before = m_data.count();
    bool onlyAdds = true;
    Outcome outcome;
    Rows shots;
    const auto take = [&](const ShotFiles &files) {
        Outcome more;
        const Rows judged = deliver(files, ShotData::From::Line, more, progress);
        shots.insert(shots.end(), judged.begin(), judged.end());
        if (outcome.lines.columns.empty())
            outcome.lines = std::move(more.lines);
        else
            outcome.lines.append(more.lines);
        outcome.alarms.append(more.alarms);
    };
    if (rows.rowCount() == 0 || isMeasurement.front())
        take({.curves = rows.rowCount() == 0 ? curves : std::nullopt});
    for (Index first = 0, end = 0; first < rows.rowCount(); first = end) {
        while (end < rows.rowCount() && isMeasurement[end] == isMeasurement[first])
            ++end;
        Table part = rows.slice(first, end);
        if (!isMeasurement[first]) {
            take({.shots = part, .curves = curves});
            continue;
        }
        std::erase_if(part.columns, [&](const Column &column) {
            const Column *ours = m_data.table().find(column.name);
            return !ours ||
                   (ours->role != ColumnRole::Size && ours->role != ColumnRole::Id && ours->kind != ColumnKind::Time);
        });
        const Table unmeasured = m_data.table();
        m_data.addSizes(part, {}, ShotData::From::Line);
        if (takeMeasurements(unmeasured, ShotData::From::Line))
            m_predictor.predictAgain(m_data, m_options, progress);
        onlyAdds = false;
    }

    const bool isReplay = !shots.empty() && arrival.issued.rowCount() == std::ssize(shots);
    outcome.terms = isReplay && !arrival.terms.limits.empty() ? arrival.terms : terms();
    if (isReplay)
        outcome.lines = arrival.issued;
    countIssued(
        m_data.ledger().issue(shots, withLimits(withoutIds(outcome.lines), outcome.terms), outcome.terms.version),
        outcome.terms.version);
    if (onlyAdds && shots == rowRange(before, m_data.count()))
        m_counts.add(m_data, m_options, m_predictor, before, m_data.count());
    else
        recount();
    outcome.problems = problems;
    return outcome;
}

Outcome DimensionStudy::predict(const ShotFiles &files, const Progress &progress, Keep keep)
{
    if (isFitted() && !files.shots && m_predictor.uses(Source::Machine))
        throw Error(Text::tr("The model of “%1” needs the shots' machine values as well.").arg(name));
    Outcome outcome;
    withShotsOf(files, progress, [&] {
        // Without ids, rows that are only looked at are taken for new ones.
        const bool areNew = keep == Keep::No && m_data.idName().isEmpty();
        const Rows shots = deliver(files, areNew ? ShotData::From::Line : ShotData::From::File, outcome, progress);
        if (!files.curves && !outcome.problems.isEmpty() && outcome.problems.size() == outcome.lines.rowCount())
            throw Error(Text::tr("The model of “%1” needs the shots' curves as well.").arg(name));
        if (keep == Keep::Yes)
            countIssued(m_data.ledger().issue(shots, withLimits(withoutIds(outcome.lines), terms()), version()),
                        version());
        m_firstLive = m_data.count();
    });
    recount();
    return outcome;
}

Rows DimensionStudy::deliver(const ShotFiles &files, ShotData::From from, Outcome &outcome, const Progress &progress)
{
    if (!isFitted())
        throw Error(Text::tr("“%1” has no model yet. Fit it first.").arg(name));
    const Table before = m_data.table();
    Rows rows;
    if (files.shots && files.shots->rowCount() > 0) {
        const Table shots = inUnitsOf(m_data.table(), *files.shots);
        m_predictor.requireInputs(shots);
        rows = m_data.admit(shots, from);
    } else if (!files.shots && files.curves && files.curves->count() > 0) {
        rows = m_data.admitShotsOf(*files.curves);
    }
    if (files.settings)
        m_data.addSettings(*files.settings, rows);
    if (files.curves)
        m_data.addCurves(*files.curves, rows);
    if (files.sizes)
        m_data.addSizes(*files.sizes, rows, from);
    const bool touchesKnown =
        files.sizes || std::any_of(rows.begin(), rows.end(), [&](Index row) { return row < before.rowCount(); });
    const bool cameLate = touchesKnown && takeMeasurements(before, from) && files.sizes;
    outcome = m_predictor.predict(m_data, m_options, rows, progress);
    if (cameLate && m_options.learn)
        m_predictor.predictAgain(m_data, m_options, progress);
    return rows;
}

} // namespace plumbline
