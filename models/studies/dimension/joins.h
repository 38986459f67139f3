#pragma once

#include "models/report/section.h"
#include "models/studies/dimension/shotdata.h"

namespace plumbline::dimension {

/// What joined the shots and what did not, a line for each kind of data.
Facts joinSummary(const ShotData &data);
/// The sizes and settings that found no shot, or no sure one.
QStringList unjoinedData(const ShotData &data);
/// Each file, row, column or id that was passed over or joins no shot.
QStringList joinProblems(const ShotData &data);

} // namespace plumbline::dimension
