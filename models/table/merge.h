#pragma once

#include "models/core/progress.h"
#include "models/table/table.h"

// Rows are recognised by a key: the column named `key`, or else one with the role Id, a time, or a counter. A counter
// that has started again is noticed. Without a key, rows are recognised only where the two tables overlap in a run too
// long to be chance, so that a reading which merely repeats an earlier one is kept.

namespace plumbline {

/// The rows of a newer export that `existing` lacks, with the export's origin and notes.
Table newRows(const Table &existing, const Table &newer, const QString &key = {}, const Progress &progress = {});

struct Merged {
    Table table;
    /// The new rows are the table's last.
    Index added = 0;
    /// Earlier rows that now hold other values, in rising order.
    std::vector<Index> changed;
    /// Only reloading removes rows, and the rows after them move up.
    Index removed = 0;

    /// "Rows added: 12. Rows changed: 1."
    QString summary() const;
};

/// Appends the new rows, and takes over corrected and filled-in cells of the known ones.
Merged mergeTables(const Table &existing, const Table &newer, const QString &key = {}, const Progress &progress = {});

/// Reads the table's files again. A table that came from one file alone becomes what that file now holds; any other is
/// merged with each of its files that has changed. Throws if none of them is there.
Merged reloadTable(const Table &table, const QString &key = {}, const Progress &progress = {});

} // namespace plumbline
