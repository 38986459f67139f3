#include "models/control/chart.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/control/comparisonviews.h"
#include "models/studies/control/controlplots.h"
#include "models/studies/control/controltables.h"
#include "models/studies/control/controlwords.h"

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

/// The `count` of these episodes that matter most, in time order: the acknowledged ones, and then the longest.
std::vector<Index> chiefEpisodes(const ControlStudy &study, Index from, Index to, Index count)
{
    std::vector<Index> positions;
    for (Index position = from; position < to; ++position)
        positions.push_back(position);
    const auto weight = [&](Index position) {
        const Episode &episode = study.episode(position);
        return std::pair(study.acknowledgementOf(episode) != nullptr, episode.samplesOver);
    };
    std::stable_sort(positions.begin(), positions.end(), [&](Index a, Index b) { return weight(a) > weight(b); });
    positions.resize(std::min(count, to - from));
    std::sort(positions.begin(), positions.end());
    return positions;
}

void addAlarmListing(std::vector<Block> &body, const ControlStudy &study, Index from, Index to)
{
    Listing all = alarmListing(study, from, to);
    const Index most = mostAlarmsOnPage + std::ssize(study.acknowledgements());
    if (to - from > most) {
        std::vector<Index> chief = chiefEpisodes(study, from, to, most);
        for (Index &position : chief)
            position -= from;
        body.emplace_back(Listing{Text::tr("The acknowledged and the longest of %1 alarms").arg(formatCount(to - from)),
                                  all.table.selected(chief), all.decimals});
        all.workbookOnly = true;
    }
    body.emplace_back(all);
}

void addAlarms(std::vector<Block> &body, const ControlStudy &study, RowRange rows)
{
    const Index from = study.episodeFrom(rows.first);
    Index to = from;
    while (to < study.episodeCount() && study.episode(to).first <= rows.last)
        ++to;
    if (to > from)
        addAlarmListing(body, study, from, to);
    for (const Index position : chiefEpisodes(study, from, to, mostAlarmsDrawn)) {
        const Episode &episode = study.episode(position);
        body.emplace_back(Heading{alarmSentence(study, episode)});
        if (const Acknowledgement *note = study.acknowledgementOf(episode))
            body.emplace_back(Facts{{{Text::tr("Cause"), note->cause}, {Text::tr("Action"), note->action}}});
        body.emplace_back(contributionPlot(episode));
        if (study.isNarrowed() || study.history().holds(episode.first))
            body.emplace_back(suspectPlot(study, episode, episode.suspects.front()));
    }

    Facts unmatched;
    for (const auto &[row, note] : study.acknowledgements()) {
        const Index at = study.episodeFrom(row);
        if (rows.contains(row) && (!study.isNarrowed() || study.history().holds(row)) &&
            (at == study.episodeCount() || study.acknowledgementOf(study.episode(at)) != &note))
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
    add(stage.chart->subgroupSize > 1, Text::tr("Subgroup size"), QString::number(stage.chart->subgroupSize));
    add(true, Text::tr("ARL0 asked for"), QString::number(options.arl0));
    add(options.kind != ChartKind::Hotelling, Text::tr("Weight λ"),
        listOf(mewma && !options.weights.empty() ? options.weights : std::vector{options.lambda}));
    add(!textbook, Text::tr("Outside fraction f"), QString::number(options.outsideFraction));
    add(options.kind == ChartKind::Paper, Text::tr("Kernel width s"), QString::number(options.kernelWidth));
    add(mewma, Text::tr("Covariance of the average"),
        options.exactCovariance ? Text::tr("Exact") : Text::tr("Asymptotic"));
    add(textbook, Text::tr("Mean"), givenOr(options.givenMean));
    add(textbook, Text::tr("Covariance"), givenOr(options.givenCovariance));
    add(true, Text::tr("Limit"), formatNumber(stage.chart->limit, 5));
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
