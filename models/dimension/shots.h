#pragma once

#include "models/core/rows.h"
#include "models/numeric/folds.h"

namespace plumbline::dimension {

/// A column for each input, with a value for each shot; any value may be missing.
using Inputs = std::vector<Series<double>>;

/// Where a shot stands in production. Never an input: it says which measured parts are the shot's neighbours.
struct Place {
    /// Rises by about 1 a shot.
    double position = 0;
    /// Equal for the shots of one run of unchanged settings.
    double run = 0;
    /// The shot counter has started again, so an equal position does not mean a neighbour.
    bool restarted = false;
};

struct Shots {
    Inputs inputs;
    std::vector<Place> places;

    Index count() const { return Index(places.size()); }
};

/// Predicting beyond the measured parts is harder than predicting between them, and takes a more cautious model.
enum class Horizon { Ahead, Between };

/// One of a thing for each horizon.
template <class T>
struct ByHorizon {
    T ahead{};
    T between{};

    T &operator[](Horizon horizon) { return horizon == Horizon::Ahead ? ahead : between; }
    const T &operator[](Horizon horizon) const { return horizon == Horizon::Ahead ? ahead : between; }
    template <class A>
    void fields(A &a)
    {
        a("ahead", ahead);
        a("between", between);
    }
};

inline constexpr Horizon horizons[] = {Horizon::Ahead, Horizon::Between};

/// At most `count` of the rows, evenly spaced.
inline Rows thinned(const Rows &rows, Index count)
{
    Rows kept = evenlySpread(std::ssize(rows), count);
    for (Index &row : kept)
        row = rows[row];
    return kept;
}

} // namespace plumbline::dimension
