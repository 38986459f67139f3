#include "models/studies/control/controlstudy.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/records/merge.h"
#include "models/records/rowmatch.h"
#include "models/studies/control/variables.h"
#include "models/table/columnnames.h"
#include "models/table/units.h"

namespace plumbline::control {
namespace {

void requireVariables(const Table &table, const ControlSettings &settings)
{
    for (const QString &name : settings.variables)
        variableOf(table, name);
    if (!settings.subgroupColumn.isEmpty())
        table.column(settings.subgroupColumn);
    if (!settings.lotSizeColumn.isEmpty())
        variableOf(table, settings.lotSizeColumn);
}

} // namespace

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
    m_history = {};
    m_history.grow(table);
    m_lastImportedRow = table.rowCount();
    m_stages.clear();
    m_openEpisodes.clear();
    m_acknowledgements.clear();
    settings = {
        .chart = settings.chart, .baseline = {1, table.rowCount()}, .falseAlarmEvery = settings.falseAlarmEvery};
    settings.chooseColumns(table);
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
    const Index before = itemCount();
    const RowRange shelved = shelves().repeatedBy(table);
    recall(shelved, progress.part(0, 0));
    const Merged merged = mergeTables(m_history.rows, table, {}, progress.part(0, 0.3));
    adopt(merged, progress.part(0.3, 1));
    shelveUpTo(m_history.positionOf(shelved.last + 1), 0);
    return itemCount() > before || !merged.changed.empty();
}

void ControlStudy::reload(const Progress &progress)
{
    // The file may be a log that has been watched since.
    const Index lastShelved = shelves().all().empty() ? 0 : shelves().all().back().rows.last;
    recall({}, progress.part(0, 0));
    const Merged merged = reloadTable(m_history.rows, {}, progress.part(0, 0.5));
    adopt(merged, progress.part(0.5, 1));
    shelveUpTo(m_history.positionOf(lastShelved + 1), 0);
}

/// A row that has gone from its file goes here too, unless its verdict was issued. The others keep their numbers.
void ControlStudy::adopt(const Merged &merged, const Progress &progress)
{
    const auto isInBaseline = [&](Index position) {
        return isFitted() && m_stages.back().settings.baseline.contains(Index(m_history.numbers[position]));
    };
    Rows gone = merged.gone;
    const auto staying = Index(std::erase_if(gone, [&](Index position) { return m_history.isIssued(position); }));
    m_baselineChanged |= std::any_of(gone.begin(), gone.end(), isInBaseline) ||
                         std::any_of(merged.changed.begin(), merged.changed.end(), isInBaseline);
    const auto noteRows = [&](Act act, const QString &text, const Rows &positions) {
        constexpr qsizetype mostListed = 20;
        QStringList listed;
        for (const Index position : positions) {
            const double row = m_history.numbers[position];
            if (std::ranges::binary_search(m_history.alarmRows, row))
                listed.append(Text::tr("%1 (over the limit)").arg(Index(row)));
            else if (listed.size() < mostListed)
                listed.append(QString::number(Index(row)));
        }
        if (listed.size() < std::ssize(positions))
            listed.append(QStringLiteral("…"));
        if (!positions.empty())
            note({.act = act,
                  .what = text.arg(formatCount(std::ssize(positions)), merged.table.title()) + u' ' +
                          Text::tr("They are: %1.").arg(listed.join(u", ")),
                  .rows = m_history.keysAt(positions)});
    };
    noteRows(Act::Correction, Text::tr("Rows with other values in %2: %1."), merged.changed);
    noteRows(Act::Deletion, Text::tr("Rows that %2 no longer has: %1."), gone);
    m_history.grow(shelves().withoutArchived(merged.table, m_history.count()));
    m_lastImportedRow = m_history.lastNumber;
    if (staying > 0)
        m_history.rows.notes.append(
            Text::tr("Rows that %1 no longer has, and that stay because their verdicts were issued: %2.")
                .arg(merged.table.title(), formatCount(staying)));
    if (!gone.empty()) {
        Rows kept = rowRange(0, m_history.count());
        std::erase_if(kept, [&](Index position) { return std::binary_search(gone.begin(), gone.end(), position); });
        m_history.keep(kept);
    }
    if (isFitted() && (!gone.empty() || !merged.changed.empty()))
        judgeStagesFrom(1, progress);
    else if (isFitted())
        judgeNewRows(false, progress);
}

