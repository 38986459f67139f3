#pragma once

#include "models/table/table.h"

// The one place that guesses what a column is, where the user has not said.

namespace plumbline {

/// The roles that say where a part belongs, in the order in which results list them.
inline constexpr ColumnRole contextRoles[] = {ColumnRole::Id,     ColumnRole::Time,     ColumnRole::Lot,
                                              ColumnRole::Cavity, ColumnRole::Product,  ColumnRole::Machine,
                                              ColumnRole::Shift,  ColumnRole::Operator, ColumnRole::Subgroup};

/// "id", "lot" and so on, for scripts. The role must be one of those.
QString roleWord(ColumnRole role);
/// "Lot" and so on, for people.
QString roleName(ColumnRole role);

/// The column that has this role of context, as given or as guessed; null if there is none.
const Column *columnWithRole(const Table &table, ColumnRole role);
/// The first column of times, and the one that was given the role Id; null if there is none.
const Column *timeColumn(const Table &table);
const Column *idColumn(const Table &table);

/// The given role, or the one of context that the name suggests and the contents allow, or else Automatic.
ColumnRole roleOf(const Column &column);

/// The column of another file, such as one of sizes, that joins it to rows whose id has this name; null if there is
/// none.
const Column *joiningIdColumn(const Table &table, const QString &name);

/// The column of this name, or else the one with the role Id, or a Q-DAS file's part id. Throws if there is none.
const Column &idColumnOf(const Table &table, const QString &name);

/// Whether each value is above the one before.
bool alwaysRises(const Column &column);
/// Whether the numbers count the rows or tell the time, also if they start again now and then.
bool isCounter(const Column &column);
/// Whether they count up or down, or measure the time that has passed, and so say nothing about the process.
bool tracksProgress(const Column &column);
/// Whether they number groups of rows, or are a time in coarse steps. A setting that is only ever raised looks the
/// same.
bool climbsInSteps(const Column &column);
/// Whether the column tells a row of one table from all others of both.
bool isSerialIn(const Column &existing, const Column &newer);

} // namespace plumbline
