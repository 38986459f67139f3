#include "widgets/charts/ticks.h"

#include "models/core/format.h"

#include <QFontMetricsF>

namespace plumbline {
namespace {

/// The first of 1, 2, 5, 10, 20, ... at any power of ten that is at least this.
double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least * (1 - 1e-9))
            return factor * power;
    }
    return 10 * power;
}

std::vector<double> multiples(Range range, double step)
{
    std::vector<double> values;
    const double first = std::ceil(range.from / step - 1e-9);
    const double last = std::floor(range.to / step + 1e-9);
    for (int i = 0; i <= last - first; ++i)
        values.push_back((first + i) * step);
    return values;
}

int exponentOf(double value)
{
    return int(std::floor(std::log10(value) + 1e-9));
}

QString numberLabel(double value, double step, Range range)
{
    const double size = std::max(std::abs(range.from), std::abs(range.to));
    if (size >= 1e10 || size < 1e-4)
        return QString::number(value, 'g', std::clamp(exponentOf(size) - exponentOf(step) + 1, 1, 16));
    return step >= 1 ? formatCount(std::llround(value)) : formatFixed(value, -exponentOf(step));
}

std::vector<Tick> numberTicks(Range range, int most, bool whole)
{
    const double step = roundStep(std::max((range.to - range.from) / most, whole ? 1.0 : 0.0));
    std::vector<Tick> ticks;
    for (const double value : multiples(range, step))
        ticks.push_back({value, numberLabel(value, step, range)});
    return ticks;
}

std::vector<Tick> logarithmicTicks(Range range, int most)
{
    const Range exponents{std::log10(range.from), std::log10(range.to)};
    const double decades = exponents.to - exponents.from;
    if (decades < 1)
        return numberTicks(range, std::max(most * 2 / 3, 2), false);
    const std::vector<double> factors = 3 * decades <= most ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
    std::vector<Tick> ticks;
    for (const double exponent : multiples({exponents.from - 1, exponents.to}, std::ceil(decades / most))) {
        for (const double factor : factors) {
            const double value = factor * std::pow(10.0, exponent);
            const bool isCount = value >= 1 && value < 1e7;
            if (contains({range.from * (1 - 1e-9), range.to * (1 + 1e-9)}, value))
                ticks.push_back({value, isCount ? formatCount(std::llround(value)) : QString::number(value, 'g', 1)});
        }
    }
    return ticks;
}

std::vector<Tick> categoryTicks(const QStringList &names, Range range, int most)
{
    const Range shown{std::max(range.from, 1.0) - 1, std::min(range.to, double(names.size())) - 1};
    std::vector<Tick> ticks;
    for (const double index : multiples(shown, std::max(1.0, std::ceil((range.to - range.from) / most))))
        ticks.push_back({index + 1, names[qsizetype(index)].simplified()});
    return ticks;
}

/// The date stands wherever a day begins or, within one day, at a tick that is clear of the edge.
std::vector<Tick> timeTicks(Range range, int most)
{
    constexpr double second = 1000, minute = 60 * second, hour = 60 * minute, day = 24 * hour;
    constexpr double steps[] = {second,     5 * second, 15 * second, 30 * second, minute,
                                2 * minute, 5 * minute, 10 * minute, 30 * minute, hour,
                                2 * hour,   3 * hour,   6 * hour,    12 * hour,   day};
    const double least = (range.to - range.from) / most;
    const double step = least > day ? day * roundStep(least / day) : *std::ranges::lower_bound(steps, least);
    std::vector<Tick> ticks;
    for (const double time : multiples(range, step)) {
        const QString text = formatTime(time), date = text.left(10), clock = text.mid(11, step < minute ? 8 : 5);
        const bool spansDays = std::floor(range.from / day) != std::floor(range.to / day);
        ticks.push_back({time, std::fmod(time, day) == 0         ? date
                               : ticks.size() == 1 && !spansDays ? date + u' ' + clock
                                                                 : clock});
    }
    return ticks;
}

/// The id of the row at this place or the next, on an axis that shows rows side by side.
std::optional<QString> idAt(const Timeline &rows, double place)
{
    if (!rows.times.empty() || rows.places.empty())
        return std::nullopt;
    const Index row = std::ranges::lower_bound(rows.places, std::round(place)) - rows.places.begin();
    return row == rows.places.size() || place < rows.places.front() - 0.5 ? QString() : rows.ids.text(row).simplified();
}

std::vector<Tick> valueTicks(const Axis &axis, Range range, int most)
{
    if (axis.scale == Scale::Time && std::abs(range.from) + std::abs(range.to) < 1e14)
        return timeTicks(range, most);
    if (axis.scale == Scale::Logarithmic)
        return logarithmicTicks(range, most);
    std::vector<Tick> ticks = numberTicks(range, most, axis.scale == Scale::Whole);
    for (Tick &tick : ticks)
        tick.label = idAt(axis.timeline, tick.value).value_or(tick.label);
    return ticks;
}

bool collide(const std::vector<Tick> &ticks, const AxisMap &map, const QFontMetricsF &metrics)
{
    return std::adjacent_find(ticks.begin(), ticks.end(), [&](const Tick &left, const Tick &right) {
               const double widths = metrics.horizontalAdvance(left.label) + metrics.horizontalAdvance(right.label);
               return map.pixel(right.value) - map.pixel(left.value) < widths / 2 + metrics.height();
           }) != ticks.end();
}

} // namespace

std::vector<Tick> ticksFor(const Axis &axis, Range range, Along along, double pixels, const QFontMetricsF &metrics)
{
    const auto fitting = [&](double lines) { return std::max(int(pixels / (lines * metrics.height())), 1); };
    if (!axis.categories.isEmpty()) {
        // So many names label a sequence, where it matters more that each is whole than that all are there.
        const double linesWide = axis.categories.size() > 100 ? 6 : 2.5;
        std::vector<Tick> ticks = categoryTicks(axis.categories, range, fitting(along == Along::X ? linesWide : 1));
        const double room = pixels / double(ticks.size()) - metrics.height() / 2;
        for (Tick &tick : ticks)
            tick.label = along == Along::X ? metrics.elidedText(tick.label, Qt::ElideMiddle, room) : tick.label;
        return ticks;
    }
    if (along == Along::Y)
        return valueTicks(axis, range, std::clamp(fitting(1.8), 4, 10));
    int most = std::clamp(fitting(3.5), 4, 14);
    std::vector<Tick> ticks = valueTicks(axis, range, most);
    while (most > 1 && collide(ticks, AxisMap(range, axis.scale, 0, pixels), metrics))
        ticks = valueTicks(axis, range, --most);
    return ticks;
}

QString valueText(const Axis &axis, Range range, double value)
{
    if (axis.scale == Scale::Time && std::abs(value) < 1e14)
        return formatTime(value);
    if (const std::optional<QString> id = idAt(axis.timeline, value))
        return *id;
    if (contains({1, double(axis.categories.size())}, std::round(value)))
        return axis.categories[qsizetype(std::round(value)) - 1];
    if (value == std::round(value) && std::abs(value) < 1e12)
        return formatCount(qint64(value));
    const double detail = std::abs(value) / (range.to - range.from);
    return formatNumber(value, detail > 1 && detail < 1e12 ? 4 + exponentOf(detail) : 4);
}

} // namespace plumbline
