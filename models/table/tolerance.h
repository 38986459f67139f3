#pragma once

#include <optional>

namespace plumbline {

/// Specification limits; either may be absent.
struct Tolerance {
    std::optional<double> low;
    std::optional<double> high;

    bool isSet() const { return low || high; }
    /// A value on a limit is inside, and so is a missing one.
    bool excludes(double value) const { return (low && value < *low) || (high && value > *high); }

    bool operator==(const Tolerance &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("low", low);
        a("high", high);
    }
};

} // namespace plumbline
