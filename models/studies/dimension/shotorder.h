#pragma once

#include "models/dimension/shots.h"
#include "models/table/table.h"

// The order in which shots were made, where files give them in another.

namespace plumbline::dimension {

/// Exports may list the newest shot first, or in no order. A counter that merely starts again is left as it is.
Table inOrderOfProduction(const Table &shots, const Column &ids);

/// The rows by rising id, if some from `known` on are older shots; none if they are newer, or of a restarted counter.
Rows orderWithOlderShots(const Table &shots, const Column &ids, Index known, bool cameWithKnownShots);

} // namespace plumbline::dimension
