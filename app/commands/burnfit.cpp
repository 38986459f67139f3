#include "app/commands/studyfile.h"
#include "models/studies/burn/figures.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    const QString images = arguments.required("images");
    const auto method =
        arguments.choice<burn::Method>("method", {{"auto", burn::Method::Auto}, {"paper", burn::Method::Paper}});
    StudyFile file(arguments, &burnKind(), StudyFile::Need::Any);
    auto &study = file.study<BurnStudy>();
    for (const QString &problem : study.replaceExamples(burn::Batch::ofFolder(images, {}), {}))
        tell(problem);

    burn::Options options = study.options();
    const bool keeps = study.isFitted() && !arguments.has("afresh");
    if (!keeps || arguments.has("method"))
        options.method = method;
    if (!keeps || arguments.has("part-pattern"))
        options.partPattern = arguments.text("part-pattern");
    if (!keeps || arguments.has("seed"))
        options.seed = arguments.seed();
    if (arguments.has("good"))
        options.goodClass = arguments.text("good");
    study.setOptions(options);
    for (const QString &problem : arguments.has("masks") ? study.addMasks(arguments.text("masks"), {}) : QStringList())
        tell(problem);

    for (const QString &problem : study.train({}))
        tell(problem);
    file.save();
    if (keeps)
        tell(Text::tr("Kept: the limits, the inspected images, and the options that were not given. The method is: %1.")
                 .arg(burn::methodName(options.method)));
    tellWhatStands(study);
    tell(burn::validationText(study));
    tell(study.status());
}

Command describe()
{
    return {"burn fit",
            "PROJECT",
            Text::tr("Train a model on images that are sorted by class."),
            {option("images", "FOLDER", Text::tr("Has a subfolder for each class.")),
             option("good", "CLASS", Text::tr("The class without burn; by default none, good or ok.")),
             option("masks", "FOLDER", Text::tr("PNG files at the images' relative paths, white where burnt.")),
             option("part-pattern", "REGEX", Text::tr("Images whose file names give the same match show one part.")),
             option("method", "auto|paper", Text::tr("The default method, or the published one."), "auto"),
             option("afresh", nullptr, Text::tr("Go back to the default for each option that is not given."))},
            run};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline
