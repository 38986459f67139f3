#include "models/control/chart.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/findings.h"

#include <ranges>

// A Control study's verdict, and the figures beside it.

namespace plumbline::control {
namespace {

/// What was watched within some rows, and what came of it.
struct Tally {
    Index rows = 0;
    double samples = 0;
    double byChance = 0;
    Index alarms = 0;
    /// The alarms that were going on at the last row, and the others that are not acknowledged.
    std::vector<const Episode *> open;
    std::vector<const Episode *> waiting;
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
        const Index watched =
            to - from + study.shelves().count(range) - (range.isEmpty() ? 0 : study.history().rowsUnknown(range));
        const double samples = double(watched) / double(stage->subgroupSize());
        tally.rows += watched;
        tally.samples += samples;
        if (!stage->chart().isFlat())
            tally.byChance += samples / stage->chart().options.arl0;
        end = std::min(end, stage->settings.start - 1);
    }
    for (const Index position : study.episodesIn(rows)) {
        const Episode &episode = study.episode(position);
        const bool isAcknowledged = study.acknowledgementOf(episode);
        ++tally.alarms;
        tally.unacknowledged += !isAcknowledged;
        if (study.isOpen(position) || episode.last >= rows.last)
            tally.open.push_back(&episode);
        else if (!isAcknowledged)
            tally.waiting.push_back(&episode);
    }
    return tally;
}

const Episode *worstOf(const std::vector<const Episode *> &episodes)
{
    const auto weight = [](const Episode *one) { return std::tuple(one->severity, one->samplesOver, one->first); };
    return episodes.empty() ? nullptr : std::ranges::max(episodes, {}, weight);
}

Status verdictInAlarm(const ControlStudy &study, const Tally &tally, Index last)
{
    constexpr qsizetype mostNamed = 3;
    const Episode *worst = worstOf(tally.open), *earlier = worstOf(tally.waiting);
    QStringList sentences{alarmSentence(study, *worst)}, others;
    for (const Episode *other : tally.open | std::views::reverse) {
        const Suspect &chief = other->suspects.front();
        if (other != worst)
            others.append(Text::tr("%1 is %2").arg(chief.name, symptomName(chief.symptom)));
    }
    if (others.size() > mostNamed)
        others = others.first(mostNamed) << Text::tr("and %1 more").arg(others.size() - mostNamed);
    if (!others.isEmpty())
        sentences.append(Text::tr("Also in alarm: %1.").arg(others.join(u"; ")));
    if (worst->severity == Severity::CannotTell)
        sentences.append(Text::tr("To give it one, start a new stage on its good rows."));
    else
        sentences.insert(1, Text::tr("It is still going on at %1.").arg(study.history().nameOf(last)));
    if (earlier && earlier->severity > worst->severity)
        sentences.prepend(Text::tr("%1 It is over, but not acknowledged.").arg(alarmSentence(study, *earlier)));
    const bool cannotTell = others.isEmpty() && worst->severity == Severity::CannotTell;
    return {cannotTell ? Tone::Warning : Tone::Alarm, sentences.join(u' ')};
}

Status verdictOver(const ControlStudy &study, RowRange rows, const Tally &tally)
{
    const Stage &stage = study.stageAt(rows.last);
    if (!tally.open.empty())
        return verdictInAlarm(study, tally, rows.last);
    if (const Episode *worst = worstOf(tally.waiting))
        return {Tone::Warning,
                Text::tr("%1 It is over, but not acknowledged. Alarms to acknowledge: %2 of %3.")
                    .arg(alarmSentence(study, *worst), formatCount(tally.unacknowledged), formatCount(tally.alarms))};
    if (tally.rows == 0 && study.isNarrowed())
        return {Tone::Neutral, Text::tr("These rows are all of the baseline, and so have not been judged.")};
    const QString blindSpot = blindSpotOf(stage);
    if (tally.rows == 0)
        return {isDoubtful(stage) ? Tone::Warning : Tone::Good,
                Text::tr("The chart is ready for new rows. %1")
                    .arg(blindSpot.isEmpty() ? falseAlarmSentence(stage.chart()) : blindSpot)};
    if (!blindSpot.isEmpty())
        return {Tone::Warning, Text::tr("Not in alarm, but the chart cannot be sure. %1").arg(blindSpot)};
    if (const History &history = study.history(); stage.subgroupSize() == 1 && history.holds(rows.last) &&
                                                  std::isnan(history.statistics[history.positionOf(rows.last)]))
        return {Tone::Neutral,
                Text::tr("Not in alarm, but the newest row was not judged: it is blank, or a start-up row.")};
    if (tally.alarms == 0)
        return {Tone::Good, Text::tr("In control: no alarm so far.")};
    return {Tone::Good,
            Text::tr("In control at %1, and every alarm is acknowledged.").arg(study.history().nameOf(rows.last))};
}

} // namespace

Status statusOver(const ControlStudy &study, RowRange rows)
{
    if (study.itemCount() == 0)
        return {Tone::Neutral, Text::tr("No rows yet.")};
    if (!study.isFitted())
        return {Tone::Neutral,
                Text::tr("No chart yet. Choose rows from a time when the process ran well as the baseline, and fit.")};
    const Tally tally = tallyOf(study, rows);
    Status status = verdictOver(study, rows, tally);
    const Index over = study.history().samplesOver(rows);
    const QString share = formatPercent(over > 0 ? std::clamp(double(over) / tally.samples, 0.001, 1.0) : 0);
    if (over > 0)
        status.verdict += u' ' + Text::tr("Of the watched rows, %1 are in alarm.").arg(share);
    status.figures = {{Text::tr("Alarms"), formatCount(tally.alarms),
                       Text::tr("about %1 expected by chance").arg(formatNumber(tally.byChance, 1)),
                       tally.unacknowledged > 0 ? Tone::Alarm : Tone::Neutral,
                       Text::tr("One fault counts as one alarm until it has not shown in ten samples in a row.")},
                      {Text::tr("Rows watched"), formatCount(tally.rows), Text::tr("%1 in alarm").arg(share),
                       Tone::Neutral,
                       Text::tr("The rows after the baseline, which are judged against its frozen limit.")}};
    status.figures.append_range(baselineFigures(study.stageAt(rows.last)));
    return status;
}

Status ControlStudy::status() const
{
    return statusOver(*this, extent());
}

} // namespace plumbline::control
