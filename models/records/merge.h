#pragma once

#include "models/core/progress.h"
#include "models/core/rows.h"
#include "models/table/table.h"

// Rows are recognised by a key: the column named `key` or one with the role Id, together with the time; or else a time
// or a counter. A counter that has started again is noticed. Without a key, rows are recognised only where the two
// tables overlap in a run too long to be chance, so that a reading which merely repeats an earlier one is kept.
// The newer rows are first converted to the units of the existing ones.

namespace plumbline {

/// The rows of a newer export that `existing` lacks, with the export's origin and notes.
Table newRows(const Table &existing, const Table &newer, const QString &key = {}, const Progress &progress = {});

struct Merged {
    /// The earlier rows stay in their places, and the new ones are the last.
    Table table;
    Index added = 0;
    /// Earlier rows that now hold other values, in rising order.
    Rows changed;
    /// For each row of the newer table, its place in this one.
    Rows places;
    /// After reloading: earlier rows that their file no longer has, in rising order.
    Rows gone;
};

/// Appends the new rows, and takes over corrected and filled-in cells of the known ones.
Merged mergeTables(const Table &existing, const Table &newer, const QString &key = {}, const Progress &progress = {});

/// Merges the table with each of its files that has changed. If it came from one file alone, cells that have been
/// emptied there are emptied here, and rows that have been deleted are listed. Throws if none of the files is there.
Merged reloadTable(const Table &table, const QString &key = {}, const Progress &progress = {});

} // namespace plumbline
