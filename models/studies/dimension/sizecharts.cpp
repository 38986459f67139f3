#include "models/core/translate.h"
#include "models/dimension/curvefeatures.h"
#include "models/dimension/influence.h"
#include "models/numeric/distributions.h"
#include "models/numeric/statistics.h"
#include "models/records/join.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/sizefit.h"
#include "models/studies/dimension/sizeview.h"
#include "models/table/offscale.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace plumbline::dimension {
namespace {

QString changeLabel(const Table &settings, Index from, Index to)
{
    QStringList parts;
    for (const Column &setting : settings.columns) {
        if (from >= 0 && !isSame(setting.values[from], setting.values[to]))
            parts.append(QStringLiteral("%1: %2 → %3").arg(setting.name, setting.text(from), setting.text(to)));
    }
    return parts.join(u", ");
}

/// A whole number of the gauge's steps, so that no bar catches more readings than its neighbour.
double barWidth(const std::vector<double> &sorted)
{
    double step = HUGE_VAL;
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        if (const double gap = sorted[i] - sorted[i - 1]; gap > 1e-9 * std::abs(sorted[i]))
            step = std::min(step, gap);
    }
    const double wanted = (sorted.back() - sorted.front()) / std::clamp(std::sqrt(double(sorted.size())), 5.0, 40.0);
    return std::isinf(step) ? 1 : step * std::max(1.0, std::round(wanted / step));
}

/// The tolerance and the bulk of the values, if a few wild ones would flatten those; they are then marked at the edge.
/// `measured` has the measurements that are left out or to be checked too.
std::optional<Range> rangeOfBulk(const std::vector<double> &values, const std::vector<double> &measured,
                                 const Tolerance &tolerance)
{
    if (values.empty())
        return std::nullopt;
    const double low = std::min(quantile(values, 0.01), tolerance.low.value_or(HUGE_VAL));
    const double high = std::max(quantile(values, 0.99), tolerance.high.value_or(-HUGE_VAL));
    const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
    const double width = high - low;
    if (width <= 0)
        return std::nullopt;
    if (*highest - *lowest < 2 * width) {
        const Range all{std::min(low, *lowest) - width / 20, std::max(high, *highest) + width / 20};
        const auto isFarOff = [&](double value) { return value < all.from - width || value > all.to + width; };
        return std::any_of(measured.begin(), measured.end(), isFarOff) ? std::optional(all) : std::nullopt;
    }
    return Range{std::min(low - width / 4, tolerance.high.value_or(HUGE_VAL)),
                 std::max(high + width / 4, tolerance.low.value_or(-HUGE_VAL))};
}

} // namespace

template <class Chosen>
Points SizeView::pointsWhere(Points points, const Series<double> &values, Chosen isChosen) const
{
    std::vector<double> x, y;
    for (Index row = m_from; row < m_to; ++row) {
        if (!std::isnan(values[row]) && isChosen(row)) {
            x.push_back(m_axis[row]);
            y.push_back(values[row]);
        }
    }
    points.x = std::move(x);
    points.y = std::move(y);
    return points;
}

Rules toleranceRules(const Tolerance &tolerance, Along axis)
{
    return {tolerance.isSet() ? Text::tr("Tolerance") : QString(), axis,
            finiteValues(std::array{tolerance.low.value_or(missing), tolerance.high.value_or(missing)})};
}

Rules SizeView::settingChanges() const
{
    const ShotData &data = m_study.data();
    Table settings = data.settings().values;
    Rows states = data.settings().inForce(data.places(), rowRange(m_from, m_to)).changes;
    if (settings.columns.empty() && m_study.isFitted()) {
        for (const Index j : m_study.basis().plan.settings())
            settings.columns.push_back(data.table().column(m_study.basis().plan.inputs[j].column));
        states = rowRange(m_from, m_to);
    }
    Rules rules{Text::tr("Setting change"), Along::X, {}, Ink::Muted, Stroke::Dotted};
    std::vector<double> at;
    for (std::size_t i = 1; i < states.size() && !settings.columns.empty(); ++i) {
        const QString label =
            states[i] == states[i - 1] || states[i] < 0 ? QString() : changeLabel(settings, states[i - 1], states[i]);
        if (!label.isEmpty()) {
            at.push_back(m_axis[m_from + Index(i)] - 0.5);
            rules.labels.append(label);
        }
    }
    rules.at = std::move(at);
    return rules;
}

std::pair<Band, Line> SizeView::predictionLayers(const Rows &rows) const
{
    const double longGap = longGapIn(valuesAt(m_axis.span(), rows));
    std::vector<double> x, predicted, low, high;
    const auto add = [&](double at, double value, double halfWidth) {
        x.push_back(at);
        predicted.push_back(value);
        low.push_back(value - halfWidth);
        high.push_back(value + halfWidth);
    };
    for (const Index row : rows) {
        if (!x.empty() && m_axis[row] - x.back() > longGap)
            add(m_axis[row] - 1, missing, missing);
        add(m_axis[row], m_verdicts.predicted(row), m_verdicts.high(row) - m_verdicts.predicted(row));
    }
    const Series<double> axis(std::move(x));
    return {Band{Text::tr("90 % interval"), axis, std::move(low), std::move(high)},
            Line{Text::tr("Predicted"), axis, std::move(predicted)}};
}

