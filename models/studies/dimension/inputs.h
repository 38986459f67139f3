#pragma once

#include "models/table/table.h"

// Which of a plant's columns a model may lean on.

namespace plumbline::dimension {

/// Whether a column of the shots seems to be read off the finished part: by its name, or because it is filled in for
/// the same few shots as a size. A model that leant on it would look good, and be of no use for unmeasured parts.
bool looksMeasured(const Table &shots, const Column &column);

/// False for an id, a size, a time, a counter, a lot and whatever looks measured, unless it has the role Variable.
bool isInput(const Table &shots, const Column &column);

/// Whether the table has many samples in a row for each shot, as opposed to one row.
bool holdsCurves(const Table &table);

} // namespace plumbline::dimension
