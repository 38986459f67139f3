#pragma once

#include "models/numeric/matrixfwd.h"
#include "models/records/roles.h"

// How a table's columns serve a chart.

namespace plumbline::control {

/// The numeric columns that hold measurements: not a time, a counter, an id, a lot or the like, or one that is wholly
/// blank.
QStringList automaticVariables(const Table &table);

/// Throws unless the table has this column, and it holds numbers or nothing.
const Column &variableOf(const Table &table, const QString &name);
/// A column for each of the variables.
Matrix readingsOf(const Table &table, const QStringList &variables);
/// For each cell, its position among the names, whatever its case; -1 if it is none of them, and missing if blank.
std::vector<double> positionsAmong(const Column &column, const QStringList &names);
/// Equal where the column's cells are, also between tables; none if the name is empty.
Series<double> subgroupLabels(const Table &table, const QString &name);

} // namespace plumbline::control
