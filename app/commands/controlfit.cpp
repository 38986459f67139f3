#include "app/commands/controloptions.h"
#include "app/commands/studyfile.h"
#include "app/commands/tableoptions.h"
#include "models/studies/control/controlstudy.h"
#include "models/studies/control/controlwords.h"

namespace plumbline::control {
namespace {

ChartOptions optionsOf(const Arguments &arguments, const ChartOptions &kept)
{
    ChartOptions options = sharedChartOptionsOf(arguments, kept);
    if (arguments.has("chart"))
        options.kind = ChartKind(positionOfWord("chart", arguments.text("chart"), chartWords()));
    options.followsWandering &= !arguments.has("fixed-levels");
    if (arguments.has("subgroup-size"))
        options.subgroupSize = int(arguments.wholeNumber("subgroup-size", 1, 10'000));
    for (auto [name, numbers] : {std::pair{"weights", &options.weights},
                                 {"mean", &options.givenMean},
                                 {"covariance", &options.givenCovariance}}) {
        if (arguments.has(name) || options.kind != kept.kind)
            *numbers = arguments.numbers(name);
    }
    if (options.kind != ChartKind::Mewma && (arguments.has("weights") || arguments.has("exact")))
        throw UsageError(Text::tr("--weights and --exact need --chart mewma."));
    if (!isTextbook(options.kind) && (arguments.has("mean") || arguments.has("covariance")))
        throw UsageError(Text::tr("--mean and --covariance need --chart mewma or --chart t2."));
    return options;
}

void chooseColumns(ControlSettings &settings, const Table &table, const Arguments &arguments)
{
    if (arguments.has("columns")) {
        settings.variables.clear();
        for (const QString &name : arguments.list("columns"))
            settings.variables.append(table.column(name).name);
        settings.variables.removeDuplicates();
    }
    if (arguments.has("subgroup"))
        settings.subgroupColumn = table.column(arguments.text("subgroup")).name;
    else if (arguments.has("subgroup-size"))
        settings.subgroupColumn.clear();
    settings.variables.removeAll(settings.subgroupColumn);
    for (const QString &name : arguments.all("ignore")) {
        settings.variables.removeAll(table.column(name).name);
        if (settings.subgroupColumn == table.column(name).name)
            settings.subgroupColumn.clear();
    }
}

void run(const Arguments &arguments)
{
    const QString data = arguments.required("data");
    StudyFile file(arguments, &controlKind(), StudyFile::Need::Any);
    auto &study = file.study<ControlStudy>();
    const bool keeps = study.isFitted() && !arguments.has("afresh");
    const ChartOptions options = optionsOf(arguments, keeps ? study.settings.chart : ChartOptions());
    const Table table = readTableTelling(data, readOptionsOf(arguments), study.history().rows);
    if (!keeps) {
        for (const Exclusion &exclusion : std::vector(study.settings.exclusions))
            study.includeAgain(exclusion);
        study.settings.variables.clear();
    }
    for (const QString &sentence : study.takeBaseline(table, {}))
        tell(sentence);
    study.settings.chart = options;
    chooseColumns(study.settings, table, arguments);
    study.fit({});
    file.save();

    if (keeps) {
        tell(Text::tr("Kept: the watched rows, the options that were not given, and the exclusions (%1). The chart is: "
                      "%2, with an ARL0 of %3.")
                 .arg(QString::number(study.settings.exclusions.size()), chartName(options.kind),
                      QString::number(options.arl0)));
    }
    tellWhatStands(study);
    tell(Text::tr("Charting %1.").arg(study.settings.variables.join(u", ")));
    for (const Paragraph &finding : findings(study.stages().back()))
        tell(finding.text);
}

Command describe()
{
    const QList<QCommandLineOption> own{
        option("data", "FILE", Text::tr("The baseline: a table with a row for each sample, in time order.")),
        option("columns", "A,B,...", Text::tr("The variables; by default all numbers but a time or a counter.")),
        option("ignore", "COLUMN", Text::tr("A column to leave out. May be repeated.")),
        option("chart", "auto|paper|mewma|t2", Text::tr("The kind of chart."), "auto"),
        option("subgroup", "COLUMN", Text::tr("The column whose runs of equal values are rational subgroups.")),
        option("subgroup-size", "N", Text::tr("Takes every N rows as a subgroup."), "1"),
        option("fixed-levels", nullptr, Text::tr("Judge even a wandering variable against its baseline mean.")),
        option("afresh", nullptr,
               Text::tr("Go back to the default for each option that is not given, and drop the exclusions.")),
        option("weights", "R,R,...", Text::tr("MEWMA's weight for each variable.")),
        option("mean", "M,M,...", Text::tr("The known mean, for MEWMA and T².")),
        option("covariance", "C,C,...", Text::tr("The known covariance, row by row, for MEWMA and T²."))};
    return {"control fit", "PROJECT", Text::tr("Fit a control chart to a baseline."),
            own + sharedChartOptions() + tableOptions(), run};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::control
