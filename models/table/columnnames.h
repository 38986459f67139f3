#pragma once

#include "models/table/column.h"

namespace plumbline {

/// What a column's name says that it is, in English, German or Chinese: Id, one of the roles of context such as Lot, or
/// else Automatic. models/records/roles.h weighs this against the column's contents.
ColumnRole roleByName(const QString &name);

/// "Cycle" may as well be a time, and "part" a part's type.
bool mayBeNamedAsId(const QString &name);

/// Whether the cells name things instead of measuring them, so that 1.1 and 1.10 differ.
bool holdsCodes(const QString &name, ColumnRole role);

} // namespace plumbline
