#pragma once

#include "models/core/rows.h"
#include "models/records/shelves.h"

namespace plumbline {

/// A deliberate change to the process, such as a new tool, whose effect is to be shown.
struct MarkedChange {
    QString name;
    /// The first moment after it or, for rows without times, missing.
    double time = missing;
    /// Without a time: the number of the first item after it.
    Index item = 0;

    template <class A>
    void fields(A &a)
    {
        a("name", name);
        a("time", time);
        a("item", item);
    }
};

/// Which items are looked at, and how they are compared. It never affects a fit or what is published.
struct Selection {
    /// As in a Time column; `until` is not included.
    double since = missing;
    double until = missing;
    /// The milliseconds up to the present, in place of those two.
    double last = missing;
    /// An item must have one of the values of each role.
    std::map<ColumnRole, QStringList> values;
    /// Part of an id or a file name.
    QString search;

    std::optional<ColumnRole> groupBy;
    std::optional<MarkedChange> change;
    /// Charts leave out the time between rows.
    bool inRowOrder = false;

    bool hasPeriod() const { return since == since || until == until || last == last; }
    bool narrows() const { return hasPeriod() || !values.empty() || !search.isEmpty(); }
    /// With `last` turned into a period.
    Selection asOfNow() const;
    /// "Lot L77; cavity 3; from 2026-12-08 22:00 until 2026-12-09 06:00"; empty if it takes all.
    QString describe() const;
    bool mayMatch(const Shelf &shelf) const;

    template <class A>
    void fields(A &a)
    {
        a("since", since);
        a("until", until);
        a("last", last);
        a("values", values);
        a("search", search);
        a("groupBy", groupBy);
        a("change", change);
    }
};

/// What a user has named for a study, so as to come back to it.
struct Bookmarks {
    std::map<QString, Selection> selections;
    std::vector<MarkedChange> changes;
    /// The milliseconds from midnight at which the shifts begin, rising.
    std::vector<double> shiftStarts;

    template <class A>
    void fields(A &a)
    {
        a("selections", selections);
        a("changes", changes);
        a("shiftStarts", shiftStarts);
    }
};

/// The table's columns of context, each with its role. If there is no shift, it is derived from the time.
Table contextOf(const Table &rows, const std::vector<double> &shiftStarts = {});

/// The rows of such a table that the selection takes. One that lacks a value which is asked about is not among them.
Rows selectedRows(const Table &context, const Selection &selection);

/// The different cells of a column as they are written, in the order of their first rows; at most `most`.
QStringList distinctValues(const Column &column, qsizetype most = 10'000);

/// "77, 78" as a person types it.
QStringList parseValues(const QString &text);

/// From "6:00, 14:00, 22:00" to rising milliseconds, and back. Throws for what is no time of day.
std::vector<double> parseShiftStarts(const QString &text);
QString shiftStartsText(const std::vector<double> &starts);

/// A time as a person types it, such as "2026-12-08 22:00"; missing if it is none, or can be read in two ways.
double parseTypedTime(const QString &text);
/// Without the seconds if they are zero.
QString briefTime(double time);

} // namespace plumbline
