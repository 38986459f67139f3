#pragma once

#include "models/core/progress.h"
#include "models/studies/dimension/curveset.h"
#include "models/table/readoptions.h"

// Each shot is reduced as it is read, so memory follows the number of shots and not that of samples.

namespace plumbline::dimension {

struct CurveReading {
    /// The id column of a long table; if empty, it is guessed.
    QString idName;
    /// That of the curves which these are to join; if 0, it is found from the first shots.
    double cycle = 0;
    ReadOptions options;
};

/// The last number in a curve file's name; empty if it has none.
QString idInName(const QString &path);

/// A folder with a file for each shot, or one long table with a row for each sample.
CurveSet readCurves(const QString &path, const CurveReading &reading, const Progress &progress);

/// The last number in a file's name is its shot's id. A file that is empty or cannot be read is passed over, with a
/// note.
CurveSet readCurveFiles(QStringList files, const CurveReading &reading, const Progress &progress);

/// A long table that is already in memory.
CurveSet reduceCurves(const Table &samples, const CurveReading &reading, const Progress &progress);

} // namespace plumbline::dimension