/// One line through all cavities would be a zigzag.
void SizeView::addPredictions(Plot &plot) const
{
    const Column *cavities = m_study.data().cavities();
    std::map<double, Rows> byCavity;
    for (Index row = m_from; row < m_to; ++row)
        byCavity[cavities ? std::fmax(cavities->values[row], -1) : 0].push_back(row);
    constexpr std::array inks{Ink::Primary, Ink::Extra1, Ink::Extra3, Ink::Extra4, Ink::Muted, Ink::Extra2};
    std::size_t place = 0;
    for (const auto &[cavity, rows] : byCavity) {
        auto [interval, line] = predictionLayers(rows);
        if (byCavity.size() == 1)
            plot.layers.emplace_back(std::move(interval));
        else if (byCavity.size() <= inks.size())
            line = {Text::tr("Predicted, cavity %1").arg(cavities->text(rows.front())), line.x, line.y, inks[place]};
        else if (place > 0)
            line.name.clear();
        plot.layers.emplace_back(std::move(line));
        ++place;
    }
}

Plot SizeView::overTime() const
{
    Plot plot{Text::tr("%1, shot by shot").arg(m_column.name), shotsAxis(), {m_column.title()}};
    const auto add = [&](Points points, const Series<double> &values, auto isChosen) {
        if (points = pointsWhere(std::move(points), values, isChosen); !points.x.empty())
            plot.layers.emplace_back(std::move(points));
    };
    if (m_from == m_to)
        return plot;
    Column included = m_column;
    included.values = includedSizes(m_study.data(), m_study.options(), m_column.name);
    const Series<double> measured = withBoundsAsReadings(included);
    std::vector<double> standing(m_to, missing);
    for (Index row = m_from; row < m_to; ++row)
        standing[row] = m_verdicts.predicted(row);
    const Series<double> predicted(std::move(standing));
    Series<double> drawn = m_trusted.slice(m_from, m_to);
    drawn.append(predicted.slice(m_from, m_to));
    plot.y.range = rangeOfBulk(finiteValues(drawn.span()),
                               finiteValues(withBoundsAsReadings(m_column).slice(m_from, m_to).span()), m_tolerance);
    if (m_tolerance.isSet()) {
        plot.layers.emplace_back(Zones{Text::tr("Tolerance"),
                                       Along::Y,
                                       {m_tolerance.low.value_or(-HUGE_VAL)},
                                       {m_tolerance.high.value_or(HUGE_VAL)},
                                       Ink::Good});
    }
    if (m_results && m_results->fit->firstHeldOut > m_from) {
        const Index first = m_results->fit->firstHeldOut;
        plot.layers.emplace_back(Zones{Text::tr("Seen in training"),
                                       Along::X,
                                       {-HUGE_VAL},
                                       {first < m_axis.size() ? m_axis[first] - 0.5 : HUGE_VAL}});
    }
    if (Rules changes = settingChanges(); !changes.at.empty())
        plot.layers.emplace_back(std::move(changes));
    if (m_results)
        addPredictions(plot);
    add({.name = Text::tr("Measured"), .ink = Ink::Good}, m_trusted,
        [&](Index row) { return m_verdicts.ofMeasurement(row) <= Verdict::Accept; });
    plot.layers.emplace_back(toleranceRules(m_tolerance, Along::Y));
    add({.name = Text::tr("Measured scrap"), .ink = Ink::Alarm, .prominent = true}, measured,
        [&](Index row) { return m_verdicts.ofMeasurement(row) == Verdict::Reject; });
    add({.name = Text::tr("Beyond the gauge's scale"),
         .ink = Ink::Warning,
         .marker = Marker::Square,
         .prominent = true},
        measured, [&](Index row) { return m_verdicts.ofMeasurement(row) == Verdict::Measure; });
    if (m_results) {
        add({.name = Text::tr("Predicted scrap"),
             .ink = Ink::Foreground,
             .marker = Marker::Triangle,
             .prominent = true},
            predicted, [&](Index row) { return m_verdicts.isPredictedScrap(row); });
        add({.name = Text::tr("Unusual shot"), .ink = Ink::Warning, .marker = Marker::Diamond}, predicted,
            [&](Index row) { return m_verdicts.isUnusual(row); });
        add({.name = Text::tr("To be checked"), .ink = Ink::Warning, .marker = Marker::Cross, .prominent = true},
            measured, [&](Index row) { return m_results->isToBeChecked(m_verdicts.measured(row)); });
        add({.name = Text::tr("Left out"), .ink = Ink::Extra1, .marker = Marker::Cross, .prominent = true},
            m_column.values, [&](Index row) { return !hasReading(m_verdicts.measured(row)); });
    }
    return plot;
}

