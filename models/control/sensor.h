#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <span>

namespace plumbline::control {

using Index = std::ptrdiff_t;

/// What the baseline shows of one variable on its own.
struct Sensor {
    double mean = 0;
    /// 0 for a constant variable, and for one that was never measured.
    double deviation = 0;
    /// A reading further than this from the level is wild: an alarm in itself, and kept out of the averages.
    double reach = std::numeric_limits<double>::infinity();
    /// Readings within this of each other count as the same.
    double resolution = 0;
    /// This many of the same in a row mean that the sensor is stuck; 0 if it cannot be told.
    Index stuckAfter = 0;
    /// The baseline shows no steady level.
    bool wanders = false;
    /// It lies in two groups far apart, as where two products were run.
    bool hasTwoClusters = false;

    /// Replaces the wild readings with missing values, and describes the rest.
    static Sensor fit(std::span<double> readings);

    bool isConstant() const { return deviation == 0 && reach < std::numeric_limits<double>::infinity(); }

    template <class A>
    void fields(A &a)
    {
        a("mean", mean);
        a("deviation", deviation);
        a("reach", reach);
        a("resolution", resolution);
        a("stuckAfter", stuckAfter);
        a("wanders", wanders);
        a("hasTwoClusters", hasTwoClusters);
    }
};

/// How many neighbouring readings are worth one independent look at the level, by Geyer's initial positive sequence.
/// None may be missing.
double correlationTime(std::span<const double> readings, double deviation);

/// Counts how long a variable has read the same.
struct Stillness {
    double value = 0;
    Index count = 0;

    Index add(double reading, double resolution)
    {
        const bool same = count > 0 && std::abs(reading - value) <= resolution;
        value = same ? value : reading;
        return count = same ? count + 1 : 1;
    }

    template <class A>
    void fields(A &a)
    {
        a("value", value);
        a("count", count);
    }
};

} // namespace plumbline::control
