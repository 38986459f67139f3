#pragma once

#include "models/table/table.h"

// What the studies that keep a growing table do with its columns.

namespace plumbline {

/// The first column of times, and the one with the role Id; null if there is none.
const Column *timeColumn(const Table &table);
const Column *idColumn(const Table &table);

/// Takes out the rows [from, to), and the labels that only they used.
void dropRows(Table &table, Index from, Index to);

/// Items [from, to) taken out.
template <class T>
Series<T> without(const Series<T> &series, Index from, Index to)
{
    std::vector<T> kept;
    // Room for as many again as are dropped, which is how many will come before the next drop.
    kept.reserve(series.size() + (to - from) / 8);
    kept.insert(kept.end(), series.begin(), series.begin() + from);
    kept.insert(kept.end(), series.begin() + to, series.end());
    return kept;
}

/// The position of the first of the rising numbers that is at least this one.
Index positionAmong(const Series<double> &numbers, Index number);

} // namespace plumbline
