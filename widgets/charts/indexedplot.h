#pragma once

#include "widgets/charts/seriesindex.h"

namespace plumbline {

/// A line, points, a band or bars, made quick to search. All but a band have just `low`. Rules and zones have nothing.
struct LayerIndex {
    Positions x;
    Extremes low;
    Extremes high;
};

/// A plot that can tell what lies in any range of x in a time that hardly grows with its length.
class IndexedPlot {
public:
    /// Given the plot that this one extends, reads only what is new.
    explicit IndexedPlot(const Plot &plot = {}, std::vector<LayerIndex> earlier = {});
    std::vector<LayerIndex> takeIndex() { return std::move(m_layers); }

    const Plot &plot() const { return m_plot; }
    int layerCount() const { return int(m_layers.size()); }
    const LayerIndex &index(int layer) const { return m_layers[layer]; }

    bool isBlank() const;
    /// Bars lie on their side.
    bool isSideways() const { return !m_plot.y.categories.isEmpty(); }
    /// There are points in no order of x.
    bool isScatter() const;

    /// Where the data lies; may be empty.
    Range xExtent() const { return m_xExtent; }
    /// The ranges to show at first: never empty, and with a margin round the data.
    Range fittedX() const;
    Range fittedY(Range x) const;

private:
    Range extentAlongX(int layer) const;
    Range extentAlongY(int layer, Range x) const;

    Plot m_plot;
    std::vector<LayerIndex> m_layers;
    Range m_xExtent = noRange;
};

} // namespace plumbline
