#include "models/studies/control/findings.h"

#include "models/control/chart.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/table/timetext.h"

namespace plumbline::control {
namespace {

/// Two digits are all that a false-alarm rate deserves.
QString roughly(double count)
{
    const double step = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(count, 1.0))) - 1));
    return formatCount(qint64(std::round(count / step) * step));
}

template <class Test>
QStringList variablesWhere(const Stage &stage, const Chart &chart, Test test)
{
    QStringList names;
    for (qsizetype j = 0; j < stage.settings.variables.size(); ++j) {
        if (const QString &name = stage.settings.variables[j]; test(chart.sensors[j], stage.settings.rulesOf(name)))
            names.append(name);
    }
    return names;
}

QStringList clusteredIn(const Stage &stage, const Chart &chart)
{
    return variablesWhere(stage, chart, [](const Sensor &sensor, const VariableRules &rules) {
        return sensor.hasTwoClusters && !rules.mayWander;
    });
}

QStringList unsteadyIn(const Stage &stage, const Chart &chart)
{
    return variablesWhere(stage, chart, [](const Sensor &sensor, const VariableRules &rules) {
        return sensor.wanders && !sensor.hasTwoClusters && !rules.mayWander;
    });
}

/// Beyond this length, more rows add little.
Index samplesWanted(const Chart &chart)
{
    return std::max(Index(std::ceil(std::min(chart.options.arl0, 500.0))), 5 * chart.variableCount());
}

bool isTooShort(const Chart &chart)
{
    return !chart.isFlat() && chart.baselineSamples < samplesWanted(chart);
}

bool alarmsTooOften(const Chart &chart)
{
    const double expected = double(chart.falseAlarms.heldOutSamples) / chart.options.arl0;
    return double(chart.falseAlarms.heldOutAlarms) > 1.25 * expected + 3 * std::sqrt(expected) + 1;
}

bool isUnstable(const Stage &stage)
{
    return std::ranges::any_of(*stage.charts, alarmsTooOften) || !blindSpotOf(stage).isEmpty();
}

bool ignoresAutocorrelation(const Chart &chart)
{
    return isTextbook(chart.options.kind) && chart.falseAlarms.dependent;
}

/// If no held-out sample comes near a textbook limit, resampling them says nothing about how often later ones will.
bool isUnchecked(const Chart &chart)
{
    return isTextbook(chart.options.kind) && chart.falseAlarms.heldOutAlarms == 0 &&
           chart.falseAlarms.typical > 2 * chart.options.arl0;
}

Paragraph autocorrelationFinding(const Chart &chart)
{
    if (ignoresAutocorrelation(chart))
        return {Text::tr("The baseline is autocorrelated, and the textbook limit does not allow for that. The default "
                         "chart does."),
                Tone::Warning};
    if (chart.memory.coupled)
        return {Text::tr("The variables are autocorrelated and drive each other, so each sample is judged against a "
                         "forecast from the past of all of them: VAR(%1).")
                    .arg(chart.memory.order)};
    if (chart.memory.order > 0)
        return {Text::tr("The variables are autocorrelated, so each is judged against a forecast from its own past: "
                         "AR(%1).")
                    .arg(chart.memory.order)};
    if (chart.falseAlarms.dependent)
        return {Text::tr("Neighbouring samples are alike, so the limit was set from whole stretches of the baseline.")};
    if (!chart.testsAutocorrelation)
        return {Text::tr("Autocorrelation could not be tested, because that needs %1 samples in a row. If neighbouring "
                         "samples are alike, false alarms will come far more often than is stated.")
                    .arg(fewestSamplesForDynamics),
                Tone::Warning};
    return {Text::tr("No autocorrelation was found.")};
}

/// "one a week", or "one in 17 minutes".
QString oneIn(double milliseconds)
{
    const std::pair<double, QString> periods[] = {{1.0 / 24, Text::tr("one an hour")},
                                                  {1.0 / 3, Text::tr("one a shift")},
                                                  {1, Text::tr("one a day")},
                                                  {7, Text::tr("one a week")},
                                                  {30, Text::tr("one a month")}};
    for (const auto &[days, text] : periods) {
        if (std::abs(std::log(milliseconds / millisecondsPerDay / days)) < 0.2)
            return text;
    }
    return Text::tr("one in %1").arg(formatDuration(milliseconds));
}

