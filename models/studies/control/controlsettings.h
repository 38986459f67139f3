#pragma once

#include "models/control/chartoptions.h"
#include "models/control/variablerules.h"
#include "models/core/rowrange.h"
#include "models/table/table.h"

#include <map>

namespace plumbline::control {

struct BaselineRows;

/// Baseline rows that the user has left out, and why.
struct Exclusion {
    RowRange rows;
    QString reason;

    bool operator==(const Exclusion &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("rows", rows);
        a("reason", reason);
    }
};

/// All that the user chooses about a chart.
struct ControlSettings {
    QStringList variables;
    /// The column whose runs of equal values are rational subgroups, if any.
    QString subgroupColumn;
    ChartOptions chart;
    /// The stage's first row.
    Index start = 1;
    RowRange baseline{1, 0};
    std::vector<Exclusion> exclusions;
    /// The column each of whose values has a baseline of its own, if any.
    QString productColumn;
    /// The column of parts inspected, if the rows are lots whose defects are counted.
    QString lotSizeColumn;
    /// For the variables whose rules are not the default ones.
    std::map<QString, VariableRules> rules;
    /// The running time between false alarms, in milliseconds. If it is 0, or the rows have no times, the chart's ARL0
    /// holds.
    double falseAlarmEvery = 0;

    bool excludes(Index row) const;
    VariableRules rulesOf(const QString &variable) const;
    void setRules(const QString &variable, const VariableRules &given);
    /// Guesses the variables and the other columns, and takes over the limits that the table states.
    void chooseColumns(const Table &table);
    /// Takes the columns that serve otherwise out of the variables.
    void tidyVariables();
    /// See Readings::exclusions.
    std::vector<double> exclusionsAmong(std::span<const double> rowNumbers) const;
    /// A baseline's rows, as its chart needs them.
    BaselineRows baselineOf(const Table &rows, std::span<const double> rowNumbers) const;

    bool operator==(const ControlSettings &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("variables", variables);
        a("subgroupColumn", subgroupColumn);
        a("chart", chart);
        a("start", start);
        a("baseline", baseline);
        a("exclusions", exclusions);
        a("productColumn", productColumn);
        a("lotSizeColumn", lotSizeColumn);
        a("rules", rules);
        a("falseAlarmEvery", falseAlarmEvery);
    }
};

} // namespace plumbline::control
