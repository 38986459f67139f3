#include "app/commands/controloptions.h"
#include "app/commands/studyfile.h"
#include "app/commands/tableoptions.h"
#include "models/control/chart.h"
#include "models/studies/control/controlstudy.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/findings.h"

namespace plumbline::control {
namespace {

ChartOptions optionsOf(const Arguments &arguments, const ChartOptions &kept)
{
    ChartOptions options = sharedChartOptionsOf(arguments, kept);
    if (arguments.has("chart"))
        options.kind = ChartKind(positionOfWord("chart", arguments.text("chart"), chartWords()));
    if (arguments.has("start-up-rows"))
        options.startUpRows = int(arguments.wholeNumber("start-up-rows", 0, 10'000));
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
    if (arguments.has("product"))
        settings.productColumn = table.column(arguments.text("product")).name;
    if (arguments.has("sample-size"))
        settings.lotSizeColumn = table.column(arguments.text("sample-size")).name;
    else if (arguments.has("columns") && settings.variables.contains(settings.lotSizeColumn))
        settings.lotSizeColumn.clear();
    settings.tidyVariables();
    for (const QString &given : arguments.all("ignore")) {
        const QString name = table.column(given).name;
        settings.variables.removeAll(name);
        for (QString *column : {&settings.subgroupColumn, &settings.productColumn, &settings.lotSizeColumn})
            *column = *column == name ? QString() : *column;
    }
}

void chooseRules(ControlSettings &settings, const Table &table, const Arguments &arguments)
{
    const auto variableNamed = [&](const char *option, const QString &given) {
        const QString name = table.column(given).name;
        if (!settings.variables.contains(name))
            throw UsageError(Text::tr("--%1 names “%2”, which is not charted.").arg(QLatin1String(option), name));
        return name;
    };
    const auto chooseWhich = [&](const char *option, bool VariableRules::*rule) {
        QStringList names = arguments.list(option);
        for (QString &name : names)
            name = variableNamed(option, name);
        for (const QString &name : settings.variables) {
            VariableRules rules = settings.rulesOf(name);
            rules.*rule = names.contains(name);
            settings.setRules(name, rules);
        }
    };
    if (arguments.has("wandering") && (arguments.has("fixed-levels") || settings.chart.kind != ChartKind::Auto))
        throw UsageError(Text::tr("--wandering needs the default chart, and cannot go with --fixed-levels."));
    if (arguments.has("wandering") || arguments.has("fixed-levels"))
        chooseWhich("wandering", &VariableRules::mayWander);
    if (arguments.has("may-be-blank"))
        chooseWhich("may-be-blank", &VariableRules::mayBeBlank);
    for (const QString &value : arguments.all("limits")) {
        const auto [given, limits] = nameAndLimits("limits", value);
        VariableRules rules = settings.rulesOf(variableNamed("limits", given));
        rules.limits = limits;
        settings.setRules(variableNamed("limits", given), rules);
    }
}

void chooseFalseAlarms(ControlSettings &settings, const Table &table, const Arguments &arguments)
{
    if (arguments.has("false-alarm-every") && (arguments.has("arl0") || !timeColumn(table)))
        throw UsageError(Text::tr("--false-alarm-every needs rows with times, and cannot go with --arl0."));
    if (arguments.has("false-alarm-every"))
        settings.falseAlarmEvery = arguments.duration("false-alarm-every");
    else if (arguments.has("arl0") || arguments.has("afresh"))
        settings.falseAlarmEvery = 0;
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
    chooseRules(study.settings, table, arguments);
    chooseFalseAlarms(study.settings, table, arguments);
    study.fit({});
    file.save();

    if (keeps) {
        tell(Text::tr("Kept: the watched rows, the options that were not given, and the exclusions (%1). The chart is: "
                      "%2, with an ARL0 of %3.")
                 .arg(QString::number(study.settings.exclusions.size()), chartName(options.kind),
                      QString::number(qint64(study.stages().back().chart().options.arl0))));
    }
    tellWhatStands(study);
    tell(Text::tr("Charting %1.").arg(study.settings.variables.join(u", ")) + rulesSentences(study.settings));
    QStringList counters;
    for (const Column &column : table.columns) {
        if (column.kind == ColumnKind::Number && !study.settings.variables.contains(column.name) &&
            tracksProgress(column))
            counters.append(column.name);
    }
    if (!counters.isEmpty())
        tell(Text::tr("Not charted, because they only count up or down: %1.").arg(counters.join(u", ")));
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
        option("product", "COLUMN", Text::tr("The column each of whose values gets a baseline of its own.")),
        option("sample-size", "COLUMN",
               Text::tr("The parts inspected in each row, for counts and proportions of defects.")),
        option("limits", "NAME=LOW:HIGH",
               Text::tr("Fixed limits for a variable; either may be left out. May be repeated.")),
        option("wandering", "A,B,...",
               Text::tr("The variables to judge against their recent level, where a drift does not alarm.")),
        option("fixed-levels", nullptr, Text::tr("Let no variable wander any more.")),
        option("may-be-blank", "A,B,...", Text::tr("The variables that raise no alarm when they stay blank.")),
        option("start-up-rows", "N", Text::tr("Sets aside so many rows after each stop."), "0"),
        option("false-alarm-every", "8h|7d", Text::tr("The running time between false alarms, in place of --arl0.")),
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
