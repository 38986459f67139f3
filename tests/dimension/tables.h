#pragma once

#include "models/numeric/random.h"
#include "models/table/readtable.h"
#include "models/table/writetable.h"
#include "tests/support/support.h"

#include <QBuffer>

namespace plumbline::test {

inline Table parsed(const QByteArray &text)
{
    return readTableBytes(text, u"typed.csv"_s);
}

inline QByteArray csv(const Table &table)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCsv(table, buffer);
    return buffer.data();
}

/// The columns shot, a, b, c and size, where size = 200 + 0.05 a + 0.02 (b > 0) + noise of 0.01.
inline Table plainShots(Index count, Seed seed = 1)
{
    Table table{{{u"shot"_s}, {u"a"_s}, {u"b"_s}, {u"c"_s}, {u"size"_s}}, {{.path = u"plain.csv"_s}}};
    Random random(seed);
    for (Index row = 0; row < count; ++row) {
        const double a = random.normal(), b = random.normal();
        const double values[] = {double(row + 1), a, b, random.normal(),
                                 200 + 0.05 * a + 0.02 * (b > 0) + 0.01 * random.normal()};
        for (std::size_t j = 0; j < std::size(values); ++j)
            table.columns[j].values.append(values[j]);
    }
    return table;
}

inline Table withColumns(const Table &table, const QStringList &names)
{
    Table chosen{.origins = table.origins};
    for (const QString &name : names)
        chosen.columns.push_back(table.column(name));
    return chosen;
}

/// With change(row, value) in place of each value of the column.
inline Table changed(Table table, const QString &name, const std::function<double(Index, double)> &change)
{
    auto &column = const_cast<Column &>(table.column(name));
    std::vector<double> values = column.values.toVector();
    for (Index row = 0; row < std::ssize(values); ++row)
        values[row] = change(row, values[row]);
    column.values = std::move(values);
    return table;
}

inline double rmse(const Series<double> &a, const Series<double> &b)
{
    double squares = 0;
    for (Index row = 0; row < a.size(); ++row)
        squares += (a[row] - b[row]) * (a[row] - b[row]);
    return std::sqrt(squares / double(a.size()));
}

/// A file for each shot of a long table whose first column is the id, named as machines name them.
inline QStringList writeCurveFiles(const Table &curves, const QString &folder)
{
    QStringList files;
    const Column &ids = curves.columns.front();
    for (Index first = 0, end = 0; first < curves.rowCount(); first = end) {
        while (end < curves.rowCount() && ids.values[end] == ids.values[first])
            ++end;
        Table shot = curves.slice(first, end);
        shot.columns.erase(shot.columns.begin());
        files.append(writeFile(u"%1/mold_data_20200708120001_%2.csv"_s.arg(folder, ids.text(first)), csv(shot)));
    }
    return files;
}

} // namespace plumbline::test
