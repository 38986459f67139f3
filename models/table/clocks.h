#pragma once

#include "models/table/timetext.h"

// Times that state their zone are kept on one clock, that of the column's first, so that they stay in order and apart
// when daylight saving ends. The column's unit names that clock, as in "UTC+02:00".

namespace plumbline {

/// The local clock, as a Time column holds it.
double wallClockNow();

QString zoneName(int minutes);
/// The zone that a column with this unit is in.
Zone zoneOfUnit(const QString &unit);

/// What to add to a time to move it from one clock to the other; 0 unless both are known.
double shiftBetween(Zone from, Zone to);

/// The column on the clock of `reference`, if both hold times of a known zone; otherwise as it is.
Column onClockOf(const Column &reference, Column column);

/// Gives each column of dates the time of day from a column of such beside it, and returns a note on each.
QStringList joinDatesWithClocks(std::vector<Column> &columns);

} // namespace plumbline
