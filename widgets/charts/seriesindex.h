#pragma once

#include "widgets/charts/axismap.h"

namespace plumbline {

/// The items [begin, end) of a layer.
struct Stretch {
    Index begin = 0;
    Index end = 0;

    Index size() const { return end - begin; }
};

/// The smallest and largest value of any stretch of a series, without reading all of it.
class Extremes {
public:
    Extremes() = default;
    /// If `values` continues the earlier series, only what is new is read.
    Extremes(const Series<double> &values, Extremes earlier);

    /// Empty if all are missing.
    Range over(Stretch stretch) const;
    const Series<double> &values() const { return m_values; }

private:
    Range scan(Index begin, Index end) const;

    Series<double> m_values;
    std::vector<Range> m_blocks;
};

/// Where a layer's items lie along x: at the given values, or at 1, 2, 3, ...
class Positions {
public:
    Positions() = default;
    /// `count` is how many items the layer's other series have.
    Positions(const Series<double> &values, Index count, const Positions &earlier);

    Index size() const { return m_size; }
    double operator[](Index index) const { return m_values.empty() ? double(index + 1) : m_values[index]; }
    bool isRising() const { return m_rising; }

    /// The items within the range and `margin` more at each side; all of them if they are in no order.
    Stretch within(Range range, Index margin = 0) const;
    /// The end of the run of items from `stretch.begin` that lie within the range; it has at least that one item.
    Index runEnd(Stretch stretch, Range range) const;

private:
    Index firstBeyond(Stretch stretch, double x) const;

    Series<double> m_values;
    Index m_size = 0;
    bool m_rising = true;
};

} // namespace plumbline
