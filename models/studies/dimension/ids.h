#pragma once

#include "models/dimension/shots.h"
#include "models/table/table.h"

namespace plumbline::dimension {

/// For each wanted id, the last row of `among` that has it, or -1. The number 12 and the text "0012" are one id.
Rows matchIds(const Column &wanted, const Column &among);

/// The same for one id as the user types it.
Index rowOfId(const QString &id, const Column &among);

/// Appends ids of any kind; if the kinds differ, all become text.
void appendIds(Column &ids, const Column &more);

/// The column with the role Id, or else one that is named like a shot counter or plainly is one; null if there is none.
const Column *guessIdColumn(const Table &table);

/// The column of a file of settings or sizes that joins it to shots whose id has this name; null if there is none.
const Column *joiningIdColumn(const Table &table, const QString &name);

/// The column of this name, or else the one with the role Id, or a Q-DAS file's part id. Throws if there is none.
const Column &idColumnOf(const Table &table, const QString &name);

/// Whether each value is above the one before, as a counter's or a clock's is.
bool alwaysRises(const Column &column);

/// Sets the items at these rows. Rows that follow the end in order are appended, at no cost for the earlier ones.
template <class T>
void setItems(Series<T> &series, const Rows &rows, std::vector<T> items, T blank)
{
    if (rows == rowRange(series.size(), series.size() + std::ssize(rows))) {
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

/// A row beyond the end gives a blank.
template <class T>
Series<T> itemsAt(const Series<T> &series, const Rows &rows, T blank)
{
    std::vector<T> items;
    for (const Index row : rows)
        items.push_back(row < series.size() ? series[row] : blank);
    return items;
}

/// Two blanks are the same.
inline bool isSame(double a, double b)
{
    return a == b || (a != a && b != b);
}

} // namespace plumbline::dimension
