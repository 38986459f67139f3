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
    /// Those that have two samples before them with no gap between.
    std::vector<Index> unbroken;
    /// The variance that each variable lost when its blanks were filled with what was to be expected.
    Vector lostVariances;
    /// Of those samples, where it is given or pooled within subgroups. Given, it has no degrees of freedom.
    std::optional<PooledCovariance> known;
    /// The most samples that lie beyond the limits of any one variable's guard.
    Index beyondGuards = 0;

    /// The chart must have its options and subgroup size. This sets what it needs to treat later readings alike, its
    /// guards among that, and lists the wild readings among its outliers.
    static Baseline prepare(BaselineRows rows, Chart &chart, const Progress &progress);

    Extremes extremes(const LaggedBaseline &lagged, const Dynamics &dynamics, const Progress &progress) const;
};

/// Tracy, Young and Mason (1992): within its own baseline of `samples`, T² follows a beta distribution.
double phaseOneQuantile(double probability, double variables, double samples);

} // namespace plumbline::control
