#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace plumbline {

using Index = std::ptrdiff_t;

/// One round of cross-validation, as rising row numbers.
struct Fold {
    std::vector<Index> train;
    std::vector<Index> test;
};

/// A fold for each number that occurs in `foldOfRow`, from the lowest up.
std::vector<Fold> foldsFrom(std::span<const int> foldOfRow);

/// Holds out each of `count` stretches of neighbouring rows in turn; fewer if there are fewer rows.
std::vector<Fold> contiguousFolds(Index rows, int count);

/// At most `most` of the positions 0 to count - 1, evenly spread.
std::vector<Index> evenlySpread(Index count, Index most);

} // namespace plumbline
