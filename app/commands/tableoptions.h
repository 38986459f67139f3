#pragma once

#include "app/commands/command.h"
#include "models/table/readtable.h"

namespace plumbline {

/// --sheet, --header-row, --separator, --decimal and --date-order, for each command that reads tables.
QList<QCommandLineOption> tableOptions();
/// What they and --encoding say.
ColumnRole roleOfWord(const char *option, const QString &word);
ReadOptions readOptionsOf(const Arguments &arguments);

/// The message, and the option that makes the choice.
QString withOptionNamed(const ChoiceNeeded &error);

/// Reads the file by those options, and tells its notes on standard error.
/// Columns come in the units of their namesakes in `units`.
Table readTableTelling(const QString &path, const ReadOptions &options, const Table &units = {});

} // namespace plumbline
