#include "models/numeric/statistics.h"

#include "models/core/series.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {

std::vector<double> finiteValues(std::span<const double> values)
{
    std::vector<double> present;
    present.reserve(values.size());
    std::copy_if(values.begin(), values.end(), std::back_inserter(present), [](double v) { return std::isfinite(v); });
    return present;
}

double mean(std::span<const double> values)
{
    // Summed from the first value, so that the mean of a constant is that constant exactly.
    double origin = missing;
    double sum = 0;
    Index count = 0;
    for (const double value : values) {
        if (!std::isfinite(value))
            continue;
        if (count++ == 0)
            origin = value;
        sum += value - origin;
    }
    return count > 0 ? origin + sum / double(count) : missing;
}

double standardDeviation(std::span<const double> values)
{
    const double centre = mean(values);
    double squares = 0;
    Index count = 0;
    for (const double value : values) {
        if (std::isfinite(value)) {
            squares += (value - centre) * (value - centre);
            ++count;
        }
    }
    return count > 1 ? std::sqrt(squares / double(count - 1)) : missing;
}

double quantile(std::span<const double> values, double probability)
{
    std::vector<double> present = finiteValues(values);
    if (present.empty())
        return missing;
    const double position = std::clamp(probability, 0.0, 1.0) * double(present.size() - 1);
    const auto below = present.begin() + Index(position);
    std::nth_element(present.begin(), below, present.end());
    const double share = position - std::floor(position);
    return share > 0 ? *below + share * (*std::min_element(below + 1, present.end()) - *below) : *below;
}

double median(std::span<const double> values)
{
    return quantile(values, 0.5);
}

double robustDeviation(std::span<const double> values)
{
    std::vector<double> deviations = finiteValues(values);
    const double centre = median(deviations);
    for (double &value : deviations)
        value = std::abs(value - centre);
    return 1.4826 * median(deviations);
}

double correlation(std::span<const double> a, std::span<const double> b)
{
    std::vector<double> x;
    std::vector<double> y;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (std::isfinite(a[i]) && std::isfinite(b[i])) {
            x.push_back(a[i]);
            y.push_back(b[i]);
        }
    }
    if (x.size() < 2)
        return missing;
    const double meanX = mean(x);
    const double meanY = mean(y);
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        xx += (x[i] - meanX) * (x[i] - meanX);
        xy += (x[i] - meanX) * (y[i] - meanY);
        yy += (y[i] - meanY) * (y[i] - meanY);
    }
    return xx > 0 && yy > 0 ? xy / std::sqrt(xx * yy) : 0;
}

std::vector<Index> risingOrder(std::span<const double> values)
{
    std::vector<std::pair<double, Index>> pairs;
    pairs.reserve(values.size());
    for (Index i = 0; i < std::ssize(values); ++i) {
        if (!std::isnan(values[i]))
            pairs.emplace_back(values[i], i);
    }
    std::sort(pairs.begin(), pairs.end());
    std::vector<Index> order(pairs.size());
    std::transform(pairs.begin(), pairs.end(), order.begin(), [](const auto &pair) { return pair.second; });
    return order;
}

std::vector<double> ranks(std::span<const double> values)
{
    const std::vector<Index> order = risingOrder(values);
    std::vector<double> result(values.size(), missing);
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && values[order[end]] == values[order[first]])
            ++end;
        for (std::size_t i = first; i < end; ++i)
            result[order[i]] = double(first + end + 1) / 2;
    }
    return result;
}

} // namespace plumbline
