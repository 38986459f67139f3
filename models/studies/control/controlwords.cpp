#include "models/studies/control/controlwords.h"

#include "models/control/chart.h"
#include "models/core/format.h"
#include "models/core/translate.h"

#include <QLocale>

namespace plumbline::control {
namespace {

/// Two digits are all that a false-alarm rate deserves.
QString roughly(double count)
{
    const double step = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(count, 1.0))) - 1));
    return formatCount(qint64(std::round(count / step) * step));
}

template <class Test>
QString variablesWhere(const Stage &stage, Test test)
{
    QStringList names;
    for (qsizetype j = 0; j < stage.settings.variables.size(); ++j) {
        if (test(stage.chart->sensors[j]))
            names.append(stage.settings.variables[j]);
    }
    return names.join(u", ");
}

bool isTooShort(const Chart &chart)
{
    return !chart.isFlat() &&
           (double(chart.baselineSamples) < chart.options.arl0 || chart.baselineSamples < 5 * chart.variableCount());
}

bool alarmsTooOften(const Chart &chart)
{
    const double expected = double(chart.falseAlarms.heldOutSamples) / chart.options.arl0;
    return double(chart.falseAlarms.heldOutAlarms) > 1.25 * expected + 3 * std::sqrt(expected) + 1;
}

bool isUnstable(const Chart &chart)
{
    return alarmsTooOften(chart) ||
           std::any_of(chart.sensors.begin(), chart.sensors.end(), [](const Sensor &one) { return one.wanders; });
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
    return {Text::tr("No autocorrelation was found.")};
}

Figure falseAlarmFigure(const Chart &chart)
{
    const FalseAlarms &rate = chart.falseAlarms;
    if (chart.isFlat())
        return {Text::tr("False alarms"), Text::tr("Not known"), Text::tr("any move alarms"), Tone::Neutral,
                falseAlarmSentence(chart)};
    if (isUnchecked(chart))
        return {Text::tr("False alarms"), Text::tr("1 in %1").arg(roughly(chart.options.arl0)), Text::tr("in theory"),
                Tone::Neutral, falseAlarmSentence(chart)};
    return {Text::tr("False alarms"), Text::tr("1 in %1").arg(roughly(rate.typical)),
            Text::tr("likely %1 to %2").arg(roughly(rate.low), roughly(rate.high)),
            rate.typical < chart.options.arl0 / 2 ? Tone::Warning : Tone::Neutral,
            Text::tr("How many samples pass between false alarms, judged from baseline rows that the chart was fitted "
                     "without.")};
}

Figure baselineFigure(const Chart &chart)
{
    const QString size = chart.subgroupSize > 1 ? Text::tr("%1 subgroups") : Text::tr("%1 rows");
    const QString state = isUnstable(chart)   ? Text::tr("not stable")
                          : isTooShort(chart) ? Text::tr("too short")
                                              : Text::tr("stable");
    return {Text::tr("Baseline"), size.arg(formatCount(chart.baselineSamples)), state,
            isUnstable(chart) || isTooShort(chart) ? Tone::Warning : Tone::Neutral,
            Text::tr("The samples that the limit was set from.")};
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
    figure.help = autocorrelationFinding(chart).text;
    return figure;
}

/// What was watched within some rows, and what came of it.
struct Tally {
    Index rows = 0;
    double byChance = 0;
    Index alarms = 0;
    Index unacknowledged = 0;
};

Tally tallyOf(const ControlStudy &study, RowRange rows)
{
    Tally tally;
    Index end = rows.last;
    for (auto stage = study.stages().rbegin(); stage != study.stages().rend(); ++stage) {
        // Not the range's length, since a reload may have deleted some of its rows.
        const RowRange range{std::max(rows.first, stage->settings.baseline.last + 1), end};
        const auto [from, to] = study.history().positionsOf(range);
        const Index watched = to - from + study.shelves().count(range);
        tally.rows += watched;
        if (!stage->chart->isFlat())
            tally.byChance += double(watched) / double(stage->chart->subgroupSize) / stage->chart->options.arl0;
        end = std::min(end, stage->settings.start - 1);
    }
    const Index from = study.episodeFrom(rows.first);
    Index to = study.episodeFrom(rows.last + 1);
    to += to < study.episodeCount() && study.episode(to).first <= rows.last;
    tally.alarms = to - from;
    tally.unacknowledged = study.unacknowledgedAmong(from, to);
    return tally;
}

Status verdictOver(const ControlStudy &study, RowRange rows, const Tally &tally)
{
    const Stage &stage = study.stageAt(rows.last);
    if (study.isInAlarm() && rows.last == study.itemCount()) {
        const Episode &open = study.episode(study.episodeCount() - 1);
        return {Tone::Alarm, alarmSentence(study, open)};
    }
    // A lot or a period may end while an alarm is going on.
    if (const Index at = study.episodeFrom(rows.last);
        tally.alarms > 0 && at < study.episodeCount() && study.episode(at).first <= rows.last)
        return {Tone::Alarm, alarmSentence(study, study.episode(at))};
    if (tally.rows == 0 && study.isNarrowed())
        return {Tone::Neutral, Text::tr("These rows are all of the baseline, and so have not been judged.")};
    if (tally.rows == 0) {
        const bool doubtful = isUnstable(*stage.chart) || isTooShort(*stage.chart);
        return {doubtful ? Tone::Warning : Tone::Good,
                Text::tr("The chart is ready for new rows. %1").arg(falseAlarmSentence(*stage.chart))};
    }
    if (tally.alarms == 0)
        return {Tone::Good, Text::tr("In control: no alarm so far.")};
    if (tally.unacknowledged == 0)
        return {Tone::Good,
                Text::tr("In control at %1, and every alarm is acknowledged.").arg(study.history().nameOf(rows.last))};
    return {Tone::Warning,
            Text::tr("Not in alarm at %1, but earlier alarms are not acknowledged: %2 of %3.")
                .arg(study.history().nameOf(rows.last), formatCount(tally.unacknowledged), formatCount(tally.alarms))};
}

} // namespace

