#pragma once

#include "models/core/series.h"

namespace plumbline {

/// Rows, shots or images by their numbers, which count from 1; both ends are included. By default, all there are.
struct RowRange {
    Index first = 1;
    Index last = std::numeric_limits<Index>::max();

    Index count() const { return last - first + 1; }
    bool isEmpty() const { return last < first; }
    bool contains(Index row) const { return row >= first && row <= last; }
    /// What the two have in common.
    RowRange within(RowRange other) const { return {std::max(first, other.first), std::min(last, other.last)}; }

    bool operator==(const RowRange &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("first", first);
        a("last", last);
    }
};

} // namespace plumbline
