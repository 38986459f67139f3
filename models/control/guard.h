#pragma once

#include "models/control/defectrate.h"
#include "models/control/variablerules.h"

#include <algorithm>
#include <cmath>

namespace plumbline::control {

/// A Shewhart chart and an EWMA chart of one series. Unlike the kernel chart's scores they are not bounded and forecast
/// nothing, so they see what is very large or very slow.
struct Guard {
    static constexpr double weight = 0.1;

    double centre = 0;
    /// Turns the distance from the centre into standard deviations, in which the limits are; 0 if the guard is off.
    double scale = 0;
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    double lowLevel = -HUGE_VAL;
    double highLevel = HUGE_VAL;

    /// Each pair of limits is passed at its rate, and is left open if that is 0.
    static Guard fit(std::span<const double> series, double readingRate, double levelRate);

    double standardised(double value) const { return (value - centre) * scale; }
    /// A share of the limit on that side: positive above the centre, negative below.
    double readingExcess(double z) const { return z / (z > 0 ? high : -low); }
    /// The same for the moving average, which it updates, against that share of its limit. A reading that has come back
    /// ends the excess at once.
    double levelExcess(double &level, double z, double share = 1) const
    {
        // One wild swing must not pass for a change of level.
        const double bound = std::min(highLevel, -lowLevel) + 3.5;
        level += weight * (std::clamp(z, -bound, bound) - level);
        const double limit = share * (level > 0 ? highLevel : lowLevel);
        return 2 * z / limit > 1 ? level / std::abs(limit) : 0;
    }

    template <class A>
    void fields(A &a)
    {
        a("centre", centre);
        a("scale", scale);
        a("low", low);
        a("high", high);
        a("lowLevel", lowLevel);
        a("highLevel", highLevel);
    }
};

/// All that watches one variable on its own.
struct Guards {
    /// Rows, or the means of subgroups.
    Guard sample;
    /// That guard watches the distance from the recent level.
    bool followsLevel = false;
    /// The single rows of subgroups.
    Guard row;
    /// The spread within subgroups, or else the moving range.
    Guard spread;
    double withinVariance = 0;
    /// How much of a full subgroup mean's variance comes from within the subgroup.
    double withinShare = 1;
    /// So many blank rows in a row are an alarm; 0 if none are.
    Index silentAfter = 0;
    /// It is never negative, as a count is, so a run of zeros does not mean that it is stuck.
    bool mayRestAtZero = false;
    Tolerance limits;
    std::optional<DefectRate> defects;

    /// Makes the mean of `count` readings scatter like that of a full subgroup.
    double evening(double count, Index size) const
    {
        return 1 / std::sqrt(1 - withinShare + withinShare * double(size) / count);
    }
    /// Wilson and Hilferty's near-normal score for a subgroup's sum of squares; missing for a single reading.
    double spreadScore(double squares, double count) const;
    /// The square root of a moving range is near normal too.
    static double rangeScore(double reading, double previous) { return std::sqrt(std::abs(reading - previous)); }

    template <class A>
    void fields(A &a)
    {
        a("sample", sample);
        a("followsLevel", followsLevel);
        a("row", row);
        a("spread", spread);
        a("withinVariance", withinVariance);
        a("withinShare", withinShare);
        a("silentAfter", silentAfter);
        a("mayRestAtZero", mayRestAtZero);
        a("limits", limits);
        a("defects", defects);
    }
};

} // namespace plumbline::control
