#pragma once

#include "models/core/progress.h"
#include "models/table/table.h"

namespace plumbline {

/// For each row of `newer`, the row of `existing` that is the same observation, or -1. merge.h tells the rules.
std::vector<Index> matchRows(const Table &existing, const Table &newer, const QString &key, const Progress &progress);

/// The same for a later state of the very file that `existing` was read from, in which rows may have been deleted,
/// inserted or corrected anywhere.
std::vector<Index> matchEditedRows(const Table &existing, const Table &newer, const QString &key,
                                   const Progress &progress);

/// A column as numbers that are equal where its cells are, in any table; missing where they are blank.
Series<double> comparableValues(const Column &column, bool asText);

} // namespace plumbline