Plot SizeView::predictedAgainstMeasured() const
{
    Plot plot{Text::tr("Predicted against measured, on unseen shots"),
              {Text::tr("Measured %1").arg(m_column.title())},
              {Text::tr("Predicted")}};
    const Rows rows = heldOutRows();
    if (rows.empty())
        return plot;
    const std::vector<double> measured = valuesAt(m_trusted.span(), rows);
    const auto [lowest, highest] = std::minmax_element(measured.begin(), measured.end());
    const std::vector<double> predicted = valuesAt(m_results->predicted.span(), rows);
    const double from = std::min(*lowest, quantile(predicted, 0)), to = std::max(*highest, quantile(predicted, 1));
    const double margin = to > from ? (to - from) / 20 : 1;
    plot.x.range = plot.y.range = Range{from - margin, to + margin};
    plot.layers = {Line{{}, {*lowest, *highest}, {*lowest, *highest}, Ink::Muted}, Points{{}, measured, predicted}};
    for (const Along axis : {Along::X, Along::Y}) {
        Rules rules = toleranceRules(m_tolerance, axis);
        rules.name.clear();
        plot.layers.emplace_back(std::move(rules));
    }
    return plot;
}

Plot SizeView::residuals() const
{
    Plot plot{Text::tr("Errors on unseen shots"), {}, {Text::tr("Measured less predicted")}};
    const Rows rows = heldOutRows();
    if (rows.empty())
        return plot;
    plot.x = shotsAxis();
    std::vector<double> errors, low, high;
    for (const Index row : rows) {
        errors.push_back(m_trusted[row] - m_results->predicted[row]);
        low.push_back(-m_results->halfWidths[row]);
        high.push_back(m_results->halfWidths[row]);
    }
    const Series<double> x = valuesAt(m_axis.span(), rows);
    plot.layers = {Band{Text::tr("90 % interval"), x, std::move(low), std::move(high)},
                   Rules{{}, Along::Y, {0}, Ink::Muted, Stroke::Solid},
                   Points{Text::tr("Error", "of a prediction"), x, std::move(errors)}};
    return plot;
}

Plot SizeView::histogram() const
{
    Plot plot{Text::tr("Measured %1").arg(m_column.name), {m_column.title()}, {Text::tr("Parts"), Scale::Whole}};
    std::vector<double> values = finiteValues(m_trusted.slice(m_from, m_to).span());
    if (values.empty())
        return plot;
    std::sort(values.begin(), values.end());
    const double width = barWidth(values), start = values.front() - 1e-3 * width;
    std::vector<double> centres, counts(std::size_t((values.back() - start) / width) + 1);
    for (const double value : values)
        ++counts[std::size_t((value - start) / width)];
    for (std::size_t bar = 0; bar < counts.size(); ++bar)
        centres.push_back(start + (double(bar) + 0.5) * width);
    plot.layers.emplace_back(Bars{Text::tr("Measured"), centres, counts, 0.94 * width, Ink::Good});

    if (const double centre = mean(values), deviation = standardDeviation(values); deviation > 0) {
        std::vector<double> x, y;
        for (int step = -35; step <= 35; ++step) {
            const double z = step / 10.0, half = width / deviation / 2;
            x.push_back(centre + z * deviation);
            y.push_back(double(values.size()) * (normalCdf(z + half) - normalCdf(z - half)));
        }
        plot.layers.emplace_back(Line{Text::tr("Normal curve"), x, y, Ink::Foreground});
    }
    plot.layers.emplace_back(toleranceRules(m_tolerance, Along::X));
    return plot;
}

Plot SizeView::pushes(Index row) const
{
    if (!m_results)
        return {};
    const InputPlan &plan = m_study.basis().plan;
    const std::vector<double> amounts =
        dimension::pushes(m_results->fit->model, plan.shots(m_study.data(), {row}), 0, plan.sensorOfInputs());
    return rankedBars(Text::tr("What pushed the size"), Text::tr("Change in %1").arg(m_column.title()), plan.sensors(),
                      amounts, 6);
}

Plot curvePlot(const ShotData &data, const Channel &channel, Index row)
{
    const CurveSet &curves = data.curves();
    const Rows sample = thinned(rowRange(0, curves.count()), 400);
    const Index own = data.curveRows()[row];
    std::vector<double> times, low, middle, high, shot, values(sample.size());
    for (int point = 0; point < tracePoints; ++point) {
        for (std::size_t i = 0; i < sample.size(); ++i)
            values[i] = channel.traces[sample[i] * tracePoints + point];
        times.push_back(traceTime(point, curves.cycle));
        low.push_back(quantile(values, 0.05));
        middle.push_back(median(values));
        high.push_back(quantile(values, 0.95));
        shot.push_back(own < 0 ? missing : channel.traces[own * tracePoints + point]);
    }
    return {{},
            {Text::tr("Time in the shot")},
            {Column{.name = channel.name, .unit = channel.unit}.title()},
            {Band{Text::tr("Usual (90 %)"), times, low, high, Ink::Muted},
             Line{{}, times, middle, Ink::Muted, Stroke::Dashed},
             Line{own < 0 ? Text::tr("This shot has no curve") : Text::tr("This shot"), times, shot}}};
}

} // namespace plumbline::dimension
