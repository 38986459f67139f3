#include "app/commands/dimensionfiles.h"

#include "models/studies/dimension/curvereader.h"

#include <ranges>

namespace plumbline::dimension {

QList<QCommandLineOption> dataOptions()
{
    return QList{option("data", "FILE", Text::tr("Machine values, with a row for each shot.")),
                 option("curves", "PATH",
                        Text::tr("Sensor curves: one long table, or a folder with a file for each shot.")),
                 option("settings", "FILE", Text::tr("Settings, with a row for each change.")),
                 option("sizes", "FILE", Text::tr("Measured sizes, for any of the shots."))} +
           tableOptions();
}

ShotFiles readTables(const Arguments &arguments, ReadOptions options, const ShotData &known)
{
    if (!known.idName().isEmpty() && !std::ranges::contains(options.roles | std::views::values, ColumnRole::Id))
        options.roles[known.idName()] = ColumnRole::Id;
    ShotFiles files;
    if (arguments.has("data") || !arguments.has("curves"))
        files.shots = readTableTelling(arguments.required("data"), options, known.table());
    if (arguments.has("settings"))
        files.settings = readTableTelling(arguments.text("settings"), options, known.settings().values);
    if (arguments.has("sizes"))
        files.sizes = readTableTelling(arguments.text("sizes"), options, known.table());
    return files;
}

void addCurves(ShotFiles &files, const Arguments &arguments, const DimensionStudy &study, const ReadOptions &options)
{
    if (!arguments.has("curves"))
        return;
    CurveReading reading = study.curveReading();
    reading.options = options;
    if (reading.idName.isEmpty() && study.data().count() == 0 && arguments.has("id"))
        reading.idName = arguments.text("id");
    files.curves = readCurves(arguments.text("curves"), reading, {});
}

void dropFromShots(ShotFiles &files, const QString &size)
{
    if (!files.sizes || !files.shots)
        return;
    std::vector<Column> &columns = files.shots->columns;
    if (const Column *column = files.shots->find(size))
        columns.erase(columns.begin() + (column - columns.data()));
}

} // namespace plumbline::dimension
