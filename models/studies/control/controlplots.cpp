#include "models/studies/control/controlplots.h"

#include "models/control/boundary.h"
#include "models/control/chart.h"
#include "models/core/translate.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/variables.h"

namespace plumbline::control {
namespace {

/// Higher points are marked at the edge, so that one gross fault does not flatten the rest.
constexpr double mostLimitsShown = 4;

Series<double> within(const Series<double> &values, const Series<double> &numbers, RowRange rows)
{
    return values.slice(positionAmong(numbers, rows.first), positionAmong(numbers, rows.last + 1));
}

Axis rowAxis(const ControlStudy &study)
{
    return {.title = Text::tr("Row"),
            .scale = Scale::Whole,
            .timeline = study.timelineOf(study.history().numbers, study.history().rows)};
}

void addZone(Zones &zones, RowRange zone, RowRange shown)
{
    if (zone.last < shown.first || zone.first > shown.last)
        return;
    zones.from.append(double(std::max(zone.first, shown.first)));
    zones.to.append(double(std::min(zone.last, shown.last)));
}

/// The baselines, the exclusions, and where stages begin.
void addStages(Plot &plot, const ControlStudy &study, RowRange rows)
{
    std::vector<const ControlSettings *> all;
    for (const Stage &stage : study.stages()) {
        if (stage.settings.start < study.settings.start)
            all.push_back(&stage.settings);
    }
    all.push_back(&study.settings);
    Zones baselines{Text::tr("Baseline")};
    Rules starts{Text::tr("New stage"), Along::X, {}, Ink::Foreground, Stroke::Dotted};
    Zones excluded{.name = Text::tr("Excluded"), .ink = Ink::Warning};
    for (const ControlSettings *settings : all) {
        addZone(baselines, settings->baseline, rows);
        for (const Exclusion &exclusion : settings->exclusions)
            addZone(excluded, exclusion.rows, rows);
        if (settings->start > 1 && rows.contains(settings->start))
            starts.at.append(double(settings->start));
    }
    for (const Zones &zones : {baselines, excluded}) {
        if (!zones.from.empty())
            plot.layers.emplace_back(zones);
    }
    if (!starts.at.empty())
        plot.layers.emplace_back(starts);
}

Line statisticLine(const ControlStudy &study, RowRange rows)
{
    const History &history = study.history();
    Line line{Text::tr("Statistic"), within(history.numbers, history.numbers, rows),
              within(history.statistics, history.numbers, rows)};
    if (std::all_of(study.stages().begin(), study.stages().end(),
                    [](const Stage &stage) { return stage.chart->subgroupSize == 1; }))
        return line;
    std::vector<double> x;
    std::vector<double> y;
    for (Index i = 0; i < line.y.size(); ++i) {
        if (!std::isnan(line.y[i])) {
            x.push_back(line.x[i]);
            y.push_back(line.y[i]);
        }
    }
    return {line.name, std::move(x), std::move(y)};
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

Axis statisticAxis(const ControlStudy &study, RowRange rows)
{
    const Chart &chart = *study.stageAt(rows.last).chart;
    const QStringList titles{Text::tr("Share of limit"), Text::tr("Average SVDD distance"), Text::tr("MEWMA T²"),
                             Text::tr("Hotelling T²")};
    Axis axis{titles.value(int(chart.options.kind))};
    double highestLimit = 0;
    for (const Stage &stage : study.stages())
        highestLimit = std::max(highestLimit, stage.chart->limit);
    const double top = mostLimitsShown * highestLimit;
    for (Index i = study.episodeFrom(rows.first); i < study.episodeCount() && study.episode(i).first <= rows.last;
         ++i) {
        if (study.episode(i).peak > top) {
            axis.range = {chart.options.kind == ChartKind::Auto ? -0.5 : 0, top};
            break;
        }
    }
    return axis;
}

Points pairPoints(const QString &name, const Table &rows, const QString &x, const QString &y, Ink ink, Marker marker)
{
    return {name, rows.column(x).values, rows.column(y).values, ink, marker};
}

/// The range of all but wild readings, if there are any of those.
std::optional<Range> rangeWithoutWild(std::span<const double> readings, const Sensor &sensor)
{
    Range tame{sensor.mean - 4 * sensor.deviation, sensor.mean + 4 * sensor.deviation};
    bool anyWild = false;
    for (const double reading : readings) {
        if (std::abs(reading - sensor.mean) > sensor.reach)
            anyWild = true;
        else if (!std::isnan(reading))
            tame = {std::min(tame.from, reading), std::max(tame.to, reading)};
    }
    return anyWild && sensor.deviation > 0 && !sensor.wanders ? std::optional(tame) : std::nullopt;
}

} // namespace

Plot chartPlot(const ControlStudy &study, RowRange rows)
{
    const History &history = study.history();
    Plot plot{{}, rowAxis(study), statisticAxis(study, rows)};
    addStages(plot, study, rows);
    plot.layers.emplace_back(statisticLine(study, rows));
    plot.layers.push_back(limitLayer(study, rows));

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
    for (const Outlier &outlier : stage.chart->outliers) {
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

Plot variablePlot(const ControlStudy &study, const QString &variable, RowRange rows)
{
    const History &history = study.history();
    const Column &column = history.rows.column(variable);
    Plot plot{{}, rowAxis(study), {column.title()}};
    addStages(plot, study, rows);
    const Stage *stage = study.isFitted() ? &study.stageAt(rows.last) : nullptr;
    if (const qsizetype position = stage ? stage->settings.variables.indexOf(variable) : -1; position >= 0) {
        const Sensor &sensor = stage->chart->sensors[position];
        const double margin = 3 * sensor.deviation * std::sqrt(double(stage->chart->subgroupSize));
        plot.layers.emplace_back(
            Zones{Text::tr("Baseline ±3σ"), Along::Y, {sensor.mean - margin}, {sensor.mean + margin}, Ink::Good});
        plot.layers.emplace_back(Rules{{}, Along::Y, {sensor.mean}, Ink::Good, Stroke::Solid});
    }
    plot.layers.emplace_back(
        Line{{}, within(history.numbers, history.numbers, rows), within(column.values, history.numbers, rows)});
    return plot;
}

Plot suspectPlot(const ControlStudy &study, const Episode &episode, const Suspect &suspect)
{
    const Stage &stage = study.stageAt(episode.first);
    const Index size = stage.chart->subgroupSize;
    const Index last = std::min(episode.last, episode.first + 2000 * size);
    const Index lead = std::max(60 * size, (last - episode.began) / 2);
    RowRange rows{std::max(stage.settings.start, episode.began - lead), std::min(study.itemCount(), last + lead / 3)};
    if (&study.stageAt(rows.last) != &stage)
        rows.last = last;
    rows = rows.within(study.extent());
    const QString variable = suspect.name;
    Plot plot = variablePlot(study, variable, rows);
    const Series<double> readings = std::get<Line>(plot.layers.back()).y;
    if (const qsizetype position = stage.settings.variables.indexOf(variable); position >= 0)
        plot.y.range = rangeWithoutWild(readings.span(), stage.chart->sensors[position]);
    plot.layers.insert(plot.layers.end() - 1, Zones{Text::tr("Alarm"),
                                                    Along::X,
                                                    {double(episode.first) - 0.5},
                                                    {double(std::min(episode.last, rows.last)) + 0.5},
                                                    Ink::Alarm});
    plot.layers.emplace_back(Rules{Text::tr("Likely start"), Along::X, {double(episode.began)}, Ink::Foreground});
    return plot;
}

Plot contributionPlot(const Episode &episode)
{
    constexpr std::size_t mostShown = 5;
    Plot plot{{}, {Text::tr("Contribution (%)"), Scale::Linear, Range{0, 100}}};
    Bars bars{.ink = Ink::Alarm};
    for (const Suspect &suspect : std::span(episode.suspects).first(std::min(mostShown, episode.suspects.size()))) {
        plot.y.categories.append(suspect.name);
        bars.positions.append(double(plot.y.categories.size()));
        bars.lengths.append(100 * suspect.share);
    }
    plot.layers.emplace_back(bars);
    return plot;
}

Plot boundaryPlot(const ControlStudy &study, const History &history, const QString &x, const QString &y,
                  const Progress &progress)
{
    const Stage &stage = study.stages().back();
    const ChartOptions &options = stage.settings.chart;
    const Table baseline = study.baselineRows(stage.settings).first;
    Boundary boundary =
        Boundary::of(readingsOf(baseline, {x, y}), {options.kernelWidth, options.outsideFraction}, progress);

    constexpr Index mostLaterRows = 20'000;
    const Index end = history.numbers.size();
    std::vector<Index> calm;
    std::vector<Index> alarmed;
    for (Index at = std::max(end - mostLaterRows, history.positionOf(stage.settings.baseline.last + 1)); at < end; ++at)
        (history.statistics[at] > stage.chart->limit ? alarmed : calm).push_back(at);

    Plot plot{{}, {baseline.column(x).title()}, {baseline.column(y).title()}};
    plot.layers = {pairPoints(Text::tr("Baseline"), baseline, x, y, Ink::Muted, Marker::Dot),
                   pairPoints(Text::tr("Later rows"), history.rows.selected(calm), x, y, Ink::Primary, Marker::Ring),
                   pairPoints(Text::tr("In alarm"), history.rows.selected(alarmed), x, y, Ink::Alarm, Marker::Triangle),
                   Line{Text::tr("SVDD boundary"), std::move(boundary.x), std::move(boundary.y), Ink::Foreground}};
    for (const auto &[name, axis] : {std::pair(x, &plot.x), std::pair(y, &plot.y)}) {
        if (const qsizetype position = stage.settings.variables.indexOf(name); position >= 0)
            axis->range = rangeWithoutWild(history.rows.column(name).values.span(), stage.chart->sensors[position]);
    }
    return plot;
}

} // namespace plumbline::control