/// The rate that stands, in samples.
double statedRunLength(const Chart &chart)
{
    return isUnchecked(chart) ? chart.options.arl0 : chart.falseAlarms.typical;
}

QString timesAsOften(const Chart &chart)
{
    return formatNumber(std::max(1.1, chart.falseAlarms.typical / chart.falseAlarms.low), 2);
}

Figure falseAlarmFigure(const Chart &chart)
{
    Figure figure{Text::tr("False alarms"), Text::tr("Not known"), Text::tr("any move alarms"), Tone::Neutral,
                  falseAlarmSentence(chart)};
    if (chart.isFlat())
        return figure;
    const double samples = statedRunLength(chart);
    figure.value =
        chart.pace.isTimed ? oneIn(samples * chart.pace.perSample) : Text::tr("1 in %1").arg(roughly(samples));
    figure.value[0] = figure.value[0].toUpper();
    figure.detail = isUnchecked(chart)            ? Text::tr("in theory")
                    : !chart.testsAutocorrelation ? Text::tr("if samples are independent")
                                                  : Text::tr("or up to %1 times as often").arg(timesAsOften(chart));
    figure.tone = samples < chart.options.arl0 / 2 ? Tone::Warning : Tone::Neutral;
    return figure;
}

Figure baselineFigure(const Stage &stage)
{
    const QString size = stage.subgroupSize() > 1 ? Text::tr("%1 subgroups") : Text::tr("%1 rows");
    Index samples = 0;
    for (const Chart &chart : *stage.charts)
        samples += chart.baselineSamples;
    QString state = isUnstable(stage)   ? Text::tr("not stable")
                    : isDoubtful(stage) ? Text::tr("too short")
                                        : Text::tr("stable");
    if (stage.charts->size() > 1)
        state = Text::tr("%1 products, %2").arg(QString::number(stage.charts->size()), state);
    return {Text::tr("Baseline"), size.arg(formatCount(samples)), state,
            isDoubtful(stage) ? Tone::Warning : Tone::Neutral, Text::tr("The samples that the limit was set from.")};
}

Figure autocorrelationFigure(const Chart &chart)
{
    Figure figure{Text::tr("Autocorrelation"), Text::tr("None found")};
    if (ignoresAutocorrelation(chart))
        figure = {figure.label, Text::tr("Ignored"), Text::tr("by the textbook limit"), Tone::Warning};
    else if (chart.memory.order > 0)
        figure = {figure.label, Text::tr("Removed"), Text::tr("by forecasting each sample")};
    else if (chart.falseAlarms.dependent)
        figure = {figure.label, Text::tr("Allowed for"), Text::tr("in the limit")};
    else if (!chart.testsAutocorrelation)
        figure = {figure.label, Text::tr("Not tested"), Text::tr("too few samples in a row"), Tone::Warning};
    figure.help = autocorrelationFinding(chart).text;
    return figure;
}

std::vector<Paragraph> findingsOf(const Stage &stage, const Chart &chart)
{
    const FalseAlarms &rate = chart.falseAlarms;
    std::vector<Paragraph> found{
        {Text::tr("%1 Alarms in the %2 held-out samples: %3.")
             .arg(falseAlarmSentence(chart), formatCount(rate.heldOutSamples), formatCount(rate.heldOutAlarms))},
        autocorrelationFinding(chart)};
    const auto list = [&](const QString &text, const QStringList &names, Tone tone) {
        if (!names.isEmpty())
            found.push_back({text.arg(names.join(u", ")), tone});
    };
    if (isTooShort(chart))
        found.push_back(
            {Text::tr(
                 "The baseline is too short to be sure of that rate: it has %1 samples, and should have at least %2.")
                 .arg(chart.baselineSamples)
                 .arg(samplesWanted(chart)),
             Tone::Warning});
    if (alarmsTooOften(chart))
        found.push_back(
            {Text::tr("The baseline is not stable under this chart: it alarms far more often than was asked for."),
             Tone::Warning});
    list(Text::tr(
             "These fall into two separate groups in the baseline, as if two products or settings had been run: %1. A "
             "fault smaller than the distance between the groups can go unseen. Name the column that tells them "
             "apart, or choose a baseline from one of them."),
         clusteredIn(stage, chart), Tone::Warning);
    list(Text::tr(
             "The baseline is not stable. These have no steady level in it: %1. They are held to their baseline mean. "
             "If one of them always wanders and that does no harm, let it wander, and give it limits."),
         unsteadyIn(stage, chart), Tone::Warning);
    const bool follows = chart.options.kind == ChartKind::Auto;
    list(Text::tr(
             "These may wander and have no limits, so a jump alarms but a drift never does, however far it goes: %1."),
         variablesWhere(stage, chart,
                        [follows](const Sensor &, const VariableRules &rules) {
                            return follows && rules.mayWander && !rules.limits.isSet();
                        }),
         Tone::Warning);
    list(Text::tr("Constant in the baseline, so any move is an alarm: %1."),
         variablesWhere(stage, chart, [](const Sensor &one, const VariableRules &) { return one.isConstant(); }),
         Tone::Neutral);
    list(Text::tr("Blank in the baseline, and so not watched: %1."),
         variablesWhere(stage, chart, [](const Sensor &one, const VariableRules &) { return std::isinf(one.reach); }),
         Tone::Warning);
    if (!chart.outliers.empty())
        found.push_back({Text::tr("Outliers in the baseline: %1. Exclude those whose cause you know; wild readings are "
                                  "left out already.")
                             .arg(chart.outliers.size())});
    return found;
}

} // namespace

