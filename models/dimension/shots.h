#pragma once

#include "models/core/series.h"
#include "models/numeric/folds.h"

#include <numeric>

namespace plumbline::dimension {

/// A column for each input, with a value for each shot; any value may be missing.
using Inputs = std::vector<Series<double>>;
using Rows = std::vector<Index>;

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

inline Rows rowRange(Index from, Index to)
{
    Rows rows(std::size_t(to - from));
    std::iota(rows.begin(), rows.end(), from);
    return rows;
}

/// At most `count` of the rows, evenly spaced.
inline Rows thinned(const Rows &rows, Index count)
{
    Rows kept = evenlySpread(std::ssize(rows), count);
    for (Index &row : kept)
        row = rows[row];
    return kept;
}

inline std::vector<double> valuesAt(std::span<const double> values, std::span<const Index> rows)
{
    std::vector<double> chosen(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
        chosen[i] = values[rows[i]];
    return chosen;
}

} // namespace plumbline::dimension
