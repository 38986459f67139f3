#include "app/commands/dimensionfiles.h"

#include "models/studies/dimension/curvereader.h"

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

Delivery readTables(const Arguments &arguments, const ReadOptions &options)
{
    Delivery delivery;
    if (arguments.has("data") || !arguments.has("curves"))
        delivery.shots = readTableTelling(arguments.required("data"), options);
    if (arguments.has("settings"))
        delivery.settings = readTableTelling(arguments.text("settings"), options);
    if (arguments.has("sizes"))
        delivery.sizes = readTableTelling(arguments.text("sizes"), options);
    return delivery;
}

void addCurves(Delivery &delivery, const Arguments &arguments, const DimensionStudy &study, const ReadOptions &options)
{
    if (!arguments.has("curves"))
        return;
    CurveReading reading = study.curveReading();
    reading.options = options;
    if (reading.idName.isEmpty() && study.data().count() == 0 && arguments.has("id"))
        reading.idName = arguments.text("id");
    delivery.curves = readCurves(arguments.text("curves"), reading, {});
}

void dropFromShots(Delivery &delivery, const QString &size)
{
    if (!delivery.sizes || !delivery.shots)
        return;
    std::vector<Column> &columns = delivery.shots->columns;
    if (const Column *column = delivery.shots->find(size))
        columns.erase(columns.begin() + (column - columns.data()));
}

} // namespace plumbline::dimension
