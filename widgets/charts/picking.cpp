#include "widgets/charts/picking.h"

#include "models/core/translate.h"

#include <QLineF>

namespace plumbline {
namespace {

constexpr double reach = 9;
constexpr int mostLines = 9;

bool isPickable(const IndexedPlot &plot, int layer)
{
    return plot.index(layer).x.size() > 0 && !std::holds_alternative<Band>(plot.plot().layers[layer]);
}

std::optional<Pick> itemOf(const IndexedPlot &plot, int layer, Index item)
{
    const LayerIndex &index = plot.index(layer);
    const Pick pick{layer, item, index.x[item], index.low.values()[item]};
    return std::isnan(pick.x) || std::isnan(pick.y) ? std::nullopt : std::optional(pick);
}

bool liesSideways(const IndexedPlot &plot, int layer)
{
    return plot.isSideways() && std::holds_alternative<Bars>(plot.plot().layers[layer]);
}

/// Lower is better: whatever is under the pointer comes before what is merely level with it.
double cost(const IndexedPlot &plot, const PlotLayout &layout, const Pick &pick, QPointF pointer)
{
    const Layer &layer = plot.plot().layers[pick.layer];
    const QPointF pixel = pixelOf(plot, layout, pick);
    const double distance = std::sqrt(QPointF::dotProduct(pixel - pointer, pixel - pointer));
    const double never = std::numeric_limits<double>::infinity();
    if (const auto *bars = std::get_if<Bars>(&layer)) {
        const double position = plot.isSideways() ? layout.y.value(pointer.y()) : layout.x.value(pointer.x());
        return std::abs(position - pick.x) <= bars->width / 2 ? reach + distance / 1e4 : never;
    }
    if (!contains(layout.x.range(), pick.x))
        return never;
    const auto *points = std::get_if<Points>(&layer);
    if (points && distance <= reach)
        return distance - (points->prominent ? 2 : 1) * reach;
    const bool isLevel = plot.index(pick.layer).x.isRising() && std::abs(pixel.x() - pointer.x()) <= 4 * reach;
    if (!isLevel && distance > 2 * reach)
        return never;
    return distance + 4 * std::max(std::abs(pixel.x() - pointer.x()) - reach / 2, 0.0);
}

QString named(const QString &name, const QString &value)
{
    return name.isEmpty() ? value : Text::tr("%1: %2").arg(name, value);
}

QString itemText(const IndexedPlot &plot, const PlotLayout &layout, int layer, Index item)
{
    const bool sideways = liesSideways(plot, layer);
    const Axis &axis = sideways ? plot.plot().x : plot.plot().y;
    const auto text = [&](double value) { return valueText(axis, (sideways ? layout.x : layout.y).range(), value); };
    const Layer &content = plot.plot().layers[layer];
    QString value = text(plot.index(layer).low.values()[item]);
    if (const auto *band = std::get_if<Band>(&content))
        value = Text::tr("%1 to %2").arg(value, text(band->high[item]));
    if (const auto *points = std::get_if<Points>(&content); points && item < points->errors.size())
        value += QStringLiteral(" ± ") + text(points->errors[item]);
    return named(layerName(content).isEmpty() ? axis.title : layerName(content), value);
}

} // namespace

std::optional<Pick> pickAt(const IndexedPlot &plot, const PlotLayout &layout, QPointF pointer)
{
    std::optional<Pick> best;
    double leastCost = std::numeric_limits<double>::max();
    const Range nearby = layout.x.between(pointer.x() - reach, pointer.x() + reach);
    for (const int layer : pickableLayers(plot)) {
        const Positions &x = plot.index(layer).x;
        const bool isBars = std::holds_alternative<Bars>(plot.plot().layers[layer]);
        const Stretch stretch = isBars ? Stretch{0, x.size()} : x.within(nearby, 1);
        for (Index i = stretch.begin; i < stretch.end; ++i) {
            if (!isBars && !x.isRising() && !contains(nearby, x[i]))
                continue;
            const std::optional<Pick> pick = itemOf(plot, layer, i);
            if (const double price = pick ? cost(plot, layout, *pick, pointer) : leastCost; price < leastCost) {
                leastCost = price;
                best = pick;
            }
        }
    }
    return best;
}

std::optional<Pick> pickNear(const IndexedPlot &plot, int layer, double x)
{
    const Positions &positions = plot.index(layer).x;
    const auto nearestOf = [&](Stretch stretch) {
        std::optional<Pick> best;
        for (Index i = stretch.begin; i < stretch.end; ++i) {
            const std::optional<Pick> pick = itemOf(plot, layer, i);
            if (pick && (!best || std::abs(pick->x - x) < std::abs(best->x - x)))
                best = pick;
        }
        return best;
    };
    const std::optional<Pick> neighbour = nearestOf(positions.within({x, x}, 1));
    return neighbour ? neighbour : nearestOf({0, positions.size()});
}

Pick stepped(const IndexedPlot &plot, const Pick &from, Index places)
{
    const Index count = plot.index(from.layer).x.size();
    for (Index i = std::clamp<Index>(from.index + places, 0, count - 1); i >= 0 && i < count;
         i += places < 0 ? -1 : 1) {
        if (const std::optional<Pick> pick = itemOf(plot, from.layer, i))
            return *pick;
    }
    return from;
}

std::vector<int> pickableLayers(const IndexedPlot &plot)
{
    std::vector<int> layers;
    for (int layer = 0; layer < plot.layerCount(); ++layer) {
        if (isPickable(plot, layer))
            layers.push_back(layer);
    }
    std::stable_sort(layers.begin(), layers.end(),
                     [&](int a, int b) { return plot.index(a).x.size() > plot.index(b).x.size(); });
    return layers;
}

QPointF pixelOf(const IndexedPlot &plot, const PlotLayout &layout, const Pick &pick)
{
    const QPointF pixel = liesSideways(plot, pick.layer) ? layout.pixel(pick.y, pick.x) : layout.pixel(pick.x, pick.y);
    return {pixel.x(), std::clamp(pixel.y(), layout.area.top(), layout.area.bottom())};
}

QStringList describe(const IndexedPlot &plot, const PlotLayout &layout, const Pick &pick)
{
    const bool sideways = liesSideways(plot, pick.layer);
    const Axis &axis = sideways ? plot.plot().y : plot.plot().x;
    const QString place = valueText(axis, (sideways ? layout.y : layout.x).range(), pick.x);
    QStringList lines{axis.categories.isEmpty() ? named(axis.title, place) : place,
                      itemText(plot, layout, pick.layer, pick.index)};
    if (const QString id = axis.timeline.idAt(pick.x); !id.isEmpty())
        lines.insert(1, id);
    for (int layer = 0; layer < plot.layerCount() && lines.size() < mostLines; ++layer) {
        const Positions &x = plot.index(layer).x;
        if (layer == pick.layer || !x.isRising() || layerName(plot.plot().layers[layer]).isEmpty())
            continue;
        const Stretch level = x.within({pick.x, pick.x});
        if (level.size() == 1 && itemOf(plot, layer, level.begin))
            lines.append(itemText(plot, layout, layer, level.begin));
    }
    return lines;
}

QStringList describeRules(const Plot &plot, const PlotLayout &layout, QPointF pointer)
{
    QStringList lines;
    for (const Layer &layer : plot.layers) {
        const auto *rules = std::get_if<Rules>(&layer);
        if (!rules)
            continue;
        const bool alongX = rules->axis == Along::X;
        const AxisMap &map = alongX ? layout.x : layout.y;
        for (Index i = 0; i < rules->at.size() && lines.size() < mostLines; ++i) {
            if (!(std::abs(map.pixel(rules->at[i]) - (alongX ? pointer.x() : pointer.y())) <= reach / 2))
                continue;
            const QString value = valueText(alongX ? plot.x : plot.y, map.range(), rules->at[i]);
            lines.append(named(rules->name, i < rules->labels.size() ? rules->labels[i] : value));
        }
    }
    return lines;
}

} // namespace plumbline
