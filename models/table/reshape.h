#pragma once

#include "models/table/readoptions.h"
#include "models/table/table.h"

// Studies take a row for each part or moment, the oldest first. Historians and measuring machines write a row for each
// value instead, and some machines put the newest on top.

namespace plumbline {

/// Whether the table has a row for each value, with a column that names what the value is of.
bool isLong(const Table &table, const ReadOptions &options);
bool isNewestFirst(const Table &table);

/// The table with a column for each tag or characteristic, and in the order of time. Its notes say what was done.
Table inUsualShape(Table table, const ReadOptions &options);

} // namespace plumbline