QString chartName(ChartKind kind)
{
    const QStringList names{Text::tr("Default"), Text::tr("S-MEWMA"), Text::tr("MEWMA"), Text::tr("Hotelling T²")};
    return names.value(int(kind));
}

QString listOf(const std::vector<double> &numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts.append(QString::number(number, 'g', QLocale::FloatingPointShortest));
    return texts.join(u", ");
}

QString symptomName(Symptom symptom)
{
    const QStringList names{
        Text::tr("too high"),           Text::tr("too low"), Text::tr("erratic"),         Text::tr("wildly off"),
        Text::tr("no longer constant"), Text::tr("stuck"),   Text::tr("off its baseline")};
    return names.value(int(symptom));
}

QString alarmSentence(const ControlStudy &study, const Episode &episode)
{
    const Suspect &chief = episode.suspects.front();
    return Text::tr("Alarm from %1: %2 is %3.")
        .arg(study.history().nameOf(episode.first, episode.firstTime), chief.name, symptomName(chief.symptom));
}

QString falseAlarmSentence(const Chart &chart)
{
    if (chart.isFlat())
        return Text::tr("Nothing moved in the baseline, so any move is an alarm.");
    if (isUnchecked(chart))
        return Text::tr("The limit allows one false alarm in %1 samples if they are independent and normal, which this "
                        "baseline cannot confirm.")
            .arg(roughly(chart.options.arl0));
    const FalseAlarms &rate = chart.falseAlarms;
    return Text::tr("Expect about one false alarm in %1 samples (likely %2 to %3).")
        .arg(roughly(rate.typical), roughly(rate.low), roughly(rate.high));
}

std::vector<Paragraph> findings(const Stage &stage)
{
    const Chart &chart = *stage.chart;
    const FalseAlarms &rate = chart.falseAlarms;
    std::vector<Paragraph> found{
        {Text::tr("%1 Alarms in the %2 held-out samples: %3.")
             .arg(falseAlarmSentence(chart), formatCount(rate.heldOutSamples), formatCount(rate.heldOutAlarms))},
        autocorrelationFinding(chart)};
    const auto warn = [&](const QString &text) { found.push_back({text, Tone::Warning}); };
    if (isTooShort(chart))
        warn(Text::tr(
                 "The baseline is too short to be sure of that rate: it has %1 samples, and should have at least %2.")
                 .arg(chart.baselineSamples)
                 .arg(std::max(qint64(std::ceil(chart.options.arl0)), qint64(5 * chart.variableCount()))));
    if (alarmsTooOften(chart))
        warn(Text::tr("The baseline is not stable under this chart: it alarms far more often than was asked for."));
    if (const QString names = variablesWhere(stage, [](const Sensor &one) { return one.wanders; }); !names.isEmpty())
        warn((chart.follows.isZero()
                  ? Text::tr("The baseline is not stable. These have no steady level in it: %1.")
                  : Text::tr("The baseline is not stable. These have no steady level in it, so they are judged against "
                             "their recent level, where a jump alarms but a slow drift does not: %1."))
                 .arg(names));
    if (const QString names = variablesWhere(stage, [](const Sensor &one) { return one.isConstant(); });
        !names.isEmpty())
        found.push_back({Text::tr("Constant in the baseline, so any move is an alarm: %1.").arg(names)});
    if (const QString names = variablesWhere(stage, [](const Sensor &one) { return std::isinf(one.reach); });
        !names.isEmpty())
        warn(Text::tr("Blank in the baseline, and so not watched: %1.").arg(names));
    if (!chart.outliers.empty())
        found.push_back({Text::tr("Outliers in the baseline: %1. Exclude those whose cause you know; wild readings are "
                                  "left out already.")
                             .arg(chart.outliers.size())});
    return found;
}

Status statusOver(const ControlStudy &study, RowRange rows)
{
    if (study.itemCount() == 0)
        return {Tone::Neutral, Text::tr("No rows yet.")};
    if (!study.isFitted())
        return {Tone::Neutral,
                Text::tr("No chart yet. Choose rows from a time when the process ran well as the baseline, and fit.")};
    const Tally tally = tallyOf(study, rows);
    const Chart &chart = *study.stageAt(rows.last).chart;
    Status status = verdictOver(study, rows, tally);
    status.figures = {{Text::tr("Alarms"), formatCount(tally.alarms),
                       Text::tr("about %1 expected by chance").arg(formatNumber(tally.byChance, 1)),
                       tally.unacknowledged > 0 ? Tone::Alarm : Tone::Neutral,
                       Text::tr("Samples over the limit count as one alarm until ten in a row are under it.")},
                      {Text::tr("Rows watched"), formatCount(tally.rows),
                       Text::tr("variables: %1").arg(chart.variableCount()), Tone::Neutral,
                       Text::tr("The rows after the baseline, which are judged against its frozen limit.")},
                      falseAlarmFigure(chart),
                      baselineFigure(chart),
                      autocorrelationFigure(chart)};
    return status;
}

Status ControlStudy::status() const
{
    return statusOver(*this, extent());
}

} // namespace plumbline::control
