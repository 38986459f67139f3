#include "app/commands/studyfile.h"
#include "app/language.h"
#include "models/studies/dimension/drivers.h"
#include "models/table/writetable.h"

namespace plumbline::dimension {
namespace {

void compare(const Arguments &arguments)
{
    StudyFile file(arguments, &dimensionKind(), StudyFile::Need::Fitted);
    auto &study = file.study<DimensionStudy>();
    const QString size = arguments.has("target") ? arguments.text("target") : study.results().front().name;
    study.compareModels(size, {});
    if (arguments.has("save"))
        file.save();
    tell(comparisonTable(study, *study.results(size)).title);
    // Other programs read these headers.
    useLanguage(Language::English);
    writeCsv(comparisonTable(study, *study.results(size)).table, standardOutput());
}

Command describe()
{
    return {"dimension compare",
            "PROJECT",
            Text::tr("Compare the default model with others on the held-out shots."),
            {option("target", "NAME", Text::tr("The size; by default, the first.")),
             option("save", nullptr, Text::tr("Keep the comparison in the project, for its reports."))},
            compare};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::dimension
