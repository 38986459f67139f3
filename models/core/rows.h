#pragma once

#include "models/core/series.h"

#include <algorithm>
#include <numeric>

namespace plumbline {

/// Positions in a table, from 0.
using Rows = std::vector<Index>;

inline bool isOneRange(std::span<const Index> rows)
{
    return std::adjacent_find(rows.begin(), rows.end(), [](Index a, Index b) { return b != a + 1; }) == rows.end();
}

inline Rows rowRange(Index from, Index to)
{
    Rows rows(std::size_t(to - from));
    std::iota(rows.begin(), rows.end(), from);
    return rows;
}

inline std::vector<double> valuesAt(std::span<const double> values, std::span<const Index> rows)
{
    std::vector<double> chosen(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
        chosen[i] = values[rows[i]];
    return chosen;
}

/// The position of the first of the rising numbers that is at least this one.
inline Index positionAmong(const Series<double> &numbers, Index number)
{
    return std::lower_bound(numbers.begin(), numbers.end(), double(number)) - numbers.begin();
}

/// first, first + 1, and so on.
inline Series<double> numbersFrom(Index first, Index count)
{
    std::vector<double> numbers(count);
    std::iota(numbers.begin(), numbers.end(), double(first));
    return numbers;
}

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

/// Sets the items at these rows. Rows that follow the end in order are appended, at no cost for the earlier ones.
template <class T>
void setItems(Series<T> &series, const Rows &rows, std::vector<T> items, T blank)
{
    if (rows.empty() || (rows.front() == series.size() && isOneRange(rows))) {
        series.append(Series<T>(std::move(items)));
        return;
    }
    std::vector<T> all = series.toVector();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i] >= std::ssize(all))
            all.resize(rows[i] + 1, blank);
        all[rows[i]] = items[i];
    }
    series = std::move(all);
}

/// A row below 0 or beyond the end gives a blank.
template <class T>
Series<T> itemsAt(const Series<T> &series, const Rows &rows, T blank)
{
    std::vector<T> items;
    items.reserve(rows.size());
    for (const Index row : rows)
        items.push_back(row >= 0 && row < series.size() ? series[row] : blank);
    return items;
}

/// Two blanks are the same.
inline bool isSame(double a, double b)
{
    return a == b || (a != a && b != b);
}

} // namespace plumbline
