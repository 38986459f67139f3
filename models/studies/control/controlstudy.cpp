#include "models/studies/control/controlstudy.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/variables.h"
#include "models/table/merge.h"

namespace plumbline::control {
namespace {

void requireVariables(const Table &table, const ControlSettings &settings)
{
    for (const QString &name : settings.variables)
        variableOf(table, name);
    if (!settings.subgroupColumn.isEmpty())
        table.column(settings.subgroupColumn);
}

} // namespace

std::shared_ptr<Study> ControlStudy::copy() const
{
    return std::make_shared<ControlStudy>(*this);
}

bool ControlStudy::isStale() const
{
    return isFitted() && (m_baselineChanged || settings != m_stages.back().settings);
}

const Stage &ControlStudy::stageAt(Index row) const
{
    return *std::find_if(m_stages.rbegin(), m_stages.rend() - 1,
                         [row](const Stage &stage) { return stage.settings.start <= row; });
}

void ControlStudy::setData(const Table &table)
{
    if (table.rowCount() == 0)
        throw Error(Text::tr("There are no rows in %1.").arg(table.title()));
    m_history = {table, rowNumbersFrom(1, table.rowCount())};
    m_history.lastRow = m_lastImportedRow = table.rowCount();
    m_stages.clear();
    m_openEpisode.reset();
    m_acknowledgements.clear();
    m_earlierVariables.clear();
    settings = {automaticVariables(table), automaticSubgroupColumn(table), settings.chart, 1, {1, table.rowCount()}};
}

Table ControlStudy::importedRows() const
{
    return m_history.rows.slice(0, m_history.positionOf(m_lastImportedRow + 1));
}

bool ControlStudy::import(const Table &table, const Progress &progress)
{
    if (itemCount() == 0) {
        setData(table);
        return true;
    }
    requireVariables(table, isFitted() ? m_stages.back().settings : settings);
    const Merged merged = mergeTables(m_history.rows, table, {}, progress.part(0, 0.3));
    adopt(merged, progress.part(0.3, 1));
    return merged.added > 0 || !merged.changed.empty();
}

void ControlStudy::reload(const Progress &progress)
{
    adopt(reloadTable(m_history.rows, {}, progress.part(0, 0.5)), progress.part(0.5, 1));
}

void ControlStudy::adopt(const Merged &merged, const Progress &progress)
{
    const auto isInBaseline = [&](Index position) {
        return isFitted() && m_stages.back().settings.baseline.contains(Index(m_history.numbers[position]));
    };
    m_history.rows = merged.table;
    if (merged.removed > 0) {
        m_history.numbers = rowNumbersFrom(1, merged.table.rowCount());
        m_history.lastRow = merged.table.rowCount();
        m_earlierVariables.clear();
        settings.baseline.last = std::min(settings.baseline.last, m_history.lastRow);
    } else {
        m_history.numbers.append(rowNumbersFrom(m_history.lastRow + 1, merged.added));
        m_history.lastRow += merged.added;
    }
    m_lastImportedRow = m_history.lastRow;
    if (!isFitted())
        return;
    m_baselineChanged |= merged.removed > 0 || std::any_of(merged.changed.begin(), merged.changed.end(), isInBaseline);
    if (merged.removed > 0 || !merged.changed.empty())
        judgeStagesFrom(0, progress);
    else
        judgeNewRows(false, progress);
}

Table ControlStudy::append(const Table &table, bool restart, const Progress &progress)
{
    requireVariables(table, m_stages.back().settings);
    m_history.appendRows(table);
    m_lastImportedRow = m_history.lastRow;
    return judgeNewRows(restart, progress);
}

Table ControlStudy::expectedColumns() const
{
    const ControlSettings &used = isFitted() ? m_stages.back().settings : settings;
    Table expected;
    for (const Column &column : m_history.rows.columns) {
        const bool names = &column == timeColumn(m_history.rows) || &column == idColumn(m_history.rows);
        const ColumnRole role = column.name == used.subgroupColumn ? ColumnRole::Subgroup : column.role;
        if (names || used.variables.contains(column.name) || column.name == used.subgroupColumn)
            expected.columns.push_back({column.name, {}, column.kind, {}, column.unit, {}, role});
    }
    return expected;
}

Outcome ControlStudy::receive(const Arrival &arrival, const Progress &progress)
{
    if (!isFitted())
        throw Error(Text::tr("“%1” has no chart yet. Fit it first.").arg(name));
    if (!arrival.files.isEmpty())
        throw Error(Text::tr("“%1” takes rows, not files.").arg(name));
    if (arrival.rows.rowCount() == 0)
        return {m_stages.back().lines({}, {}, {})};
    requireVariables(arrival.rows, m_stages.back().settings);

    // A source may send anything beside the variables, and that must neither stop the chart nor widen its table.
    Table useful{arrival.rows.columns};
    std::erase_if(useful.columns, [&](const Column &column) {
        const Column *known = m_history.rows.find(column.name);
        if (!known)
            return column.kind != ColumnKind::Time || timeColumn(m_history.rows);
        return known->kind != column.kind && !m_stages.back().settings.variables.contains(known->name) &&
               known->name != m_stages.back().settings.subgroupColumn;
    });
    const Index earlier = episodeCount();
    m_history.appendRows(useful);
    Outcome outcome{judgeNewRows(false, progress)};
    // As in the lines for a file, the first row that arrived is row 1.
    const Index count = arrival.rows.rowCount();
    outcome.lines.columns.front().values = rowNumbersFrom(itemCount() - count - m_lastImportedRow + 1, count);
    for (Index position = earlier; position < episodeCount(); ++position)
        outcome.alarms.append(alarmSentence(*this, episode(position)));
    return outcome;
}

void ControlStudy::keepNewest(Index count)
{
    if (!isFitted())
        return;
    const Index lastNeeded =
        std::max({m_lastImportedRow, settings.baseline.last, m_stages.back().settings.baseline.last});
    const Index from = m_history.positionOf(lastNeeded + 1);
    const Index to = m_history.numbers.size() - std::max<Index>(count, 1);
    // Dropping copies what stays, so it waits until that is worth while.
    if (to - from > (from + count) / 2)
        m_history.dropRows(from, to);
}

Table ControlStudy::includedRows(const ControlSettings &of, RowRange rows) const
{
    const Index from = m_history.positionOf(rows.first);
    const Index to = std::max(from, m_history.positionOf(rows.last + 1));
    if (of.exclusions.empty())
        return m_history.rows.slice(from, to);
    std::vector<Index> positions;
    for (Index position = from; position < to; ++position)
        positions.push_back(of.excludes(Index(m_history.numbers[position])) ? -1 : position);
    return m_history.rows.selected(positions);
}

std::pair<Table, Series<double>> ControlStudy::baselineRows(const ControlSettings &of) const
{
    const Table rows = includedRows(of, of.baseline);
    const Index from = m_history.positionOf(of.baseline.first);
    return {rows, m_history.numbers.slice(from, from + rows.rowCount())};
}

void ControlStudy::fit(const Progress &progress)
{
    if (settings.variables.isEmpty())
        throw Error(Text::tr("There is nothing to chart: no numeric column of %1 is chosen as a variable.")
                        .arg(m_history.rows.title()));
    if (settings.baseline.first < settings.start || settings.baseline.last > m_history.lastRow)
        throw Error(Text::tr("The baseline must lie within this stage, from row %1 to row %2.")
                        .arg(settings.start)
                        .arg(m_history.lastRow));
    const auto [rows, numbers] = baselineRows(settings);
    Chart chart = Chart::fit(readingsOf(rows, settings.variables), subgroupLabels(rows, settings.subgroupColumn).span(),
                             settings.chart, progress.part(0, 0.8));
    for (Outlier &outlier : chart.outliers)
        outlier.row = Index(numbers[outlier.row]);

    noteEarlierVariables();
    std::erase_if(m_stages, [&](const Stage &stage) { return stage.settings.start >= settings.start; });
    m_stages.push_back({settings, std::make_shared<const Chart>(std::move(chart))});
    m_baselineChanged = false;
    progress.setStage(Text::tr("Charting the rows"));
    judgeStagesFrom(m_stages.size() - 1, progress.part(0.8, 1));
}

void ControlStudy::startStage(RowRange baseline)
{
    if (!isFitted())
        throw Error(Text::tr("Fit a chart before starting a new stage."));
    if (const Index last = m_stages.back().settings.baseline.last; baseline.first <= last)
        throw Error(Text::tr("A new stage must begin after the present baseline, which ends at row %1.").arg(last));
    settings.start = baseline.first;
    settings.baseline = baseline;
    settings.exclusions.clear();
}

void ControlStudy::startStage(const Table &baseline)
{
    startStage({itemCount() + 1, itemCount() + baseline.rowCount()});
    m_history.appendRows(baseline);
    m_lastImportedRow = m_history.lastRow;
    settings.variables = automaticVariables(baseline);
    settings.subgroupColumn = automaticSubgroupColumn(baseline);
}

void ControlStudy::exclude(RowRange rows, const QString &reason)
{
    const RowRange &baseline = settings.baseline;
    const RowRange within{std::max(rows.first, baseline.first), std::min(rows.last, baseline.last)};
    if (within.count() <= 0)
        throw Error(
            Text::tr("Only baseline rows can be excluded: rows %1 to %2.").arg(baseline.first).arg(baseline.last));
    settings.exclusions.push_back({within, reason});
}

RowRange ControlStudy::sampleEndingAt(Index row) const
{
    return {row + 1 - stageAt(row).chart->subgroupSize, row};
}

std::vector<ComparisonCell> ControlStudy::compareCharts(const ComparisonOptions &options,
                                                        const Progress &progress) const
{
    const bool needsBaseline = std::count(options.shapes.begin(), options.shapes.end(), Shape::Baseline) > 0;
    return control::compareCharts(
        options, needsBaseline ? readingsOf(baselineRows(settings).first, settings.variables) : Matrix(), progress);
}

} // namespace plumbline::control
