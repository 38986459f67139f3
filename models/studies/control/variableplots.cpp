#include "models/studies/control/controlplots.h"

#include "models/control/boundary.h"
#include "models/control/chart.h"
#include "models/core/translate.h"
#include "models/studies/control/rowplots.h"
#include "models/studies/control/variables.h"

// The plots of a Control study's variables, in their own units.

namespace plumbline::control {
namespace {

/// Where the readings of one of a stage's variables lay in the baseline, product by product.
void addUsualRange(Plot &plot, const History &history, const Stage &stage, qsizetype variable, RowRange rows)
{
    if (stage.chart().guards[variable].defects || stage.settings.rulesOf(stage.settings.variables[variable]).mayWander)
        return;
    const auto edgeOf = [variable](const Chart &chart, double sigmas) {
        const Sensor &sensor = chart.sensors[variable];
        return sensor.mean + sigmas * sensor.deviation * std::sqrt(double(chart.subgroupSize));
    };
    const QString name = Text::tr("Baseline ±3σ");
    if (stage.charts->size() == 1) {
        plot.layers.emplace_back(
            Zones{name, Along::Y, {edgeOf(stage.chart(), -3)}, {edgeOf(stage.chart(), 3)}, Ink::Good});
        plot.layers.emplace_back(Rules{{}, Along::Y, {edgeOf(stage.chart(), 0)}, Ink::Good, Stroke::Solid});
        return;
    }
    const auto [from, to] = history.positionsOf(rows);
    std::vector<double> lows, highs;
    double product = -1;
    for (const double named : stage.productsOf(history.rows.slice(from, to))) {
        product = std::isnan(named) ? product : named;
        lows.push_back(product < 0 ? missing : edgeOf((*stage.charts)[std::size_t(product)], -3));
        highs.push_back(product < 0 ? missing : edgeOf((*stage.charts)[std::size_t(product)], 3));
    }
    plot.layers.emplace_back(Band{name, history.numbers.slice(from, to), std::move(lows), std::move(highs), Ink::Good});
}

/// `alarms` go under the readings.
Plot readingsPlot(const ControlStudy &study, const Axis &axis, const QString &variable, RowRange rows,
                  const Zones &alarms)
{
    const History &history = study.history();
    const Column &column = history.rows.column(variable);
    Plot plot{{}, axis, {column.title()}};
    addStages(plot, study, rows);
    const Stage *stage = study.isFitted() ? &study.stageAt(rows.last) : nullptr;
    if (const qsizetype position = stage ? stage->settings.variables.indexOf(variable) : -1; position >= 0)
        addUsualRange(plot, history, *stage, position, rows);
    Rules limits{Text::tr("Limits")};
    for (const Tolerance given = study.settings.rulesOf(variable).limits; const auto &limit : {given.low, given.high}) {
        if (limit)
            limits.at.append(*limit);
    }
    if (!limits.at.empty())
        plot.layers.emplace_back(limits);
    if (!alarms.from.empty())
        plot.layers.emplace_back(alarms);
    addLine(plot, history, {}, column.values, rows, false);
    return plot;
}

void addAlarmZone(Zones &zones, const Episode &episode, RowRange rows)
{
    zones.name = Text::tr("Alarm");
    zones.ink = Ink::Alarm;
    zones.from.append(double(std::max(episode.first, rows.first)) - 0.5);
    zones.to.append(double(std::min(episode.last, rows.last)) + 0.5);
}

Zones alarmZonesOf(const ControlStudy &study, const std::vector<Index> &positions, const QString &variable,
                   RowRange rows)
{
    Zones zones;
    for (const Index position : positions) {
        const Episode &episode = study.episode(position);
        const auto part = std::ranges::find(episode.suspects, variable, &Suspect::name);
        if (part != episode.suspects.end() && (part == episode.suspects.begin() || part->hasFollowed || part->isOffToo))
            addAlarmZone(zones, episode, rows);
    }
    return zones;
}

Points pairPoints(const QString &name, const Table &rows, const QString &x, const QString &y, Ink ink, Marker marker)
{
    return {name, rows.column(x).values, rows.column(y).values, ink, marker};
}

/// The range of all but wild readings, if there are any of those.
std::optional<Range> rangeWithoutWild(std::span<const double> readings, const Stage &stage, qsizetype variable)
{
    if (stage.charts->size() > 1 || stage.chart().guards[variable].defects)
        return std::nullopt;
    const Sensor &sensor = stage.chart().sensors[variable];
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

Plot variablePlot(const ControlStudy &study, const QString &variable, RowRange rows)
{
    return readingsPlot(study, rowAxis(study), variable, rows,
                        alarmZonesOf(study, study.episodesIn(rows), variable, rows));
}

std::vector<Plot> variablePlots(const ControlStudy &study, RowRange rows)
{
    const Axis axis = rowAxis(study);
    const std::vector<Index> alarms = study.episodesIn(rows);
    std::vector<Plot> plots;
    for (const QString &variable : study.settings.variables) {
        Plot &plot =
            plots.emplace_back(readingsPlot(study, axis, variable, rows, alarmZonesOf(study, alarms, variable, rows)));
        // A small chart has no room for a legend, or for a long name along its side.
        plot.title = std::exchange(plot.y.title, {});
        for (Layer &layer : plot.layers)
            std::visit([](auto &drawn) { drawn.name.clear(); }, layer);
    }
    return plots;
}

RowRange rowsAround(const ControlStudy &study, const Episode &episode)
{
    const Stage &stage = study.stageAt(episode.first);
    const Index size = stage.subgroupSize();
    const Index last = std::min(episode.last, episode.first + 2000 * size);
    const Index lead = std::max(60 * size, (last - episode.began) / 2);
    RowRange rows{std::max(stage.settings.start, episode.began - lead), std::min(study.itemCount(), last + lead / 3)};
    if (&study.stageAt(rows.last) != &stage)
        rows.last = last;
    return rows.within(study.extent());
}

Plot suspectPlot(const ControlStudy &study, const Episode &episode, const Suspect &suspect)
{
    const History &history = study.history();
    const Stage &stage = study.stageAt(episode.first);
    const RowRange rows = rowsAround(study, episode);
    Zones alarm;
    addAlarmZone(alarm, episode, rows);
    Plot plot = readingsPlot(study, rowAxis(study), suspect.name, rows, alarm);
    if (const qsizetype position = stage.settings.variables.indexOf(suspect.name); position >= 0)
        plot.y.range = rangeWithoutWild(within(history.rows.column(suspect.name).values, history.numbers, rows).span(),
                                        stage, position);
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
    const Table baseline = study.baselineRows(stage.settings);
    Boundary boundary =
        Boundary::of(readingsOf(baseline, {x, y}), {options.kernelWidth, options.outsideFraction}, progress);

    constexpr Index mostLaterRows = 20'000;
    const Index end = history.numbers.size();
    std::vector<Index> calm;
    std::vector<Index> alarmed;
    for (Index at = std::max(end - mostLaterRows, history.positionOf(stage.settings.baseline.last + 1)); at < end; ++at)
        (history.statistics[at] > stage.chart().limit ? alarmed : calm).push_back(at);

    Plot plot{{}, {baseline.column(x).title()}, {baseline.column(y).title()}};
    plot.layers = {pairPoints(Text::tr("Baseline"), baseline, x, y, Ink::Muted, Marker::Dot),
                   pairPoints(Text::tr("Later rows"), history.rows.selected(calm), x, y, Ink::Primary, Marker::Ring),
                   pairPoints(Text::tr("In alarm"), history.rows.selected(alarmed), x, y, Ink::Alarm, Marker::Triangle),
                   Line{Text::tr("SVDD boundary"), std::move(boundary.x), std::move(boundary.y), Ink::Foreground}};
    for (const auto &[name, axis] : {std::pair(x, &plot.x), std::pair(y, &plot.y)}) {
        if (const qsizetype position = stage.settings.variables.indexOf(name); position >= 0)
            axis->range = rangeWithoutWild(history.rows.column(name).values.span(), stage, position);
    }
    return plot;
}

} // namespace plumbline::control
