#pragma once

#include "models/report/plot.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

/// The range of no values; including any value in it gives the range of just that value.
inline constexpr Range noRange{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

inline bool isEmpty(Range range)
{
    return !(range.from <= range.to);
}

/// A missing value changes nothing.
inline void include(Range &range, double value)
{
    range.from = value < range.from ? value : range.from;
    range.to = value > range.to ? value : range.to;
}

inline Range united(Range a, Range b)
{
    return {std::min(a.from, b.from), std::max(a.to, b.to)};
}

inline bool contains(Range range, double value)
{
    return value >= range.from && value <= range.to;
}

/// Turns the values of one axis into pixels and back.
class AxisMap {
public:
    AxisMap() = default;
    /// `range.from` lies at pixel `start`, and `range.to` at `end`.
    AxisMap(Range range, Scale scale, double start, double end)
        : m_range(range), m_logarithmic(scale == Scale::Logarithmic), m_start(start), m_end(end),
          m_origin(warp(range.from)), m_slope((end - start) / (warp(range.to) - m_origin))
    {
    }

    Range range() const { return m_range; }
    double length() const { return std::abs(m_end - m_start); }

    /// Stays missing if missing. What lies far outside is drawn in, since painters fail on huge coordinates.
    double pixel(double value) const { return std::clamp(m_start + (warp(value) - m_origin) * m_slope, -far, far); }
    double value(double pixel) const
    {
        const double warped = m_origin + (pixel - m_start) / m_slope;
        return m_logarithmic ? std::exp(warped) : warped;
    }

    Range between(double pixel, double other) const
    {
        return {std::min(value(pixel), value(other)), std::max(value(pixel), value(other))};
    }
    /// The range after stretching by `factor` about a pixel; below 1 zooms in.
    Range scaled(double factor, double about) const
    {
        return between(about + (m_start - about) * factor, about + (m_end - about) * factor);
    }
    /// The range after dragging the picture by some pixels.
    Range dragged(double pixels) const { return between(m_start - pixels, m_end - pixels); }

    /// The same map for pixels that are counted from `origin` and multiplied by `factor`.
    AxisMap rescaled(double origin, double factor) const
    {
        return {m_range, m_logarithmic ? Scale::Logarithmic : Scale::Linear, (m_start - origin) * factor,
                (m_end - origin) * factor};
    }

private:
    static constexpr double far = 30000;

    double warp(double value) const { return m_logarithmic ? std::log(std::max(value, 0.0)) : value; }

    Range m_range{0, 1};
    bool m_logarithmic = false;
    double m_start = 0;
    double m_end = 1;
    double m_origin = 0;
    double m_slope = 1;
};

} // namespace plumbline
