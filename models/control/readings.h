#pragma once

#include "models/core/series.h"

namespace plumbline::control {

/// Rows in time order, as the columns in which they are stored. All but the variables may be empty.
struct Readings {
    /// In the chart's order.
    std::vector<std::span<const double>> variables;
    std::span<const double> subgroupLabels;
    /// The rows' numbers, by which episodes refer to them.
    std::span<const double> rowNumbers;
    std::span<const double> times;
    /// Parts inspected, for variables that count defects.
    std::span<const double> lotSizes;
    /// The position of each row's chart; negative if its product has none, and missing if it is that of the row before.
    std::span<const double> products;
    /// Not 0 for a row that the user has excluded.
    std::span<const double> exclusions;
};

inline double cellOf(std::span<const double> column, Index row)
{
    return column.empty() ? missing : column[row];
}

} // namespace plumbline::control