Table ControlStudy::append(const Table &table, bool restart, const Progress &progress)
{
    const Table rows = inUnitsOf(m_history.rows, table);
    requireVariables(rows, m_stages.back().settings);
    Ledger known = m_history;
    known.recall(shelves().repeatedBy(rows), progress.part(0, 0));
    const Rows matches = matchRows(known.rows, rows, {}, progress.part(0, 0));
    const Column *times = timeColumn(rows);
    Rows fresh, lineOfRow;
    for (Index row = 0; row < rows.rowCount(); ++row) {
        const bool isNew = matches[row] < 0 && !(times && shelves().isArchived(times->values[row]));
        lineOfRow.push_back(isNew ? std::ssize(fresh) : -1);
        if (isNew)
            fresh.push_back(row);
    }
    Table added = std::ssize(fresh) == rows.rowCount() ? rows : rows.selected(fresh);
    if (added.origins.size() == 1)
        added.origins.front().rows = added.rowCount();
    Table lines = judgeAndIssue({added}, restart, progress).lines.selected(lineOfRow);
    m_lastImportedRow = m_history.lastNumber;
    lines.columns.front().values = numbersFrom(1, rows.rowCount());
    return lines;
}

Table ControlStudy::expectedColumns() const
{
    const ControlSettings &used = isFitted() ? m_stages.back().settings : settings;
    Table expected;
    for (const Column &column : m_history.rows.columns) {
        const bool names = &column == timeColumn(m_history.rows) ||
                           &column == columnWithRole(m_history.rows, ColumnRole::Id) ||
                           roleOf(column) > ColumnRole::Ignored;
        const ColumnRole role = column.name == used.subgroupColumn            ? ColumnRole::Subgroup
                                : column.name == used.productColumn && !names ? ColumnRole::Product
                                                                              : column.role;
        if (names || role != column.role || used.variables.contains(column.name) || column.name == used.lotSizeColumn)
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
        return {m_stages.back().lines()};

    // A source may send anything beside the variables, and that must neither stop the chart nor widen its table.
    // Only context is kept, under the name that the study has for it.
    Table useful{inUnitsOf(m_history.rows, arrival.rows).columns};
    requireVariables({useful.columns, arrival.rows.origins}, m_stages.back().settings);
    for (Column &column : useful.columns) {
        const ColumnRole role = m_history.rows.find(column.name) ? ColumnRole::Automatic : roleOf(column);
        const Column *ours = role > ColumnRole::Ignored ? columnWithRole(m_history.rows, role) : nullptr;
        if (ours && !useful.find(ours->name))
            column.name = ours->name;
    }
    std::erase_if(useful.columns, [&](const Column &column) {
        const Column *known = m_history.rows.find(column.name);
        if (const ColumnRole role = column.kind == ColumnKind::Time ? ColumnRole::Time : roleOf(column); !known)
            return (role != ColumnRole::Time && role <= ColumnRole::Ignored) || columnWithRole(m_history.rows, role);
        return known->kind != column.kind && !holdsCodes(known->name, known->role) &&
               !m_stages.back().settings.variables.contains(known->name) &&
               known->name != m_stages.back().settings.subgroupColumn;
    });
    Outcome outcome =
        judgeAndIssue({.rows = std::move(useful), .issued = arrival.issued, .terms = arrival.terms}, false, progress);
    // As in the lines for a file, the first row that arrived is row 1.
    const Index count = arrival.rows.rowCount();
    outcome.lines.columns.front().values = numbersFrom(itemCount() - count - m_lastImportedRow + 1, count);
    return outcome;
}

std::shared_ptr<const ControlStudy> ControlStudy::withRows(RowRange rows, const Progress &progress) const
{
    const auto view = std::make_shared<ControlStudy>(*this);
    view->recall(rows, progress);
    return view;
}

void ControlStudy::keepNewest(Index count)
{
    // Shelving copies what stays, so it waits until that is worth while.
    shelveUpTo(m_history.count() - std::max<Index>(count, 1), count / 2);
}

Shelves *ControlStudy::shelveBefore(double time)
{
    if (const Column *times = timeColumn(m_history.rows)) {
        const auto isNewer = [time](double value) { return !(value < time); };
        const Index end = std::find_if(times->values.begin(), times->values.end(), isNewer) - times->values.begin();
        shelveUpTo(std::min(end, m_history.count() - 1), 0);
    }
    return &m_history.shelves;
}

void ControlStudy::shelveUpTo(Index end, Index fewest)
{
    if (end <= fewest || !isFitted())
        return;
    const RowRange fitted = m_stages.back().settings.baseline;
    const RowRange needed{std::min(fitted.first, settings.baseline.first),
                          std::max(fitted.last, settings.baseline.last)};
    const auto last = Index(m_history.numbers[end - 1]);
    std::vector<std::pair<Index, Index>> runs;
    Index total = 0;
    for (const RowRange part : {RowRange{1, std::min(last, needed.first - 1)}, RowRange{needed.last + 1, last}}) {
        for (const Stretch &stretch : m_history.stretchesOf(part)) {
            const auto [from, to] = m_history.positionsOf(stretch.rows);
            if (stretch.isIssued() && from < to) {
                runs.insert(runs.begin(), {from, to});
                total += to - from;
            }
        }
    }
    for (const auto &[from, to] : total > fewest ? runs : decltype(runs)())
        m_history.shelve(from, to);
}

} // namespace plumbline::control
