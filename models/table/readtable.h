#pragma once

#include "models/core/progress.h"
#include "models/table/readoptions.h"
#include "models/table/table.h"

#include <functional>

namespace plumbline {

/// Reads delimited text (CSV, TSV, Euromap 63), xlsx, or Q-DAS DFQ, DFD and DFX, whichever the content is. The path "-"
/// is standard input. Errors name the file, the place and the cause. Show the table's notes to the user.
Table readTable(const QString &path, const ReadOptions &options = {}, const Progress &progress = {});

/// The same from memory, such as pasted text in UTF-8. `name` stands for the file in messages and in the origin.
Table readTableBytes(const QByteArray &bytes, const QString &name, const ReadOptions &options = {},
                     const Progress &progress = {});

/// Hands over a table of any length in order: a few megabytes at a time or, from a pipe, as it comes. The first values
/// of a column settle its kind; each piece has labels and notes of its own, no origin, and perhaps no rows.
Origin readTableInPieces(const QString &path, const ReadOptions &options, const Progress &progress,
                         const std::function<void(const Table &piece)> &take);

/// Reads the origin's file as it is now, with the choices that were made then.
Table readOrigin(const Origin &origin, const Progress &progress = {});
/// False for pasted, simulated and live rows, and for a file that has gone.
bool canReload(const Origin &origin);
/// The user's choices for that file, with its sheet and date order as they were found.
ReadOptions optionsOf(const Origin &origin);

/// "*.csv" and the like, for file dialogs and for searching folders.
QStringList tableFilePatterns();
bool isTableFile(const QString &path);

} // namespace plumbline
