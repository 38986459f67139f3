#pragma once

#include <cstddef>
#include <span>
#include <vector>

// All of these pass over missing values, and give a missing value when too few are left.

namespace plumbline {

using Index = std::ptrdiff_t;

std::vector<double> finiteValues(std::span<const double> values);
double mean(std::span<const double> values);
/// With n - 1 degrees of freedom.
double standardDeviation(std::span<const double> values);
/// Interpolated between order statistics, as R and NumPy do by default.
double quantile(std::span<const double> values, double probability);
double median(std::span<const double> values);
/// The median absolute deviation, scaled to estimate a normal standard deviation.
double robustDeviation(std::span<const double> values);
/// Pearson's, over the pairs where both are present; 0 if either is constant.
double correlation(std::span<const double> a, std::span<const double> b);
/// From 1, ties sharing their mean rank; a missing value stays missing.
std::vector<double> ranks(std::span<const double> values);
/// The positions of the values that are present, from the least value up; ties keep their order.
std::vector<Index> risingOrder(std::span<const double> values);

} // namespace plumbline
