#pragma once

#include "models/table/table.h"

namespace plumbline::dimension {

enum class Holds { Shots, Sizes };

/// Turns columns such as "Length cav 1" and "Length cav 2" into "Length", with a row for each shot and cavity. Among
/// shots, that is only for sizes. Columns that `known` has under their own names, or that were given a role, stay.
Table withRowForEachCavity(Table table, Holds holds, const Table &known);

} // namespace plumbline::dimension