QString falseAlarmSentence(const Chart &chart)
{
    if (chart.isFlat())
        return Text::tr("Nothing moved in the baseline, so any move is an alarm.");
    const double samples = statedRunLength(chart);
    QStringList sentences{
        (isUnchecked(chart)
             ? Text::tr("The limit allows one false alarm in %1 samples if they are independent and normal, which this "
                        "baseline cannot confirm.")
             : Text::tr("Expect about one false alarm in %1 samples."))
            .arg(roughly(samples))};
    if (chart.pace.isTimed)
        sentences.append(Text::tr("While the process runs, that is %1.").arg(oneIn(samples * chart.pace.perSample)));
    if (!isUnchecked(chart) && chart.testsAutocorrelation)
        sentences.append(Text::tr("With a baseline of this length, they may come up to %1 times as often.")
                             .arg(timesAsOften(chart)));
    return sentences.join(u' ');
}

std::vector<Paragraph> findings(const Stage &stage)
{
    std::vector<Paragraph> found;
    QStringList products, counts;
    for (const Chart &chart : *stage.charts) {
        products.append(chart.product);
        for (const Paragraph &finding : findingsOf(stage, chart))
            found.push_back(
                {stage.charts->size() > 1 ? Text::tr("%1: %2").arg(chart.product, finding.text) : finding.text,
                 finding.tone});
    }
    if (!stage.chart().product.isEmpty())
        found.insert(
            found.begin(),
            {Text::tr("Each value of “%1” has a baseline of its own: %2. Rows with any other cannot be judged.")
                 .arg(stage.settings.productColumn, products.join(u", "))});
    if (!stage.rareProducts.isEmpty())
        found.push_back({Text::tr("These have too few rows for a baseline: %1.").arg(stage.rareProducts.join(u", ")),
                         Tone::Warning});
    for (qsizetype j = 0; j < stage.settings.variables.size(); ++j) {
        if (stage.chart().guards[j].defects)
            counts.append(stage.settings.variables[j]);
    }
    if (!counts.isEmpty())
        found.push_back({Text::tr("These are judged against what a lot of the size in “%1” should give: %2.")
                             .arg(stage.settings.lotSizeColumn, counts.join(u", "))});
    return found;
}

std::vector<Figure> baselineFigures(const Stage &stage)
{
    return {falseAlarmFigure(stage.chart()), baselineFigure(stage), autocorrelationFigure(stage.chart())};
}

QStringList unsteadyVariables(const Stage &stage)
{
    QStringList names;
    for (const Chart &chart : *stage.charts)
        names += unsteadyIn(stage, chart);
    return names;
}

QString blindSpotOf(const Stage &stage)
{
    for (const Chart &chart : *stage.charts) {
        if (const QStringList names = clusteredIn(stage, chart); !names.isEmpty())
            return Text::tr("The baseline holds two separate groups in %1, so a fault can hide between them.")
                .arg(names.join(u", "));
        if (const QStringList names = unsteadyIn(stage, chart); !names.isEmpty())
            return Text::tr("The baseline has no steady level in %1, so the limits there are wide.")
                .arg(names.join(u", "));
    }
    return {};
}

bool isDoubtful(const Stage &stage)
{
    return isUnstable(stage) || std::ranges::any_of(*stage.charts, isTooShort);
}

} // namespace plumbline::control
