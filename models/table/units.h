#pragma once

#include "models/table/table.h"

namespace plumbline {

/// The value in another unit of the same quantity; nothing if the two are not known to be such.
std::optional<double> converted(double value, const QString &from, const QString &to);

/// The rows with each column in the unit that the reference has it in, limits included, and a note on each that was
/// converted. A unit may also stand in the name, as in "Length (mm)". Throws, naming both units, if one cannot be.
Table inUnitsOf(const Table &reference, Table rows);

} // namespace plumbline
