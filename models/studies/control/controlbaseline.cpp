#include "models/control/chart.h"
#include "models/control/subgroups.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/records/merge.h"
#include "models/studies/control/controlstudy.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/variables.h"
#include "models/table/timetext.h"

// How a Control study comes by its baselines, and fits their charts.

namespace plumbline::control {
namespace {

QString exclusionText(RowRange rows)
{
    return rows.count() == 1 ? Text::tr("Row %1 is left out of the baseline.").arg(rows.first)
                             : Text::tr("Rows %1 to %2 are left out of the baseline.").arg(rows.first).arg(rows.last);
}

} // namespace

Table ControlStudy::baselineRows(const ControlSettings &of) const
{
    const auto [from, to] = m_history.positionsOf(of.baseline);
    if (of.exclusions.empty())
        return m_history.rows.slice(from, to);
    std::vector<Index> positions;
    for (Index position = from; position < to; ++position)
        positions.push_back(of.excludes(Index(m_history.numbers[position])) ? -1 : position);
    return m_history.rows.selected(positions);
}

void ControlStudy::preferWeeklyFalseAlarms()
{
    constexpr double week = 7 * millisecondsPerDay;
    const Column *times = timeColumn(m_history.rows);
    const Pace pace = times ? Pace::of(times->values.span(), true) : Pace();
    const auto size = double(subgroupSizeOf(subgroupLabels(m_history.rows, settings.subgroupColumn).span(), 1));
    if (week / pace.perSample / size > settings.chart.arl0)
        settings.falseAlarmEvery = week;
}

void ControlStudy::fit(const Progress &progress)
{
    if (settings.variables.isEmpty())
        throw Error(Text::tr("There is nothing to chart: no numeric column of %1 is chosen as a variable.")
                        .arg(m_history.rows.title()));
    if (settings.baseline.first < settings.start || settings.baseline.last > m_history.lastNumber)
        throw Error(Text::tr("The baseline must lie within this stage, from row %1 to row %2.")
                        .arg(settings.start)
                        .arg(m_history.lastNumber));
    recall(settings.baseline, progress.part(0, 0));
    // Another study's results are blank wherever a part was not measured.
    for (const QString &name : connection.link ? settings.variables : QStringList())
        settings.rules[name].mayBeBlank = true;
    const auto [from, to] = m_history.positionsOf(settings.baseline);
    const Stage *earlier = isFitted() && settings.start > 1 ? &stageAt(settings.start - 1) : nullptr;
    Stage fitted = Stage::fit(settings, m_history.rows.slice(from, to), m_history.numbers.slice(from, to).span(),
                              earlier, progress.part(0, 0.8));
    std::erase_if(m_stages, [&](const Stage &stage) { return stage.settings.start >= settings.start; });
    m_stages.push_back(std::move(fitted));
    m_baselineChanged = false;
    progress.setStage(Text::tr("Charting the rows"));
    judgeStagesFrom(settings.start, progress.part(0.8, 1));
    beginVersion(
        {.act = Act::Fit,
         .what = Text::tr("%1 chart of %2 on the baseline from row %3 to row %4, with one false alarm in %5 samples.")
                     .arg(chartName(settings.chart.kind), settings.variables.join(u", "),
                          QString::number(settings.baseline.first), QString::number(settings.baseline.last),
                          QString::number(qint64(m_stages.back().chart().options.arl0))) +
                 rulesSentences(settings),
         .rows = {settings.start}});
}

RowRange ControlStudy::inWholeSubgroups(RowRange rows) const
{
    const Index size = settings.subgroupColumn.isEmpty() ? settings.chart.subgroupSize : 1;
    return {(rows.first - 1) / size * size + 1, std::max(size, rows.last / size * size)};
}

void ControlStudy::setBaseline(RowRange rows)
{
    settings.baseline = inWholeSubgroups(rows);
}

void ControlStudy::startStage(RowRange baseline)
{
    beginStage(inWholeSubgroups(baseline));
}

void ControlStudy::beginStage(RowRange baseline)
{
    if (!isFitted())
        throw Error(Text::tr("Fit a chart before starting a new stage."));
    if (const Index last = m_stages.back().settings.baseline.last; baseline.first <= last)
        throw Error(Text::tr("A new stage must begin after the present baseline, which ends at row %1.").arg(last));
    settings.start = baseline.first;
    settings.baseline = baseline;
    settings.exclusions.clear();
}

QStringList ControlStudy::takeBaseline(const Table &file, const Progress &progress)
{
    recall(shelves().repeatedBy(file), progress);
    const ControlSettings before = settings;
    const bool hasWatched =
        isFitted() && (m_stages.size() > 1 || issuedCount() > 0 || itemCount() > m_stages[0].settings.baseline.last);
    const bool hasColumns =
        !before.variables.isEmpty() && std::all_of(before.variables.begin(), before.variables.end(),
                                                   [&](const QString &name) { return file.find(name); });
    QStringList said;
    if (file.rowCount() == 0 || (!hasWatched && !hasColumns)) {
        setData(file);
        return said;
    }
    const Merged merged = mergeTables(m_history.rows, file, {}, progress);
    if (!hasWatched && merged.added == file.rowCount()) {
        setData(file);
    } else {
        m_history.grow(merged.table);
        m_lastImportedRow = itemCount();
        const RowRange baseline = m_history.keysAt(merged.places);
        if (isFitted() && baseline.first > m_stages.back().settings.baseline.last && hasWatched) {
            beginStage(baseline);
            said.append(Text::tr("The study has watched rows, so this baseline starts a new stage at row %1.")
                            .arg(settings.start));
        } else {
            settings.start = isFitted() ? stageAt(baseline.first).settings.start : 1;
            settings.baseline = baseline;
        }
        if (merged.added < file.rowCount())
            said.append(Text::tr("Rows of the baseline that the study had already, and that were not added again: %1.")
                            .arg(file.rowCount() - merged.added));
        if (!merged.changed.empty())
            note({.act = Act::Correction,
                  .what = Text::tr("Rows with other values in %2: %1.")
                              .arg(formatCount(std::ssize(merged.changed)), file.title()),
                  .rows = m_history.keysAt(merged.changed)});
        excludeAllBut(merged.places, Text::tr("Not in %1").arg(file.title()));
    }
    settings.chooseColumns(file);
    if (hasColumns) {
        settings.variables = before.variables;
        for (const auto column :
             {&ControlSettings::subgroupColumn, &ControlSettings::productColumn, &ControlSettings::lotSizeColumn})
            settings.*column = file.find(before.*column) ? before.*column : settings.*column;
        for (const auto &[name, rules] : before.rules)
            settings.setRules(name, rules);
        settings.tidyVariables();
    }
    return said;
}

void ControlStudy::excludeAllBut(Rows positions, const QString &reason)
{
    std::sort(positions.begin(), positions.end());
    for (std::size_t i = 1; i < positions.size(); ++i) {
        const RowRange between{m_history.keyAt(positions[i - 1]) + 1, m_history.keyAt(positions[i]) - 1};
        if (positions[i] > positions[i - 1] + 1 &&
            !(settings.excludes(between.first) && settings.excludes(between.last))) {
            settings.exclusions.push_back({between, reason});
            note({.act = Act::Exclusion, .what = exclusionText(between), .why = reason, .rows = between});
        }
    }
}

void ControlStudy::exclude(RowRange rows, const QString &reason)
{
    const RowRange &baseline = settings.baseline;
    const RowRange within = rows.within(baseline);
    if (within.isEmpty())
        throw Error(
            Text::tr("Only baseline rows can be excluded: rows %1 to %2.").arg(baseline.first).arg(baseline.last));
    settings.exclusions.push_back({within, reason});
    note({.act = Act::Exclusion, .what = exclusionText(within), .why = reason, .rows = within});
}

void ControlStudy::includeAgain(const Exclusion &exclusion)
{
    if (std::erase(settings.exclusions, exclusion) > 0)
        note({.act = Act::Reversal, .what = exclusionText(exclusion.rows), .rows = exclusion.rows});
}

RowRange ControlStudy::sampleEndingAt(Index row) const
{
    return {row + 1 - stageAt(row).chart().subgroupSize, row};
}

std::vector<ComparisonCell> ControlStudy::compareCharts(const ComparisonOptions &options,
                                                        const Progress &progress) const
{
    const bool needsBaseline = std::count(options.shapes.begin(), options.shapes.end(), Shape::Baseline) > 0;
    return control::compareCharts(
        options, needsBaseline ? readingsOf(baselineRows(settings), settings.variables) : Matrix(), progress);
}

bool ControlStudy::canRehearse() const
{
    return isFitted() && m_stages.back().settings.baseline.last < itemCount();
}

Study::Rehearsal ControlStudy::rehearsal(const Progress &progress) const
{
    const ControlSettings &used = m_stages.back().settings;
    const auto chart = std::make_shared<ControlStudy>();
    chart->name = Text::tr("%1 (replay)").arg(name);
    chart->simulated = simulated;
    const Index end = m_history.positionOf(used.baseline.last + 1);
    chart->setData(m_history.rows.slice(m_history.positionOf(used.baseline.first), end));
    chart->settings = used;
    chart->settings.start = 1;
    chart->settings.baseline = {1, chart->itemCount()};
    chart->settings.exclusions.clear();
    const Index shift = used.baseline.first - 1;
    for (const auto &[rows, reason] : used.exclusions) {
        if (rows.last > shift)
            chart->settings.exclusions.push_back({{std::max<Index>(1, rows.first - shift), rows.last - shift}, reason});
    }
    chart->fit(progress);
    return {chart, m_history.rows.slice(end, m_history.rows.rowCount())};
}

} // namespace plumbline::control
