#pragma once

#include "models/records/ledger.h"
#include "models/records/roles.h"
#include "models/studies/control/stage.h"

namespace plumbline::control {

/// Rows side by side whose verdicts are all issued, under one limit, or all still open.
struct Stretch {
    RowRange rows;
    /// Missing if they are open.
    double limit = missing;

    bool isIssued() const { return limit == limit; }

    template <class A>
    void fields(A &a)
    {
        a("rows", rows);
        a("limit", limit);
    }
};

/// The ledger of a Control study, with what the charts made of its rows. A row's number is its key.
struct History : Ledger {
    /// For each row in memory, once there is a chart: the issued value, or else the present chart's.
    Series<double> statistics;
    /// For each such sample that is over the limit or of an unknown product: its row's number, its statistic, and,
    /// unless it is issued, its cause and symptom as in Verdicts.
    Series<double> alarmRows;
    Series<double> alarmStatistics;
    Series<double> alarmCauses;
    Series<double> alarmSymptoms;
    /// Those that have ended, by their last rows, also where their rows are on a shelf.
    Series<Episode> episodes;
    /// In rising order, shelved rows included.
    Series<Stretch> issuedStretches;

    /// After keepOnly(): all the rows that there were, so that those left out can still be named. Not saved.
    std::shared_ptr<const LedgerPage> whole;

    /// A row's cell in the column of times or of ids; missing if there is no such column, or the row is not in memory.
    double contextAt(ColumnRole role, Index row) const;
    /// The row's time, or else its id, or else "row 12". `time` is for a row that is not in memory.
    QString nameOf(Index row, double time = missing) const;

    /// With the times of its rows, as far as they are in memory.
    Episode stamped(Episode episode) const;
    /// How many samples of these rows are over the limit. Those of a shelf count only if all of it lies within them.
    Index samplesOver(RowRange range) const;
    /// The same for rows whose product has no baseline.
    Index rowsUnknown(RowRange range) const;
    /// For the rows at the positions [from, to), which must not be issued. It has no episodes.
    Verdicts verdictsAt(Index from, Index to) const;

    /// All of these rows, cut where issued and open ones meet.
    std::vector<Stretch> stretchesOf(RowRange range) const;
    /// Notes that these rows have been issued under the limit or, if it is missing, withdrawn.
    void mark(RowRange range, double limit);

    /// For the rows that follow those already judged.
    void appendVerdicts(const Verdicts &verdicts);
    /// The same from the issued verdicts, up to this position.
    void appendIssued(Index to);
    /// Takes over another's episodes as far as they lie within these rows.
    void appendEpisodesOf(const History &other, RowRange range);
    /// Forgets what the charts made of this row and all later ones.
    void forgetVerdictsFrom(Index row);

    /// The ledger's own, with the statistics kept in step.
    void shelve(Index from, Index to);
    void recall(RowRange range, const Progress &progress);
    /// For a selection: drops the shelves, the other rows, and the alarms that touch none of these.
    void keepOnly(const Rows &positions);

    template <class A>
    void fields(A &a)
    {
        Ledger::fields(a);
        a("statistics", statistics);
        a("alarmRows", alarmRows);
        a("alarmStatistics", alarmStatistics);
        a("alarmCauses", alarmCauses);
        a("alarmSymptoms", alarmSymptoms);
        a("episodes", episodes);
        a("issuedStretches", issuedStretches);
    }
};

} // namespace plumbline::control
