#pragma once

#include <array>
#include <span>
#include <vector>

namespace plumbline::dimension {

inline constexpr int windowCount = 9;
inline constexpr int tracePoints = 64;

/// What a curve is reduced to. The means over windows that double in length follow FirstWindow.
enum CurveFeature {
    Mean,
    Maximum,
    Minimum,
    TimeOfMaximum,
    FirstValue,
    LastValue,
    Deviation,
    CentreTime,
    TimeHigh,
    TimeActive,
    HalfwayTime,
    FirstWindow,
    CurveFeatureCount = FirstWindow + windowCount
};

/// The time at which a window begins, for a cycle of the given length; window `windowCount` gives the last one's end.
double windowStart(int window, double cycle);
/// The time of a point of a trace. Points crowd at the start, where injection is.
double traceTime(int point, double cycle);

/// One sensor over one shot, joined by straight lines, so that the rate of sampling does not matter.
class Curve {
public:
    /// Times count from the shot's start, and do not fall. Blank samples are passed over.
    Curve(std::span<const double> times, std::span<const double> values);

    /// All missing if there is no sample.
    std::array<double, CurveFeatureCount> features(double cycle) const;
    /// Enough of the curve to draw it; missing beyond its ends.
    std::array<float, tracePoints> trace(double cycle) const;
    /// Over the part of the stretch that the curve covers, or else its nearest value.
    double meanBetween(double from, double to) const;

private:
    double valueAt(double time) const;
    double areaUpTo(double time) const;
    void addShape(std::array<double, CurveFeatureCount> &features) const;

    std::vector<double> m_times;
    std::vector<double> m_values;
    std::vector<double> m_areas;
};

} // namespace plumbline::dimension
