#include "models/studies/contrast.h"

#include "models/core/format.h"
#include "models/core/memory.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/studies/groupstatistics.h"

#include <ranges>

namespace plumbline {
namespace {

double quantileOfSorted(const std::vector<double> &sorted, double share)
{
    const double place = share * double(sorted.size() - 1);
    const auto below = std::size_t(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - double(below));
}

Rules limitRules(const Tolerance &tolerance, Along axis)
{
    Rules rules{tolerance.isSet() ? Text::tr("Tolerance") : QString(), axis};
    for (const std::optional<double> &limit : {tolerance.low, tolerance.high}) {
        if (limit)
            rules.at.append(*limit);
    }
    return rules;
}

GroupStatistics allOf(std::span<const GroupStatistics> groups, const GroupStatistics *except = nullptr)
{
    GroupStatistics all;
    for (const GroupStatistics &group : groups) {
        if (&group != except)
            all.add(group);
    }
    return all;
}

int decimalsOf(std::span<const GroupStatistics> groups)
{
    double least = missing;
    for (const GroupStatistics &group : groups)
        least = group.deviation() > 0 ? std::fmin(least, group.deviation()) : least;
    return std::isnan(least) ? 3 : decimalsFor(least);
}

/// Whiskers reach to the least and the most, so that no bad part is left off.
Plot boxPlot(const Column &values, std::span<const GroupStatistics> groups, const QStringList &names,
             const GroupStatistics *odd)
{
    Plot plot{.y = {values.title()}};
    Line boxes, oddBox{.ink = Ink::Alarm};
    Points means{.name = Text::tr("Mean"), .ink = Ink::Foreground, .marker = Marker::Diamond};
    for (const auto &[group, name] : std::views::zip(groups, names)) {
        plot.x.categories.append(name);
        if (group.count == 0)
            continue;
        const auto x = double(plot.x.categories.size());
        const double left = x - 0.28, right = x + 0.28, low = quantileOfSorted(group.sample, 0.25),
                     middle = quantileOfSorted(group.sample, 0.5), high = quantileOfSorted(group.sample, 0.75);
        Line &line = &group == odd ? oddBox : boxes;
        line.x.append(Series{left, right, right, left, left, x, left, right, x, x, x, x, x, x, x});
        line.y.append(Series{low, low, high, high, low, missing, middle, middle, missing, group.least, low, missing,
                             high, group.most, missing});
        means.x.append(x);
        means.y.append(group.mean);
    }
    plot.layers = {boxes, oddBox, means, limitRules(values.tolerance, Along::Y)};
    return plot;
}

/// The group whose mean is furthest from that of the rest, if that is beyond chance among so many.
const GroupStatistics *oddOneOf(std::span<const GroupStatistics> groups)
{
    const GroupStatistics all = allOf(groups), *odd = nullptr;
    double furthest = 0;
    for (const GroupStatistics &group : groups) {
        const double distance = std::abs(group.mean - all.mean) * double(all.count) / double(all.count - group.count);
        if (group.count > 2 && std::isfinite(distance) && distance > furthest) {
            furthest = distance;
            odd = &group;
        }
    }
    return odd && differenceOfMeans(allOf(groups, odd), *odd, 0.01 / double(groups.size())).isSure() ? odd : nullptr;
}

Paragraph groupFinding(const Characteristic &of, std::span<const GroupStatistics> groups, const QStringList &names,
                       const GroupStatistics *odd)
{
    if (std::ranges::count_if(groups, [](const GroupStatistics &group) { return group.count > 2; }) < 2)
        return {Text::tr("It takes two groups with at least three values each to compare them.")};
    const auto nameOf = [&](const GroupStatistics &group) { return names[&group - groups.data()]; };
    const auto amount = [&](double distance) {
        return (formatFixed(std::abs(distance), decimalsOf(groups)) + u' ' + of.values.unit).trimmed();
    };
    Paragraph finding{Text::tr("No group's mean stands out from the others by more than chance would explain.")};
    if (odd && groups.size() == 2) {
        finding = {Text::tr("%1 and %2 differ: their means are %3 apart.")
                       .arg(names[0], names[1], amount(groups[0].mean - groups[1].mean)),
                   Tone::Warning};
    } else if (odd) {
        const double distance = odd->mean - allOf(groups, odd).mean;
        finding = {(distance > 0 ? Text::tr("%1 differs most: its mean is %2 above that of the others.")
                                 : Text::tr("%1 differs most: its mean is %2 below that of the others."))
                       .arg(nameOf(*odd), amount(distance)),
                   Tone::Warning};
    }
    if (const GroupStatistics &worst = *std::ranges::max_element(groups, {}, &GroupStatistics::bad); worst.bad > 0) {
        finding.text +=
            u' ' + Text::tr("%1: %2 in all, of which %3 has %4.")
                       .arg(of.badName, formatCount(allOf(groups).bad), nameOf(worst), formatCount(worst.bad));
        finding.tone = Tone::Warning;
    }
    return finding;
}

Listing groupTable(const Characteristic &of, std::span<const GroupStatistics> groups, const Column &names)
{
    Listing listing{.table = {{names}}, .decimals = {-1}};
    const auto add = [&](const QString &name, int decimals, auto cell) {
        Column column{name};
        for (const GroupStatistics &group : groups)
            column.values.append(double(std::invoke(cell, group)));
        listing.table.columns.push_back(column);
        listing.decimals.push_back(decimals);
    };
    const int decimals = decimalsOf(groups);
    add(Text::tr("n"), 0, &GroupStatistics::count);
    add(Text::tr("Mean"), decimals, &GroupStatistics::mean);
    add(Text::tr("Sigma"), decimals, &GroupStatistics::deviation);
    add(Text::tr("Least"), decimals, [](auto &group) { return group.count > 0 ? group.least : missing; });
    add(Text::tr("Most"), decimals, [](auto &group) { return group.count > 0 ? group.most : missing; });
    if (of.values.tolerance.isSet())
        add(QStringLiteral("Ppk"), 2, [&](auto &group) { return group.ppk(of.values.tolerance); });
    add(of.badName, 0, [](auto &group) { return group.judged > 0 ? double(group.bad) : missing; });
    add(Text::tr("%1 (%)").arg(of.badName), 1, [](auto &group) { return 100 * group.badShare(); });
    return listing;
}

/// In shares, so that stretches of different lengths can be held against each other.
std::vector<Plot> histograms(const Column &values, const std::array<GroupStatistics, 2> &sides)
{
    const GroupStatistics all = allOf(sides);
    double step = HUGE_VAL;
    for (const GroupStatistics &side : sides) {
        for (const double gap : side.sample | std::views::pairwise_transform([](double a, double b) { return b - a; }))
            step = gap > 1e-9 * std::abs(all.mean) ? std::min(step, gap) : step;
    }
    // A whole number of the gauge's steps, so that no bar catches more readings than its neighbour.
    const double wanted = (all.most - all.least) / std::clamp(std::sqrt(double(all.count)), 8.0, 40.0);
    const double width = std::isinf(step) ? std::max(wanted, 1e-3) : step * std::max(1.0, std::round(wanted / step));
    const double start = all.least - 1e-3 * width;
    const Range range{std::min(start, values.tolerance.low.value_or(HUGE_VAL)) - width,
                      std::max(all.most + width, values.tolerance.high.value_or(-HUGE_VAL)) + width};
    std::vector<Plot> plots;
    double highest = 0;
    for (const GroupStatistics &side : sides) {
        std::vector<double> centres(std::size_t((all.most - start) / width) + 1), shares(centres.size());
        for (std::size_t bar = 0; bar < centres.size(); ++bar)
            centres[bar] = start + (double(bar) + 0.5) * width;
        for (const double value : side.sample)
            shares[std::size_t((value - start) / width)] += 100 / double(side.sample.size());
        highest = std::max(highest, std::ranges::max(shares));
        plots.push_back({plots.empty() ? Text::tr("Before") : Text::tr("After"),
                         {values.title(), Scale::Linear, range},
                         {Text::tr("Share (%)")},
                         {Bars{{}, centres, shares, 0.94 * width, plots.empty() ? Ink::Muted : Ink::Primary},
                          limitRules(values.tolerance, Along::X)}});
    }
    for (Plot &plot : plots)
        plot.y.range = Range{0, 1.08 * highest};
    return plots;
}

/// 0 before the change, and 1 from it on.
Series<double> sidesOf(const Series<double> &places, double change)
{
    std::vector<double> sides;
    reserveInLargePages(sides, places.size());
    sides.append_range(places.span() | std::views::transform([change](double place) {
                           return place >= change ? 1 : place < change ? 0 : missing;
                       }));
    return sides;
}

} // namespace

std::vector<Block> Contrast::blocks() const
{
    std::vector<Block> all{Heading{title}, finding};
    all.append_range(plots);
    if (table.table.rowCount() > 0)
        all.emplace_back(table);
    return all;
}

Contrast contrastOfGroups(const Study &study, const QString &characteristic, ColumnRole role)
{
    Contrast contrast{Text::tr("%1, grouped by: %2").arg(characteristic, roleName(role))};
    Table context;
    Characteristic of;
    together({}, {[&] { context = study.context(); }, [&] { of = study.characteristic(characteristic); }});
    const Column *keys = columnWithRole(context, role);
    if (!keys) {
        contrast.finding = {Text::tr("“%1” has no column with the role %2.").arg(study.name, roleName(role)),
                            Tone::Warning};
        return contrast;
    }
    std::vector<GroupStatistics> groups = statisticsByGroup(of, keys->values);
    std::erase_if(groups, [](const GroupStatistics &group) { return group.count + group.judged == 0; });
    const auto labelOf = [&](const GroupStatistics &group) { return keys->text(group.firstRow); };
    // Lots stay in the order in which they were made.
    if (role != ColumnRole::Lot)
        std::ranges::stable_sort(
            groups, {}, [&](const GroupStatistics &group) { return std::pair(labelOf(group).size(), labelOf(group)); });
    QStringList labels, names;
    for (const GroupStatistics &group : groups) {
        labels.append(std::isnan(group.key) ? Text::tr("(blank)") : labelOf(group));
        names.append(roleName(role) + u' ' + labels.back());
    }
    const GroupStatistics *odd = oddOneOf(groups);
    contrast.finding = groupFinding(of, groups, names, odd);
    contrast.table = groupTable(of, groups, Column::fromTexts(roleName(role), labels));
    constexpr qsizetype mostDrawn = 60;
    const qsizetype first = std::max<qsizetype>(0, labels.size() - mostDrawn);
    Plot &plot = contrast.plots.emplace_back(
        boxPlot(of.values, std::span(groups).subspan(first), labels.mid(first), groups.size() > 2 ? odd : nullptr));
    plot.x.title = first > 0 ? Text::tr("%1: the last %2 of %3").arg(roleName(role)).arg(mostDrawn).arg(labels.size())
                             : roleName(role);
    return contrast;
}

Contrast contrastAcross(const Study &study, const QString &characteristic, const MarkedChange &change)
{
    const bool byTime = !std::isnan(change.time);
    Contrast contrast{
        Text::tr("%1 before and after “%2” (%3)")
            .arg(characteristic, change.name, byTime ? briefTime(change.time) : Text::tr("row %1").arg(change.item))};
    Characteristic of;
    Series<double> keys;
    together({}, {[&] { of = study.characteristic(characteristic); },
                  [&] {
                      const Table context = study.context();
                      if (const Column *times = timeColumn(context); times && byTime)
                          keys = sidesOf(times->values, change.time);
                  }});
    if (!byTime)
        keys = sidesOf(of.numbers, double(change.item));
    std::array<GroupStatistics, 2> sides;
    for (const GroupStatistics &group : statisticsByGroup(of, keys)) {
        if (!std::isnan(group.key))
            sides.at(std::size_t(group.key)) = group;
    }
    const auto &[before, after] = sides;
    if (std::min(before.count, after.count) < 3) {
        contrast.finding = {Text::tr("There are too few values to compare: %1 before the change, and %2 after it.")
                                .arg(formatCount(before.count), formatCount(after.count)),
                            Tone::Warning};
        return contrast;
    }
    contrast.plots = histograms(of.values, sides);

    std::array<QStringList, 5> cells{
        QStringList{Text::tr("n")}, {formatCount(before.count)}, {formatCount(after.count)}, {QString()}, {QString()}};
    QStringList sentences;
    const auto add = [&](const QString &name, double was, double now, Difference difference, int decimals,
                         double scale = 1) {
        if (std::isnan(difference.value))
            return;
        const auto text = [&](double value) { return formatFixed(scale * value, decimals); };
        for (auto [column, cell] :
             std::views::zip(cells, std::array{name, text(was), text(now), text(difference.value),
                                               Text::tr("%1 to %2").arg(text(difference.low), text(difference.high))}))
            column.append(cell);
        if (difference.isSure())
            sentences.append((now > was ? Text::tr("%1 rose from %2 to %3.") : Text::tr("%1 fell from %2 to %3."))
                                 .arg(name, text(was), text(now)));
    };
    const Tolerance &tolerance = of.values.tolerance;
    add(Text::tr("Mean"), before.mean, after.mean, differenceOfMeans(before, after), decimalsOf(sides));
    add(Text::tr("Sigma"), before.deviation(), after.deviation(), differenceOfDeviations(before, after),
        decimalsOf(sides));
    add(QStringLiteral("Ppk"), before.ppk(tolerance), after.ppk(tolerance), differenceOfPpk(before, after, tolerance),
        2);
    add(Text::tr("%1 (%)").arg(of.badName), before.badShare(), after.badShare(), differenceOfBadShares(before, after),
        1, 100);
    contrast.finding.text =
        sentences.isEmpty() ? Text::tr("No difference is larger than chance would explain.") : sentences.join(u' ');
    if (after.bad > 0)
        contrast.finding = {contrast.finding.text + u' ' +
                                Text::tr("%1 after the change: %2 of %3.")
                                    .arg(of.badName, formatCount(after.bad), formatCount(after.judged)),
                            Tone::Warning};
    const std::array headers{Text::tr("Figure"), Text::tr("Before"), Text::tr("After"), Text::tr("Difference"),
                             Text::tr("95 % limits of the difference")};
    for (const auto [header, column] : std::views::zip(headers, cells))
        contrast.table.table.columns.push_back(Column::fromTexts(header, column));
    return contrast;
}

std::optional<Contrast> contrastOf(const Study &study, const QString &characteristic, const Selection &selection)
{
    if (selection.change)
        return contrastAcross(study, characteristic, *selection.change);
    return selection.groupBy.transform([&](ColumnRole role) { return contrastOfGroups(study, characteristic, role); });
}

} // namespace plumbline
