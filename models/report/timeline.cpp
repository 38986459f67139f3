#include "models/report/timeline.h"

#include "models/core/translate.h"
#include "models/table/timetext.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace plumbline {
namespace {

double interpolated(const Series<double> &from, const Series<double> &to, double value)
{
    if (!std::isfinite(value))
        return value;
    const Index next = std::ranges::lower_bound(from, value) - from.begin();
    if (next == 0 || next == from.size())
        return next == 0 ? to.front() : to.back();
    return std::lerp(to[next - 1], to[next], (value - from[next - 1]) / (from[next] - from[next - 1]));
}

Series<double> timesOf(const Timeline &timeline, const Series<double> &x)
{
    const Series<double> &places = timeline.places;
    // Most long layers are a stretch of the places themselves.
    if (std::less_equal()(places.begin(), x.begin()) && std::less_equal()(x.end(), places.end()))
        return timeline.times.slice(x.begin() - places.begin(), x.end() - places.begin());
    std::vector<double> times(x.size());
    for (Index i = 0, next = 0; i < x.size(); ++i) {
        if (next == places.size() || places[next] != x[i])
            next = std::ranges::lower_bound(places, x[i]) - places.begin();
        times[i] = next < places.size() && places[next] == x[i] ? timeline.times[next++] : timeline.timeAt(x[i]);
    }
    return times;
}

/// The median of the first steps that are above zero.
double usualStep(const Series<double> &values)
{
    std::vector<double> steps;
    for (Index i = 1; i < values.size() && steps.size() < 1001; ++i) {
        if (values[i] > values[i - 1])
            steps.push_back(values[i] - values[i - 1]);
    }
    std::ranges::sort(steps);
    return steps.empty() ? missing : steps[(steps.size() - 1) / 2];
}

/// Long waits between rows that follow each other. Where rows between them are not shown, nothing is known.
Zones stopsOf(const Timeline &timeline, Range shown)
{
    const Series<double> &times = timeline.times, &places = timeline.places;
    const double longWait = std::max(5 * usualStep(times), 120'000.0), longStep = 2 * usualStep(places);
    Zones stops{.name = Text::tr("Stop"), .ink = Ink::Extra2};
    for (Index i = std::ranges::upper_bound(times, shown.from) - times.begin();
         i < times.size() && times[i] <= shown.to; ++i) {
        if (i > 0 && times[i] - times[i - 1] > longWait && places[i] - places[i - 1] <= longStep) {
            stops.from.append(times[i - 1]);
            stops.to.append(times[i]);
        }
    }
    return stops;
}

} // namespace

double Timeline::timeAt(double place) const
{
    return interpolated(places, times, place);
}

double Timeline::placeAt(double time) const
{
    return interpolated(times, places, time);
}

QString Timeline::idAt(double time) const
{
    const Index row = std::ranges::lower_bound(times, time) - times.begin();
    const bool isKnown = row < std::min(ids.values.size(), times.size()) && times[row] == time;
    return isKnown ? Text::tr("%1: %2").arg(ids.name, ids.text(row)) : QString();
}

Timeline timelineOf(const Series<double> &places, const Column *times, const Column *ids)
{
    if (!times || places.size() < 2)
        return {};
    Series<double> rising = times->values.slice(0, places.size());
    Index steps = 0, strays = 0;
    double latest = -HUGE_VAL;
    for (const double time : rising) {
        steps += time > latest;
        strays += !(time >= latest);
        latest = std::fmax(latest, time);
    }
    // Dates alone would pile a day's rows on one spot.
    const bool areDates =
        std::fmod(rising.front(), millisecondsPerDay) == 0 && std::fmod(latest, millisecondsPerDay) == 0;
    if (steps < 2 || 10 * strays > rising.size() || (areDates ? 2 : 200) * steps < rising.size())
        return {};
    // A blank, or the hour that the end of daylight saving repeats, stays at the time before it.
    if (strays > 0) {
        std::vector<double> mended = rising.toVector();
        latest = *std::ranges::find_if(mended, [](double time) { return !std::isnan(time); });
        for (double &time : mended)
            time = latest = std::fmax(latest, time);
        rising = std::move(mended);
    }
    return {places, rising, ids ? *ids : Column()};
}

Plot onTimeAxis(Plot plot)
{
    const Timeline timeline = plot.x.timeline;
    if (timeline.times.empty() || plot.x.scale == Scale::Time)
        return plot;
    Range shown{HUGE_VAL, -HUGE_VAL};
    const auto convert = [&](Series<double> &x) { x = timesOf(timeline, x); };
    for (Layer &layer : plot.layers) {
        std::visit(
            [&]<class L>(L &drawn) {
                if constexpr (requires { drawn.x; }) {
                    convert(drawn.x);
                    if (!drawn.x.empty())
                        shown = {std::fmin(shown.from, drawn.x.front()), std::fmax(shown.to, drawn.x.back())};
                } else if constexpr (std::is_same_v<L, Rules>) {
                    if (drawn.axis == Along::X)
                        convert(drawn.at);
                } else if constexpr (std::is_same_v<L, Zones>) {
                    if (drawn.axis == Along::X) {
                        convert(drawn.from);
                        convert(drawn.to);
                    }
                }
            },
            layer);
    }
    plot.x = {.title = Text::tr("Time"), .scale = Scale::Time, .timeline = timeline};
    if (const Zones stops = stopsOf(timeline, shown); !stops.from.empty())
        plot.layers.emplace_back(stops);
    return plot;
}

} // namespace plumbline
