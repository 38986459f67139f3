#include "models/studies/control/controlplots.h"

#include "models/control/chart.h"
#include "models/core/translate.h"
#include "models/studies/control/rowplots.h"

namespace plumbline::control {
namespace {

/// Higher points are marked at the edge, so that one gross fault does not flatten the rest.
constexpr double mostLimitsShown = 4;

/// Rows of a stage before its baseline raise no alarms, but those over the limit are pointed out.
Points overBeforeBaseline(const ControlStudy &study, RowRange rows)
{
    const History &history = study.history();
    Points over{Text::tr("Over the limit, before the baseline"), {}, {}, Ink::Warning, Marker::Triangle};
    for (const Stage &stage : study.stages()) {
        const auto [from, to] =
            history.positionsOf(rows.within({stage.settings.start, stage.settings.baseline.first - 1}));
        for (Index position = from; position < to; ++position) {
            if (history.statistics[position] > stage.limit()) {
                over.x.append(history.numbers[position]);
                over.y.append(history.statistics[position]);
            }
        }
    }
    return over;
}

/// Where the rows are not in memory, each alarm is marked at its start.
Points olderAlarms(const ControlStudy &study, RowRange rows)
{
    Points starts{{}, {}, {}, Ink::Alarm, Marker::Triangle};
    for (const Index position : study.shelves().all().empty() ? std::vector<Index>() : study.episodesIn(rows)) {
        if (const Episode &episode = study.episode(position);
            rows.contains(episode.first) && !study.history().holds(episode.first)) {
            starts.x.append(double(episode.first));
            starts.y.append(episode.peak);
        }
    }
    return starts;
}

Zones unknownProducts(const ControlStudy &study, RowRange rows)
{
    Zones zones{.name = Text::tr("No baseline for the product"), .ink = Ink::Warning};
    for (const Index position : study.episodesIn(rows)) {
        if (const Episode &episode = study.episode(position); episode.severity == Severity::CannotTell)
            addZone(zones, {episode.first, episode.last}, rows);
    }
    return zones;
}

/// Hotelling's stricter limit for the samples that the chart was fitted to.
void addPhaseOneLimits(Plot &plot, const ControlStudy &study, RowRange rows)
{
    QString name = Text::tr("Phase I limit");
    for (const Stage &stage : study.stages()) {
        const RowRange shown = stage.settings.baseline.within(rows);
        if (const double limit = stage.chart().phaseOneLimit; !std::isnan(limit) && !shown.isEmpty())
            plot.layers.emplace_back(Line{std::exchange(name, {}),
                                          {double(shown.first), double(shown.last)},
                                          {limit, limit},
                                          Ink::Warning,
                                          Stroke::Dashed});
    }
}

/// Issued verdicts keep the limit that they were given under.
Layer limitLayer(const ControlStudy &study, RowRange rows)
{
    const std::vector<Stage> &stages = study.stages();
    Line steps{Text::tr("Limit"), {}, {}, Ink::Alarm, Stroke::Dashed};
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const RowRange covered{stages[i].settings.start,
                               i + 1 < stages.size() ? stages[i + 1].settings.start - 1 : rows.last};
        for (const Stretch &stretch : study.history().stretchesOf(covered.within(rows))) {
            const double limit = stretch.isIssued() ? stretch.limit : stages[i].limit();
            steps.x.append(Series{double(stretch.rows.first), double(std::min(stretch.rows.last + 1, rows.last))});
            steps.y.append(Series{limit, limit});
        }
    }
    const double last = stages.back().limit();
    if (stages.size() == 1 &&
        std::all_of(steps.y.begin(), steps.y.end(), [last](double limit) { return limit == last; }))
        return Rules{steps.name, Along::Y, {last}};
    return steps;
}

Axis statisticAxis(const ControlStudy &study, RowRange rows, const Points &beforeBaseline)
{
    const Chart &chart = study.stageAt(rows.last).chart();
    const QStringList titles{Text::tr("Distance from normal"), Text::tr("Average SVDD distance"), Text::tr("MEWMA T²"),
                             Text::tr("Hotelling T²")};
    Axis axis{titles.value(int(chart.options.kind))};
    double highestLimit = 0;
    for (const Stage &stage : study.stages())
        highestLimit = std::max(highestLimit, stage.chart().limit);
    const double top = mostLimitsShown * highestLimit;
    const auto isOffScale = [top](double statistic) { return statistic > top; };
    if (std::ranges::any_of(study.episodesIn(rows), isOffScale,
                            [&](Index position) { return study.episode(position).peak; }) ||
        std::ranges::any_of(beforeBaseline.y, isOffScale))
        axis.range = {chart.options.kind == ChartKind::Auto ? -0.5 : 0, top};
    return axis;
}

} // namespace

Plot chartPlot(const ControlStudy &study, RowRange rows)
{
    const History &history = study.history();
    const Points early = overBeforeBaseline(study, rows);
    Plot plot{{}, rowAxis(study), statisticAxis(study, rows, early)};
    addStages(plot, study, rows);
    addLine(plot, history, Text::tr("Statistic"), history.statistics, rows,
            std::ranges::any_of(study.stages(), [](const Stage &stage) { return stage.subgroupSize() > 1; }));
    plot.layers.push_back(limitLayer(study, rows));
    addPhaseOneLimits(plot, study, rows);
    if (const Zones unknown = unknownProducts(study, rows); !unknown.from.empty())
        plot.layers.emplace_back(unknown);
    for (const Points &points : {early, olderAlarms(study, rows)}) {
        if (!points.x.empty())
            plot.layers.emplace_back(points);
    }

    Rules gaps{Text::tr("Gap in the data"), Along::X, {}, Ink::Warning};
    for (const Incident &gap : study.connection.gaps) {
        if (rows.contains(gap.afterItem)) {
            gaps.at.append(double(gap.afterItem) + 0.5);
            gaps.labels.append(gap.text);
        }
    }
    if (!gaps.at.empty())
        plot.layers.emplace_back(gaps);

    const Stage &stage = study.stages().back();
    std::map<double, double> outlying;
    for (const Outlier &outlier : stage.outliers()) {
        if (rows.contains(outlier.row) && history.holds(outlier.row) &&
            history.positionOf(outlier.row) < history.statistics.size())
            outlying[double(outlier.row)] = history.statistics[history.positionOf(outlier.row)];
    }
    Points outliers{Text::tr("Baseline outlier"), {}, {}, Ink::Warning, Marker::Diamond, true};
    for (const auto &[row, statistic] : outlying) {
        outliers.x.append(row);
        outliers.y.append(statistic);
    }
    if (!outlying.empty())
        plot.layers.emplace_back(outliers);
    plot.layers.emplace_back(Points{Text::tr("Over the limit"), within(history.alarmRows, history.alarmRows, rows),
                                    within(history.alarmStatistics, history.alarmRows, rows), Ink::Alarm,
                                    Marker::Triangle});
    return plot;
}

} // namespace plumbline::control
