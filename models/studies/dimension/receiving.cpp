#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/dimension/cavitycolumns.h"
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

/// Where the shots may be that these measurements are of, as far as they are not in memory.
RowRange shelvedShotsOf(const Table &rows, const std::vector<bool> &isMeasurement, const ShotData &data)
{
    const Column *ids = rows.find(data.idName());
    if (!ids || data.ledger().shelves.all().empty() || !std::ranges::contains(isMeasurement, true))
        return {1, 0};
    const Rows shots = matchIds(*ids, data.ids());
    Rows absent = rowRange(0, rows.rowCount());
    std::erase_if(absent, [&](Index row) { return !isMeasurement[row] || shots[row] >= 0; });
    Table wanted{{ids->selected(absent)}};
    wanted.columns.front().role = ColumnRole::Id;
    return data.ledger().shelves.repeatedBy(wanted);
}

/// A file that has none of the columns which it is given for would leave every verdict as if it had never come.
void requireAnyOf(const QStringList &names, const Table &file)
{
    if (!names.isEmpty() && std::ranges::none_of(names, [&](const QString &name) { return file.find(name); }))
        file.column(names.front());
}

/// How many of these shots have other settings in force than under the earlier log.
Index countWithOtherSettings(const ShotData &data, const SettingsLog &earlier, const Rows &shots)
{
    const Table before = earlier.valuesFor(data.places(), shots), now = data.settings().valuesFor(data.places(), shots);
    return std::ranges::count_if(rowRange(0, std::ssize(shots)), [&](Index row) {
        return std::ranges::any_of(before.columns, [&](const Column &column) {
            return !isSame(column.values[row], now.column(column.name).values[row]);
        });
    });
}

Table predictionsIn(Table lines)
{
    lines.columns.erase(lines.columns.begin());
    std::erase_if(lines.columns,
                  [](const Column &column) { return column.name == u"cavity" || column.name == u"verdict"; });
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
    const Table rows{inUnitsOf(m_data.table(), m_data.cavities()
                                                   ? withRowForEachCavity(arrival.rows, Holds::Shots, m_data.table())
                                                   : arrival.rows)
                         .columns};
    const std::vector<bool> isMeasurement = measurementRows(rows, m_data);
    recall(shelvedShotsOf(rows, isMeasurement, m_data), progress.part(0, 0));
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
            return roleOf(column) != ColumnRole::Cavity &&
                   (!ours ||
                    (ours->role != ColumnRole::Size && ours->role != ColumnRole::Id && ours->kind != ColumnKind::Time));
        });
        requireRowsFor(part);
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
        m_data.ledger().issue(shots, withLimits(predictionsIn(outcome.lines), outcome.terms), outcome.terms.version),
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
    if (isFitted() && !files.shots &&
        m_predictor.uses(Source::Machine, m_data.cavities() ? m_data.cavities()->name : QString()))
        throw Error(Text::tr("The model of “%1” needs the shots' machine values as well.").arg(name));
    Outcome outcome;
    withShotsOf(files, progress, [&](const ShotFiles &fresh) {
        // Without ids, rows that are only looked at are taken for new ones.
        const bool areNew = keep == Keep::No && m_data.idName().isEmpty();
        const Rows shots = deliver(fresh, areNew ? ShotData::From::Line : ShotData::From::File, outcome, progress);
        if (!files.curves && !outcome.problems.isEmpty() &&
            outcome.problems.size() ==
                std::ranges::count_if(shots, [&](Index row) { return m_data.partsOfShot(row).first == row; }))
            throw Error(Text::tr("The model of “%1” needs the shots' curves as well.").arg(name));
        if (files.shots && fresh.shots->notes.size() > files.shots->notes.size())
            outcome.problems.append(fresh.shots->notes.mid(files.shots->notes.size()));
        if (keep == Keep::Yes && !shots.empty())
            countIssued(m_data.ledger().issue(shots, withLimits(predictionsIn(outcome.lines), terms()), version()),
                        version());
        m_firstLive = m_data.count();
    });
    recount();
    return outcome;
}

void DimensionStudy::requireRowsFor(const Table &sizes) const
{
    if (m_data.needsPartsFor(sizes) == ShotData::NeedsParts::Yes) {
        throw Error(Text::tr("%1 has sizes of several cavities for one shot, but “%2” was set up with one part a shot, "
                             "so all but one "
                             "would be lost. Fit a new study with sizes by cavity.")
                        .arg(sizes.title(), name));
    }
}

/// Verdicts that were issued without these inputs stand, but can now be judged again.
void DimensionStudy::addInputs(const ShotFiles &files, const Rows &delivered, ShotData::From from)
{
    const auto isOpen = [&](Index row) { return from == ShotData::From::Line || !m_data.ledger().isIssued(row); };
    Index late = 0;
    if (files.settings) {
        const SettingsLog earlier = m_data.settings();
        requireAnyOf(earlier.values.names(), inUnitsOf(earlier.values, files.settings->slice(0, 0)));
        if (m_data.addSettings(*files.settings, delivered)) {
            Rows issued = rowRange(0, m_data.count());
            std::erase_if(issued, isOpen);
            late = countWithOtherSettings(m_data, earlier, issued);
        }
    }
    if (files.curves)
        late = std::max<Index>(late,
                               std::ranges::count_if(m_data.addCurves(*files.curves, delivered), std::not_fn(isOpen)));
    if (late > 0)
        beginVersion({.act = Act::Correction,
                      .what = Text::tr("Shots whose settings or curves came after their verdicts had been issued: %1.")
                                  .arg(formatCount(late))});
}

Rows DimensionStudy::deliver(const ShotFiles &files, ShotData::From from, Outcome &outcome, const Progress &progress)
{
    if (!isFitted())
        throw Error(Text::tr("“%1” has no model yet. Fit it first.").arg(name));
    const Table before = m_data.table();
    Rows rows;
    if (files.shots && files.shots->rowCount() > 0) {
        const Table shots = m_data.asParts(inUnitsOf(m_data.table(), *files.shots));
        m_predictor.requireInputs(shots);
        rows = m_data.admit(shots, from);
    } else if (!files.shots && files.curves && files.curves->count() > 0) {
        rows = m_data.admitShotsOf(*files.curves);
    }
    addInputs(files, rows, from);
    if (files.sizes) {
        QStringList sizes;
        for (const SizeResults &fitted : results())
            sizes.append(fitted.name);
        requireAnyOf(sizes, inUnitsOf(m_data.table(), files.sizes->slice(0, 0)));
        requireRowsFor(*files.sizes);
        m_data.addSizes(*files.sizes, rows, from);
    }
    const bool touchesKnown =
        files.sizes || std::any_of(rows.begin(), rows.end(), [&](Index row) { return row < before.rowCount(); });
    const bool cameLate = touchesKnown && takeMeasurements(before, from) && files.sizes;
    outcome = m_predictor.predict(m_data, m_options, rows, progress);
    if (cameLate && m_options.learn)
        m_predictor.predictAgain(m_data, m_options, progress);
    return rows;
}

} // namespace plumbline
