#include "models/studies/control/comparisonviews.h"

#include "models/core/translate.h"
#include "models/studies/control/controlwords.h"

namespace plumbline::control {
namespace {

template <class Same>
std::vector<Series<ComparisonCell>> runsOf(const Series<ComparisonCell> &cells, Same same)
{
    std::vector<Series<ComparisonCell>> runs;
    for (Index from = 0, to = 0; from < cells.size(); from = to) {
        while (to < cells.size() && same(cells[from], cells[to]))
            ++to;
        runs.push_back(cells.slice(from, to));
    }
    return runs;
}

std::vector<Series<ComparisonCell>> byChart(const Series<ComparisonCell> &cells)
{
    return runsOf(cells, [](const ComparisonCell &a, const ComparisonCell &b) { return a.chart == b.chart; });
}

Series<double> valuesOf(const Series<ComparisonCell> &cells, double ComparisonCell::*member)
{
    Series<double> values;
    for (const ComparisonCell &cell : cells)
        values.append(std::isfinite(cell.*member) ? cell.*member : missing);
    return values;
}

} // namespace

QString shapeName(Shape shape)
{
    const QStringList names{Text::tr("Normal"), Text::tr("Heavy-tailed"), Text::tr("Skewed"), Text::tr("Curved"),
                            Text::tr("Like the baseline")};
    return names.value(int(shape));
}

QString processName(const ComparisonCell &cell)
{
    if (cell.shape == Shape::Baseline)
        return shapeName(cell.shape);
    return Text::tr("%1, dimension %2, correlation %3")
        .arg(shapeName(cell.shape))
        .arg(cell.variables)
        .arg(cell.correlation);
}

std::vector<Series<ComparisonCell>> byProcess(const Series<ComparisonCell> &cells)
{
    return runsOf(cells,
                  [](const ComparisonCell &a, const ComparisonCell &b) { return processName(a) == processName(b); });
}

Listing comparisonListing(const Series<ComparisonCell> &cells)
{
    const std::vector<Series<ComparisonCell>> charts = byChart(cells);
    Listing listing{Text::tr("Mean samples to an alarm: %1").arg(processName(cells.front())),
                    {{{Text::tr("Shift"), valuesOf(charts.front(), &ComparisonCell::shift)},
                      {Text::tr("Spread"), valuesOf(charts.front(), &ComparisonCell::spread)}}},
                    {2, 2}};
    for (const Series<ComparisonCell> &chart : charts) {
        const QString name = chartName(chart.front().chart);
        listing.table.columns.push_back({name, valuesOf(chart, &ComparisonCell::arl)});
        listing.table.columns.push_back({Text::tr("± %1").arg(name), valuesOf(chart, &ComparisonCell::standardError)});
        listing.decimals.insert(listing.decimals.end(), {1, 2});
    }
    return listing;
}

Plot comparisonPlot(const Series<ComparisonCell> &cells, Against against)
{
    const bool ofShifts = against == Against::Shift;
    const auto size = ofShifts ? &ComparisonCell::shift : &ComparisonCell::spread;
    Plot plot{{},
              {ofShifts ? Text::tr("Shift (Mahalanobis distance)") : Text::tr("Spread (times the baseline's)")},
              {Text::tr("Mean samples to an alarm"), Scale::Logarithmic}};
    constexpr std::array inks{Ink::Primary, Ink::Extra1, Ink::Extra2, Ink::Extra3};
    constexpr std::array markers{Marker::Dot, Marker::Square, Marker::Triangle, Marker::Diamond};
    for (const Series<ComparisonCell> &chart : byChart(cells)) {
        std::vector<ComparisonCell> shown = chart.toVector();
        std::erase_if(shown, [&](const ComparisonCell &cell) { return ofShifts ? cell.spread != 1 : cell.shift != 0; });
        std::sort(shown.begin(), shown.end(), [&](const auto &a, const auto &b) { return a.*size < b.*size; });
        const auto kind = std::size_t(chart.front().chart);
        const Line line{chartName(chart.front().chart), valuesOf(shown, size), valuesOf(shown, &ComparisonCell::arl),
                        inks[kind]};
        plot.layers.emplace_back(line);
        plot.layers.emplace_back(Points{line.name, line.x, line.y, line.ink, markers[kind], true,
                                        valuesOf(shown, &ComparisonCell::standardError)});
    }
    return plot;
}

} // namespace plumbline::control
