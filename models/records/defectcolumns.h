#pragma once

#include "models/table/table.h"

// Guesses about attribute data: how many parts were inspected, and how many of them failed.

namespace plumbline {

/// The column that says how many parts each row stands for, if another counts defects among them; else null.
const Column *lotSizeColumn(const Table &table);

/// 0 if the column counts parts or defects, 1 if it is their proportion, 100 if their percentage, and else missing.
double defectUnitOf(const Column &column);

} // namespace plumbline
