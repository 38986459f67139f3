#pragma once

#include "app/commands/tableoptions.h"
#include "models/studies/dimension/dimensionstudy.h"

// The files that `dimension fit` and `dimension predict` take.

namespace plumbline::dimension {

QList<QCommandLineOption> dataOptions();

/// All but the curves, which are read in the way that the study needs.
ShotFiles readTables(const Arguments &arguments, ReadOptions options, const ShotData &known);
void addCurves(ShotFiles &files, const Arguments &arguments, const DimensionStudy &study, const ReadOptions &options);

/// With a file of sizes, a column of the same name among the machine values is passed over.
void dropFromShots(ShotFiles &files, const QString &size);

} // namespace plumbline::dimension
