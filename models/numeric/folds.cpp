#include "models/numeric/folds.h"

#include <algorithm>
#include <set>

namespace plumbline {

std::vector<Fold> foldsFrom(std::span<const int> foldOfRow)
{
    std::vector<Fold> folds;
    for (const int number : std::set<int>(foldOfRow.begin(), foldOfRow.end())) {
        Fold &fold = folds.emplace_back();
        for (Index row = 0; row < std::ssize(foldOfRow); ++row)
            (foldOfRow[row] == number ? fold.test : fold.train).push_back(row);
    }
    return folds;
}

std::vector<Fold> contiguousFolds(Index rows, int count)
{
    std::vector<int> foldOfRow(rows);
    for (Index row = 0; row < rows; ++row)
        foldOfRow[row] = int(row * count / rows);
    return foldsFrom(foldOfRow);
}

std::vector<Index> evenlySpread(Index count, Index most)
{
    std::vector<Index> positions(std::min(count, most));
    for (Index i = 0; i < std::ssize(positions); ++i)
        positions[i] = i * count / std::ssize(positions);
    return positions;
}

} // namespace plumbline
