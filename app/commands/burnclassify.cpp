#include "app/commands/studyfile.h"
#include "models/studies/burn/exports.h"
#include "models/table/writetable.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    const QString images = arguments.required("images");
    // Pictures must not be written over the study's own images.
    const bool needsImages = arguments.has("save") || arguments.has("overlays") || arguments.has("maps");
    StudyFile file(arguments, &burnKind(), needsImages ? StudyFile::Need::Fitted : StudyFile::Need::Model);
    auto &study = file.study<BurnStudy>();
    if (arguments.has("scale")) {
        burn::Limits limits = study.limits();
        limits.millimetresPerPixel = arguments.number("scale", 1e-6, 1000);
        study.setLimits(limits);
    }

    // The lot that the window was last given is not this folder's.
    const QString lotInWindow = std::exchange(study.tags.lot, arguments.text("lot").trimmed());
    const burn::Batch batch = burn::Batch::ofFolder(images, {});
    const Outcome outcome = burn::classifyFiles(study, batch, {arguments.text("overlays"), arguments.text("maps")}, {});
    for (const QString &problem : outcome.problems)
        tell(problem);
    writeCsv(outcome.lines, standardOutput());
    if (arguments.has("save")) {
        study.addAndIssue(batch, {});
        study.tags.lot = lotInWindow;
        file.save();
    }
}

Command describe()
{
    return {"burn classify",
            "PROJECT",
            Text::tr("Print the class and the burnt area of each image."),
            {option("images", "FOLDER", Text::tr("Subfolders are searched too.")),
             option("overlays", "FOLDER", Text::tr("Write each image with its heat map and outlines.")),
             option("maps", "FOLDER", Text::tr("Write each pixel's burn score as a grey PNG.")),
             option("scale", "MM", Text::tr("Millimetres a pixel, for areas in mm².")),
             option("lot", "TEXT", Text::tr("The lot that these images are recorded under.")),
             option("save", nullptr, Text::tr("Keep the images and their results in the project."))},
            run};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline
