#pragma once

#include "models/core/progress.h"
#include "models/core/rows.h"
#include "models/records/shelves.h"

namespace plumbline {

/// Rows of a ledger that lie side by side.
struct LedgerPage {
    Table rows;
    /// Each row's place in time, rising from 1. There are gaps where rows are on a shelf, or have been deleted.
    Series<double> numbers;
    /// Each row's permanent name. Empty for as long as all keys equal the numbers.
    Series<double> keys;
    /// The verdicts that have been issued, as far as the last row that has one, with the column "version".
    Table issued;
    /// The first verdicts of rows that have been judged again, likewise.
    Table earlier;

    Index count() const { return numbers.size(); }

    template <class A>
    void fields(A &a)
    {
        a("rows", rows);
        a("numbers", numbers);
        a("keys", keys);
        a("issued", issued);
        a("earlier", earlier);
    }
};

/// A study's rows, each once, and the verdicts that were issued on them. Old rows go on shelves to free memory; they
/// still count, and come back on demand. A position is a place among the rows in memory.
struct Ledger : LedgerPage {
    /// What a study keeps with rows that it shelves.
    struct Extras {
        std::map<QString, Index> tally;
        QByteArray attachment;
    };
    /// Rows that have come back from a shelf, at the positions [from, to).
    struct Recalled {
        RowRange rows;
        Index from = 0;
        Index to = 0;
        QByteArray attachment;
    };

    Shelves shelves;
    /// Of the last row so far, wherever it is now.
    Index lastNumber = 0;

    /// The position of the first row whose number is at least this.
    Index positionOf(Index number) const;
    /// The positions [first, second) of these rows.
    std::pair<Index, Index> positionsOf(RowRange range) const;
    /// Whether the row is in memory.
    bool holds(Index number) const;
    /// A cell of a column of `rows`; missing unless the row is in memory.
    double valueAt(const Column &column, Index number) const;
    Index keyAt(Index position) const { return Index(keys.empty() ? numbers[position] : keys[position]); }
    /// From the lowest key to the highest.
    RowRange keysAt(const Rows &positions) const;

    void append(const Table &more);
    /// Takes a table that begins with the present rows, and numbers those behind them.
    void grow(Table longer);
    /// Deletes all rows but these, which must rise.
    void keep(const Rows &positions);
    /// `order` has the former position of each row. The keys move with the rows, and the numbers do not.
    void reorder(const Rows &order);

    bool isIssued(Index position) const { return position < issued.rowCount() && versionAt(position) >= 0; }
    /// The version of the model and limits behind the row's verdict; missing if none was issued.
    double versionAt(Index position) const { return issued.columns.front().values[position]; }
    /// Stores a line for each position that has no verdict yet, and returns how many those were.
    Index issue(const Rows &positions, const Table &lines, int version);
    /// Withdraws the rows' verdicts, so that others can be issued. The first that each had moves to `earlier`, with its
    /// row of `beside`.
    void withdraw(const Rows &positions, const Table &beside = {});

    /// See contextOf(). Rows without an id are known by their numbers.
    Table context(const std::vector<double> &shiftStarts) const;
    QList<ColumnRole> contextRolesHeld(bool hasShifts) const;
    /// The context under its roles' names, then the measurements, the given verdicts, and those in `earlier`.
    Table results(Index from, Index to, const Table &verdicts) const;

    /// Moves the rows at [from, to) out of memory. `extrasOf` is called first, for each stretch that fills a shelf.
    void shelve(Index from, Index to, const std::function<Extras(Index from, Index to)> &extrasOf);
    /// Brings back the shelves that hold any of these rows.
    std::vector<Recalled> recall(RowRange range, const Progress &progress);

    template <class A>
    void fields(A &a)
    {
        LedgerPage::fields(a);
        a("shelves", shelves);
        a("lastNumber", lastNumber);
    }
};

/// After a recall: for each of the `count` positions, the one that its row had before, or -1.
Rows formerPositions(const std::vector<Ledger::Recalled> &recalled, Index count);

} // namespace plumbline
