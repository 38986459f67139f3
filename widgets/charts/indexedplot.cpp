#include "widgets/charts/indexedplot.h"

namespace plumbline {
namespace {

/// Leaves room to add margins and take differences.
constexpr double largest = 1e300;

bool hasPlace(double value, Scale scale)
{
    return std::abs(value) <= largest && (scale != Scale::Logarithmic || value > 0);
}

void includeIfPlaced(Range &range, double value, Scale scale)
{
    if (hasPlace(value, scale))
        include(range, value);
}

Range extentOf(std::span<const double> values, Scale scale)
{
    Range range = noRange;
    for (const double value : values)
        includeIfPlaced(range, value, scale);
    return range;
}

Range extentOf(const Extremes &extremes, Stretch stretch, Scale scale)
{
    const Range range = extremes.over(stretch);
    if (isEmpty(range) || (hasPlace(range.from, scale) && hasPlace(range.to, scale)))
        return range;
    return extentOf(extremes.values().span().subspan(stretch.begin, stretch.size()), scale);
}

Range guideExtent(const Layer &layer, Along axis, Scale scale)
{
    if (const auto *rules = std::get_if<Rules>(&layer); rules && rules->axis == axis)
        return extentOf(rules->at.span(), scale);
    if (const auto *zones = std::get_if<Zones>(&layer); zones && zones->axis == axis)
        return united(extentOf(zones->from.span(), scale), extentOf(zones->to.span(), scale));
    return noRange;
}

Range positionExtent(const Positions &x, Scale scale)
{
    if (x.size() > 0 && x.isRising() && hasPlace(x[0], scale) && hasPlace(x[x.size() - 1], scale))
        return {x[0], x[x.size() - 1]};
    Range range = noRange;
    for (Index i = 0; i < x.size(); ++i)
        includeIfPlaced(range, x[i], scale);
    return range;
}

Range lengthExtent(const Bars &bars, Scale scale)
{
    Range range = extentOf(bars.lengths.span(), scale);
    if (!isEmpty(range))
        includeIfPlaced(range, 0, scale);
    return range;
}

LayerIndex indexOf(const Layer &layer, LayerIndex earlier)
{
    const auto pair = [&](const Series<double> &x, const Series<double> &y) {
        return LayerIndex{{x, y.size(), earlier.x}, {y, std::move(earlier.low)}};
    };
    if (const auto *line = std::get_if<Line>(&layer))
        return pair(line->x, line->y);
    if (const auto *points = std::get_if<Points>(&layer))
        return pair(points->x, points->y);
    if (const auto *bars = std::get_if<Bars>(&layer))
        return pair(bars->positions, bars->lengths);
    if (const auto *band = std::get_if<Band>(&layer)) {
        return {{band->x, std::min(band->low.size(), band->high.size()), earlier.x},
                {band->low, std::move(earlier.low)},
                {band->high, std::move(earlier.high)}};
    }
    return {};
}

/// Gives a constant, or no data at all, a range that an axis can divide.
Range opened(Range range, Scale scale)
{
    if (isEmpty(range))
        return scale == Scale::Logarithmic ? Range{1, 10} : Range{0, 1};
    const double size = std::max(std::abs(range.from), std::abs(range.to));
    if (range.to - range.from > std::max(size * 1e-12, 1 / largest))
        return range;
    if (scale == Scale::Logarithmic)
        return {range.from / 2, range.to * 2};
    double half = size > 1 / largest ? size / 100 : 1;
    if (scale != Scale::Linear)
        half = std::max(1.0, size * 1e-9);
    return {range.from - half, range.to + half};
}

Range fitted(const Axis &axis, Range data, double margin, bool standsOnZero)
{
    if (axis.range && hasPlace(axis.range->from, axis.scale) && hasPlace(axis.range->to, axis.scale))
        return opened(*axis.range, axis.scale);
    if (!axis.categories.isEmpty())
        return {0.5, double(axis.categories.size()) + 0.5};
    Range range = AxisMap(opened(data, axis.scale), axis.scale, 0, 1).between(-margin, 1 + margin);
    if (!hasPlace(range.from / 2, axis.scale) || !hasPlace(range.to / 2, axis.scale))
        return opened(data, axis.scale);
    if (standsOnZero && data.from == 0)
        range.from = 0;
    return range;
}

bool hasBars(const Plot &plot)
{
    return std::any_of(plot.layers.begin(), plot.layers.end(),
                       [](const Layer &layer) { return std::holds_alternative<Bars>(layer); });
}

} // namespace

IndexedPlot::IndexedPlot(const Plot &plot, std::vector<LayerIndex> earlier) : m_plot(plot), m_layers(std::move(earlier))
{
    m_layers.resize(plot.layers.size());
    for (int layer = 0; layer < layerCount(); ++layer) {
        m_layers[layer] = indexOf(plot.layers[layer], std::move(m_layers[layer]));
        m_xExtent = united(m_xExtent, extentAlongX(layer));
    }
}

bool IndexedPlot::isBlank() const
{
    return std::all_of(m_layers.begin(), m_layers.end(), [](const LayerIndex &layer) { return layer.x.size() == 0; });
}

bool IndexedPlot::isScatter() const
{
    for (int layer = 0; layer < layerCount(); ++layer) {
        if (std::holds_alternative<Points>(m_plot.layers[layer]) && !m_layers[layer].x.isRising())
            return true;
    }
    return false;
}

Range IndexedPlot::fittedX() const
{
    return fitted(m_plot.x, m_xExtent, isScatter() || isSideways() ? 0.04 : 0.012, isSideways() && hasBars(m_plot));
}

Range IndexedPlot::fittedY(Range x) const
{
    Range data = noRange;
    for (int layer = 0; layer < layerCount(); ++layer)
        data = united(data, extentAlongY(layer, x));
    return fitted(m_plot.y, data, 0.06, hasBars(m_plot));
}

Range IndexedPlot::extentAlongX(int layer) const
{
    const Scale scale = m_plot.x.scale;
    const auto *bars = std::get_if<Bars>(&m_plot.layers[layer]);
    if (bars && isSideways())
        return lengthExtent(*bars, scale);
    Range range = positionExtent(m_layers[layer].x, scale);
    if (bars && !isEmpty(range)) {
        includeIfPlaced(range, range.from - bars->width / 2, scale);
        includeIfPlaced(range, range.to + bars->width / 2, scale);
    }
    return united(range, guideExtent(m_plot.layers[layer], Along::X, scale));
}

Range IndexedPlot::extentAlongY(int layer, Range x) const
{
    const Scale scale = m_plot.y.scale;
    const Layer &content = m_plot.layers[layer];
    if (const auto *bars = std::get_if<Bars>(&content))
        return lengthExtent(*bars, scale);

    const LayerIndex &index = m_layers[layer];
    const auto *points = std::get_if<Points>(&content);
    // A line that only crosses the view still has to be in it.
    const bool crosses = !points && index.x.within(x).size() < 2;
    const Stretch stretch = index.x.within(x, crosses ? 1 : 0);
    Range range = guideExtent(content, Along::Y, scale);
    if (points && (!index.x.isRising() || !points->errors.empty())) {
        for (Index i = stretch.begin; i < stretch.end; ++i) {
            if (!contains(x, index.x[i]))
                continue;
            const double error = i < points->errors.size() && std::isfinite(points->errors[i]) ? points->errors[i] : 0;
            includeIfPlaced(range, points->y[i] - error, scale);
            includeIfPlaced(range, points->y[i] + error, scale);
        }
        return range;
    }
    if (std::holds_alternative<Band>(content))
        range = extentOf(index.high, stretch, scale);
    return united(range, extentOf(index.low, stretch, scale));
}

} // namespace plumbline
