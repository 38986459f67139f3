#pragma once

#include "models/records/trail.h"

namespace plumbline {

class Database;

/// In the order in which they were stored.
Trail readTrail(const Database &database);

/// Adds the entries that the file lacks, as far as they are about the project or a study that it holds. Call it within
/// a transaction.
void appendTrail(Database &database, std::span<const TrailEntry> entries);

} // namespace plumbline
