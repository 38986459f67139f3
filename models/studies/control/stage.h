#pragma once

#include "models/control/chartoptions.h"
#include "models/control/verdicts.h"
#include "models/core/progress.h"
#include "models/core/rowrange.h"
#include "models/table/table.h"

namespace plumbline::control {

struct Chart;
class Monitor;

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

    bool excludes(Index row) const;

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
    }
};

/// The time between two process changes, with the chart that was fitted for it. Rows up to the end of its baseline are
/// plotted but raise no alarms.
struct Stage {
    ControlSettings settings;
    /// Its outliers have the study's row numbers.
    std::shared_ptr<const Chart> chart;

    double limit() const;
    Index subgroupSize() const;
    /// With its suspects' names.
    Episode named(Episode episode) const;
    /// Throws if the rows lack one of the variables.
    Verdicts judge(Monitor &monitor, const Table &rows, std::span<const double> rowNumbers, bool restart,
                   const Progress &progress) const;
    /// The columns row, statistic, limit, alarm and cause.
    Table lines(Series<double> rowNumbers, Series<double> statistics, Series<double> causes) const;

    template <class A>
    void fields(A &a)
    {
        a("settings", settings);
        a("chart", chart);
    }
};

} // namespace plumbline::control
