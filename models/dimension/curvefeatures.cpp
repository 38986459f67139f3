#include "models/dimension/curvefeatures.h"

#include "models/core/series.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {

double windowStart(int window, double cycle)
{
    return window == 0 ? 0 : std::ldexp(cycle / 250, window - 1);
}

double traceTime(int point, double cycle)
{
    const double share = double(point) / (tracePoints - 1);
    return cycle * share * (0.1 + 0.9 * share);
}

Curve::Curve(std::span<const double> times, std::span<const double> values)
{
    for (auto *items : {&m_times, &m_values, &m_areas})
        items->reserve(times.size());
    double area = 0;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (!std::isfinite(values[i]))
            continue;
        if (!m_times.empty())
            area += (times[i] - m_times.back()) * (values[i] + m_values.back()) / 2;
        m_times.push_back(times[i]);
        m_values.push_back(values[i]);
        m_areas.push_back(area);
    }
}

double Curve::valueAt(double time) const
{
    const Index after = std::upper_bound(m_times.begin(), m_times.end(), time) - m_times.begin();
    if (after == 0 || after == std::ssize(m_times))
        return after == 0 ? m_values.front() : m_values.back();
    const double share = (time - m_times[after - 1]) / (m_times[after] - m_times[after - 1]);
    return std::lerp(m_values[after - 1], m_values[after], share);
}

double Curve::areaUpTo(double time) const
{
    const Index before = std::upper_bound(m_times.begin(), m_times.end(), time) - m_times.begin() - 1;
    return m_areas[before] + (time - m_times[before]) * (m_values[before] + valueAt(time)) / 2;
}

double Curve::meanBetween(double from, double to) const
{
    if (m_times.empty())
        return missing;
    from = std::clamp(from, m_times.front(), m_times.back());
    to = std::clamp(to, m_times.front(), m_times.back());
    return to > from ? (areaUpTo(to) - areaUpTo(from)) / (to - from) : valueAt(from);
}

std::array<double, CurveFeatureCount> Curve::features(double cycle) const
{
    std::array<double, CurveFeatureCount> features;
    features.fill(missing);
    if (m_times.empty())
        return features;
    const auto highest = std::max_element(m_values.begin(), m_values.end());
    features[Mean] = meanBetween(m_times.front(), m_times.back());
    features[Maximum] = *highest;
    features[Minimum] = *std::min_element(m_values.begin(), m_values.end());
    features[TimeOfMaximum] = m_times[highest - m_values.begin()];
    features[FirstValue] = m_values.front();
    features[LastValue] = m_values.back();
    for (int window = 0; window < windowCount; ++window)
        features[FirstWindow + window] = meanBetween(windowStart(window, cycle), windowStart(window + 1, cycle));
    if (features[Maximum] > features[Minimum] && m_times.back() > m_times.front())
        addShape(features);
    return features;
}

/// Levels run from 0 at the curve's minimum to 1 at its maximum. Soft edges keep noise from making the times jump.
void Curve::addShape(std::array<double, CurveFeatureCount> &features) const
{
    const double lowest = features[Minimum], perUnit = 1 / (features[Maximum] - lowest), mean = features[Mean];
    const auto levelOf = [&](std::size_t i) { return (m_values[i] - lowest) * perUnit; };
    const std::size_t last = m_times.size() - 1;
    double squares = 0, mass = 0, moment = 0, high = 0, active = 0;
    for (std::size_t i = 0; i <= last; ++i) {
        const double span = (m_times[std::min(i + 1, last)] - m_times[i > 0 ? i - 1 : 0]) / 2, level = levelOf(i);
        squares += span * (m_values[i] - mean) * (m_values[i] - mean);
        mass += span * level;
        moment += span * level * m_times[i];
        high += span * std::min(std::max(5 * level - 2, 0.0), 1.0);
        active += span * std::min(5 * level, 1.0);
    }
    features[Deviation] = std::sqrt(squares / (m_times.back() - m_times.front()));
    features[CentreTime] = moment / mass;
    features[TimeHigh] = high;
    features[TimeActive] = active;
    std::size_t crossed = 1;
    while (crossed < last && (levelOf(crossed) > 0.5) == (levelOf(0) > 0.5))
        ++crossed;
    const double share = (0.5 - levelOf(crossed - 1)) / (levelOf(crossed) - levelOf(crossed - 1));
    features[HalfwayTime] = std::lerp(m_times[crossed - 1], m_times[crossed], share);
}

std::array<float, tracePoints> Curve::trace(double cycle) const
{
    std::array<float, tracePoints> points;
    for (int point = 0; point < tracePoints; ++point) {
        const double time = traceTime(point, cycle);
        const bool covered = !m_times.empty() && time >= m_times.front() && time <= m_times.back();
        points[point] = float(covered ? valueAt(time) : missing);
    }
    return points;
}

} // namespace plumbline::dimension
