#pragma once

#include "models/core/rows.h"
#include "models/table/column.h"

// Counters start again, so an id alone does not name a part. A round is the rows between two restarts.

namespace plumbline {

/// For each wanted id, the last row of `among` that has it, or -1. The number 12 and the text "0012" are one id.
Rows matchIds(const Column &wanted, const Column &among);
/// Every such row, in rising order.
std::vector<Rows> namesakes(const Column &wanted, const Column &among);
/// The last row with an id as the user types it.
Index rowOfId(const QString &id, const Column &among);

/// Appends ids of any kind; if the kinds differ, all become text.
void appendIds(Column &ids, const Column &more);

/// The first row of each run of equal ids.
Rows firstRowsOfRuns(const Column &ids);

/// Finds the restarts of a counter as its values come.
struct RoundCounter {
    double lowest = missing;
    double highest = missing;
    double last = missing;

    /// Whether this id begins a new round: it falls back nearer to the round's first ids than to its last.
    bool restartsAt(double id);

    template <class A>
    void fields(A &a)
    {
        a("lowest", lowest);
        a("highest", highest);
        a("last", last);
    }
};

/// For each row, its round from 0. Ids that never come twice are one round, in whatever order they are.
std::vector<double> roundsOf(const Column &ids);

/// What names the rows of one side of a join.
struct Identities {
    Column ids;
    /// Empty if the rows have no times.
    Column times;
    /// Empty unless a shot has a row for each of its cavities.
    Column cavities;

    Identities selected(const Rows &rows) const;
};

/// What to do with a row whose id several parts have, if neither times nor order tell which is meant.
enum class IfUnclear { LeaveOut, TakeNewest };

/// For each row of `wanted`, such as a measurement, the part among `parts` that it is about, or -1. That is the last
/// one of its id that was made before its time or, without times, the one of the same round. A row without a cavity
/// joins the first part of its shot.
Rows joinParts(const Identities &wanted, const Identities &parts, IfUnclear ifUnclear);

} // namespace plumbline
