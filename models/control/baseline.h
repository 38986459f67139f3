#pragma once

#include "models/control/chart.h"
#include "models/control/subgroups.h"

namespace plumbline::control {

struct Extremes {
    /// The samples that are further out than one baseline in twenty would have any, if it were normal.
    std::vector<Outlier> outliers;
    double largestSurprise = 0;
};

/// A baseline made ready to fit to.
struct Baseline {
    /// Rows or subgroup means, standardised, with blanks and wild readings filled in.
    Samples samples;
    std::vector<Index> endRows;
    /// The variance that each variable lost when its blanks were filled with what was to be expected.
    Vector lostVariances;
    /// Of those samples, where it is given or pooled within subgroups. Given, it has no degrees of freedom.
    std::optional<PooledCovariance> known;

    /// Also sets what the chart needs to treat later readings alike, and lists the wild ones among its outliers.
    static Baseline prepare(Matrix readings, std::span<const double> subgroupLabels, Chart &chart,
                            const Progress &progress);

    Extremes extremes(const LaggedBaseline &lagged, const Dynamics &dynamics, const Progress &progress) const;
};

} // namespace plumbline::control
