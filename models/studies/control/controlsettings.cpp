#include "models/studies/control/controlsettings.h"

#include "models/control/baselinerows.h"
#include "models/records/defectcolumns.h"
#include "models/studies/control/variables.h"

namespace plumbline::control {

bool ControlSettings::excludes(Index row) const
{
    return std::ranges::any_of(exclusions, [row](const Exclusion &exclusion) { return exclusion.rows.contains(row); });
}

VariableRules ControlSettings::rulesOf(const QString &variable) const
{
    return rules.contains(variable) ? rules.at(variable) : VariableRules();
}

void ControlSettings::setRules(const QString &variable, const VariableRules &given)
{
    rules.erase(variable);
    if (given != VariableRules())
        rules.emplace(variable, given);
}

void ControlSettings::chooseColumns(const Table &table)
{
    const auto nameOf = [](const Column *column) { return column ? column->name : QString(); };
    variables = automaticVariables(table);
    subgroupColumn = nameOf(columnWithRole(table, ColumnRole::Subgroup));
    productColumn = nameOf(columnWithRole(table, ColumnRole::Product));
    lotSizeColumn = nameOf(plumbline::lotSizeColumn(table));
    rules.clear();
    for (const Column &column : table.columns)
        setRules(column.name, {.limits = column.tolerance});
    tidyVariables();
}

void ControlSettings::tidyVariables()
{
    for (const QString &name : {subgroupColumn, productColumn, lotSizeColumn})
        variables.removeAll(name);
}

std::vector<double> ControlSettings::exclusionsAmong(std::span<const double> rowNumbers) const
{
    std::vector<double> marks;
    for (const double number : exclusions.empty() ? std::span<const double>() : rowNumbers)
        marks.push_back(excludes(Index(number)));
    return marks;
}

BaselineRows ControlSettings::baselineOf(const Table &rows, std::span<const double> rowNumbers) const
{
    const Column *times = timeColumn(rows);
    BaselineRows result{.readings = readingsOf(rows, variables),
                        .subgroupLabels = subgroupLabels(rows, subgroupColumn).toVector(),
                        .times = times ? times->values.toVector() : std::vector<double>(),
                        .exclusions = exclusionsAmong(rowNumbers)};
    if (!lotSizeColumn.isEmpty())
        result.lotSizes = variableOf(rows, lotSizeColumn).values.toVector();
    for (const QString &name : variables) {
        result.rules.push_back(rulesOf(name));
        result.defectUnits.push_back(lotSizeColumn.isEmpty() ? missing : defectUnitOf(rows.column(name)));
    }
    return result;
}

} // namespace plumbline::control
