#pragma once

#include "models/studies/columns.h"
#include "models/studies/control/stage.h"

namespace plumbline::control {

/// The rows of a Control study with what the charts made of them.
///
/// Rows keep their numbers when older ones are dropped, so a row's number and its position here may differ.
struct History {
    Table rows;
    Series<double> numbers;
    /// For each row, once there is a chart.
    Series<double> statistics;
    /// For each sample over the limit: its row's number, its statistic, and the position of its cause among its stage's
    /// variables.
    Series<double> alarmRows;
    Series<double> alarmStatistics;
    Series<double> alarmCauses;
    /// Those that have ended, also where their rows have been dropped.
    Series<Episode> episodes;
    /// The number of the last row so far.
    Index lastRow = 0;

    /// The position of the first row whose number is at least this.
    Index positionOf(Index row) const;
    /// False for a row that has been dropped.
    bool holds(Index row) const;
    /// The cell of a column of `rows`; missing if the row has been dropped.
    double valueAt(const Column &column, Index row) const;
    /// The stretches of rows that have been dropped, in time order.
    std::vector<RowRange> gaps() const;
    /// The episodes as far as they lie within these rows.
    std::vector<Episode> episodesWithin(RowRange span) const;

    void appendRows(const Table &more);
    /// For the rows that follow those already judged.
    void appendVerdicts(const Verdicts &verdicts);
    /// Forgets what the charts made of this row and all later ones.
    void forgetVerdictsFrom(Index row);
    /// Drops the rows at the positions [from, to).
    void dropRows(Index from, Index to);

    template <class A>
    void fields(A &a)
    {
        a("rows", rows);
        a("numbers", numbers);
        a("statistics", statistics);
        a("alarmRows", alarmRows);
        a("alarmStatistics", alarmStatistics);
        a("alarmCauses", alarmCauses);
        a("episodes", episodes);
        a("lastRow", lastRow);
    }
};

} // namespace plumbline::control
