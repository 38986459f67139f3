#include "models/control/chart.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/control/comparisonviews.h"
#include "models/studies/control/controlplots.h"
#include "models/studies/control/controltables.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/findings.h"

#include <set>

namespace plumbline::control {
namespace {

constexpr Index mostAlarmsOnPage = 200;
constexpr Index mostAlarmsDrawn = 3;

Plot titled(Plot plot, const QString &title)
{
    plot.title = title;
    return plot;
}

QString methodOf(ChartKind kind)
{
    return kind == ChartKind::Auto ? Text::tr("Kernel MEWMA with SVDD (default)") : chartName(kind);
}

/// The `count` of these episodes that matter most, in time order: the acknowledged ones, and then the worst.
std::vector<Index> chiefEpisodes(const ControlStudy &study, std::vector<Index> positions, Index count)
{
    std::ranges::stable_sort(positions, std::greater(), [&](Index position) {
        const Episode &episode = study.episode(position);
        return std::tuple(study.acknowledgementOf(episode) != nullptr, episode.severity, episode.samplesOver);
    });
    positions.resize(std::min(count, std::ssize(positions)));
    std::ranges::sort(positions, {}, [&](Index position) { return study.episode(position).first; });
    return positions;
}

void addAlarmListing(std::vector<Block> &body, const ControlStudy &study, const std::vector<Index> &positions)
{
    Listing all = alarmListing(study, positions);
    const Index most = mostAlarmsOnPage + std::ssize(study.acknowledgements());
    if (std::ssize(positions) > most) {
        Listing chief = alarmListing(study, chiefEpisodes(study, positions, most));
        chief.title = Text::tr("The acknowledged and the worst of %1 alarms").arg(formatCount(std::ssize(positions)));
        body.emplace_back(chief);
        all.workbookOnly = true;
    }
    body.emplace_back(all);
}

void addAlarms(std::vector<Block> &body, const ControlStudy &study, RowRange rows)
{
    const std::vector<Index> positions = study.episodesIn(rows);
    if (!positions.empty())
        addAlarmListing(body, study, positions);
    for (const Index position : chiefEpisodes(study, positions, mostAlarmsDrawn)) {
        const Episode &episode = study.episode(position);
        body.emplace_back(Heading{alarmSentence(study, episode)});
        if (const Acknowledgement *note = study.acknowledgementOf(episode))
            body.emplace_back(Facts{{{Text::tr("Cause"), note->cause}, {Text::tr("Action"), note->action}}});
        if (episode.suspects.front().symptom == Symptom::UnknownProduct)
            continue;
        body.emplace_back(contributionPlot(episode));
        if (study.isNarrowed() || study.history().holds(episode.first))
            body.emplace_back(suspectPlot(study, episode, episode.suspects.front()));
    }

    std::set<const Acknowledgement *> matched;
    for (const Index position : positions)
        matched.insert(study.acknowledgementOf(study.episode(position)));
    Facts unmatched;
    for (const auto &[row, note] : study.acknowledgements()) {
        if (rows.contains(row) && (!study.isNarrowed() || study.history().holds(row)) && !matched.contains(&note))
            unmatched.items.emplace_back(study.history().nameOf(row),
                                         Text::tr("Cause: %1. Action: %2.").arg(note.cause, note.action));
    }
    if (!unmatched.items.empty())
        body.insert(body.end(), {Heading{Text::tr("Alarms acknowledged before the chart was refitted")}, unmatched});
}

Facts optionsOf(const History &history, const Stage &stage)
{
    const ControlSettings &settings = stage.settings;
    const ChartOptions &options = settings.chart;
    Facts facts;
    const auto add = [&](bool applies, const QString &name, const QString &value) {
        if (applies)
            facts.items.emplace_back(name, value);
    };
    const auto givenOr = [](const std::vector<double> &given) {
        return given.empty() ? Text::tr("Estimated") : listOf(given);
    };
    const bool textbook = isTextbook(options.kind);
    const bool mewma = options.kind == ChartKind::Mewma;
    add(true, Text::tr("Chart"), methodOf(options.kind));
    add(true, Text::tr("Variables"), settings.variables.join(u", "));
    add(true, Text::tr("Baseline"),
        Text::tr("From %1 to %2").arg(history.nameOf(settings.baseline.first), history.nameOf(settings.baseline.last)));
    add(stage.chart().subgroupSize > 1, Text::tr("Subgroup size"), QString::number(stage.chart().subgroupSize));
    add(true, Text::tr("ARL0 asked for"), QString::number(qint64(stage.chart().options.arl0)));
    add(!settings.productColumn.isEmpty(), Text::tr("A baseline for each"), settings.productColumn);
    add(!settings.lotSizeColumn.isEmpty(), Text::tr("Lot size"), settings.lotSizeColumn);
    add(!rulesSentences(settings).isEmpty(), Text::tr("Rules"), rulesSentences(settings).trimmed());
    add(options.kind != ChartKind::Hotelling, Text::tr("Weight λ"),
        listOf(mewma && !options.weights.empty() ? options.weights : std::vector{options.lambda}));
    add(!textbook, Text::tr("Outside fraction f"), QString::number(options.outsideFraction));
    add(options.kind == ChartKind::Paper, Text::tr("Kernel width s"), QString::number(options.kernelWidth));
    add(mewma, Text::tr("Covariance of the average"),
        options.exactCovariance ? Text::tr("Exact") : Text::tr("Asymptotic"));
    add(textbook, Text::tr("Mean"), givenOr(options.givenMean));
    add(textbook, Text::tr("Covariance"), givenOr(options.givenCovariance));
    add(true, Text::tr("Limit"), formatNumber(stage.chart().limit, 5));
    add(true, Text::tr("Seed"), QString::number(options.seed));
    return facts;
}

std::vector<Block> auditOf(const ControlStudy &study)
{
    std::vector<Block> audit;
    int number = 0;
    for (const Stage &stage : study.stages()) {
        if (study.stages().size() > 1)
            audit.emplace_back(
                Heading{Text::tr("Stage %1, from %2")
                            .arg(QString::number(++number), study.history().nameOf(stage.settings.start))});
        audit.emplace_back(optionsOf(study.history(), stage));
        if (&stage != &study.stages().back()) {
            for (const Paragraph &finding : findings(stage))
                audit.emplace_back(finding);
        }
        if (stage.settings.exclusions.empty())
            audit.emplace_back(Paragraph{Text::tr("No rows were excluded from the baseline.")});
        else
            audit.emplace_back(exclusionListing(study.history(), stage.settings));
    }
    for (const QString &note : study.history().rows.notes)
        audit.emplace_back(Paragraph{note});
    const Index live = study.history().count() - study.importedRows().rowCount();
    if (live > 0 && !study.connection.link)
        audit.emplace_back(Paragraph{Text::tr("Rows that were received live, replayed or typed, and are in none of the "
                                              "files below: the last %1. The project's journal has their sources.")
                                         .arg(formatCount(live))});
    return audit;
}

} // namespace

Section ControlStudy::section(const RowRange &range, const Progress &progress) const
{
    const Index last = std::min(range.last, extent().last);
    const RowRange rows{std::min(std::max(range.first, extent().first), last + 1), last};
    Section section{statusOver(*this, rows), {}, auditOf(*this), m_history.rows.origins};
    if (isFitted() && rows.count() > 0) {
        const QString title = Text::tr("Control chart: %1").arg(methodOf(stageAt(last).settings.chart.kind));
        section.body.emplace_back(titled(chartPlot(*this, rows), title));
        for (const Paragraph &finding : findings(m_stages.back()))
            section.body.emplace_back(finding);
        addAlarms(section.body, *this, rows);
        progress.check();
        Listing each = rowListing(*this);
        each.table = each.table.slice(m_history.positionOf(rows.first), m_history.positionOf(last + 1));
        section.body.emplace_back(each);
    }
    for (const Series<ComparisonCell> &process : byProcess(comparison)) {
        section.body.emplace_back(titled(comparisonPlot(process, Against::Shift),
                                         Text::tr("Simulated run lengths: %1").arg(processName(process.front()))));
        section.body.emplace_back(comparisonListing(process));
    }
    return section;
}

} // namespace plumbline::control
