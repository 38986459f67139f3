#include "app/commands/dimensionfiles.h"
#include "app/commands/studyfile.h"
#include "models/studies/dimension/joins.h"
#include "models/table/writetable.h"

namespace plumbline::dimension {
namespace {

void predict(const Arguments &arguments)
{
    if (!arguments.has("curves"))
        arguments.required("data");
    StudyFile file(arguments, &dimensionKind(), StudyFile::Need::Fitted);
    auto &study = file.study<DimensionStudy>();
    ReadOptions reading = readOptionsOf(arguments);
    reading.withChecksum = arguments.has("save");
    ShotFiles files = readTables(arguments, reading, study.data());
    addCurves(files, arguments, study, reading);
    for (const SizeResults &size : study.results())
        dropFromShots(files, size.name);
    for (const QString &note : files.curves ? files.curves->features.notes : QStringList())
        tell(note);

    const Options saved = study.options();
    Options options = saved;
    options.learn = arguments.has("learn");
    study.setOptions(options);
    const int version = study.version();
    const Outcome outcome =
        study.predict(files, {}, arguments.has("save") ? DimensionStudy::Keep::Yes : DimensionStudy::Keep::No);
    for (const QString &problem :
         files.sizes || files.settings || files.curves ? unjoinedData(study.data()) : QStringList())
        tell(problem);
    for (const QString &problem : outcome.problems)
        tell(problem);
    if (arguments.has("save")) {
        study.setOptions(saved);
        file.save();
        if (study.version() != version)
            tellWhatStands(study);
    }
    writeCsv(outcome.lines, standardOutput());
}

Command describe()
{
    return {
        "dimension predict", "PROJECT",
        Text::tr("Print each shot's sizes, their 90 % intervals and the risk of scrap."),
        dataOptions() << option("learn", nullptr, Text::tr("Predict each shot, and then learn from its measured size."))
                      << option("save", nullptr, Text::tr("Keep the shots, and what was learnt, in the project.")),
        predict};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::dimension
