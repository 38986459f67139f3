#pragma once

#include "models/table/table.h"

namespace plumbline::dimension {

enum class Holds { Shots, Sizes };

/// Turns columns such as "Length cav 1" and "Length cav 2" into "Length", with a row for each shot and cavity. Among
/// shots, that is only for sizes. Columns that `known` has under their own names, that were given a role, or that
/// differ in their limits stay. Sizes that name no cavity take one from their file's name, if that has any.
Table withRowForEachCavity(Table table, Holds holds, const Table &known);

} // namespace plumbline::dimension
