#include "models/studies/control/rowplots.h"

#include "models/core/translate.h"

#include <ranges>

namespace plumbline::control {
namespace {

Line withoutBlanks(const Line &line)
{
    Line kept{line.name};
    for (Index i = 0; i < line.y.size(); ++i) {
        if (!std::isnan(line.y[i])) {
            kept.x.append(line.x[i]);
            kept.y.append(line.y[i]);
        }
    }
    return kept;
}

} // namespace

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

void addLine(Plot &plot, const History &history, QString name, const Series<double> &values, RowRange rows,
             bool joinsBlanks)
{
    Zones absent{.name = Text::tr("Older rows (zoom in to see them)"), .ink = Ink::Extra4};
    std::vector<RowRange> pieces{rows};
    for (const Shelf &shelf : history.shelves.all()) {
        if (shelf.rows.within(rows).isEmpty())
            continue;
        if (!absent.to.empty() && Index(absent.to.back()) + 1 == shelf.rows.first) {
            absent.to = absent.to.slice(0, absent.to.size() - 1);
            absent.to.append(double(std::min(shelf.rows.last, rows.last)));
            continue;
        }
        addZone(absent, shelf.rows, rows);
        pieces.back().last = shelf.rows.first - 1;
        pieces.push_back({shelf.rows.first, rows.last});
    }
    if (!absent.from.empty())
        plot.layers.emplace_back(absent);
    for (const RowRange &piece : pieces | std::views::filter(std::not_fn(&RowRange::isEmpty))) {
        const Line line{std::exchange(name, {}), within(history.numbers, history.numbers, piece),
                        within(values, history.numbers, piece)};
        plot.layers.emplace_back(joinsBlanks ? withoutBlanks(line) : line);
    }
}

} // namespace plumbline::control
