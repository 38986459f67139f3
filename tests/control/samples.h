#pragma once

#include "models/control/monitor.h"
#include "models/control/process.h"
#include "models/core/rows.h"
#include "models/studies/control/stage.h"
#include "models/studies/control/variables.h"
#include "models/table/writetable.h"
#include "tests/support/support.h"

#include <QBuffer>

namespace plumbline::test {

using namespace control;

/// Columns x0, x1, and so on.
inline Table tableOf(const Matrix &values)
{
    Table table;
    for (Index j = 0; j < values.cols(); ++j) {
        const double *first = values.data() + j * values.rows();
        table.columns.push_back({u"x%1"_s.arg(j), std::vector(first, first + values.rows())});
    }
    return table;
}

inline QByteArray csvOf(const Table &table)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCsv(table, buffer);
    return buffer.data();
}

/// Unit variances, and a correlation of 0.5.
inline Matrix simulated(Index rows, Index variables, Seed seed, Shape shape = Shape::Normal)
{
    Random random(seed);
    return Process::simulated(shape, variables, 0.5).draw(rows, random);
}

/// Each value plus `carry` times the one before it.
inline Matrix autocorrelated(Matrix values, double carry)
{
    for (Index j = 0; j < values.cols(); ++j) {
        double *column = values.data() + j * values.rows();
        for (Index row = 1; row < values.rows(); ++row)
            column[row] += carry * column[row - 1];
    }
    return values;
}

/// Variables that are independent of each other, each AR(1) with a deviation of 1.
inline Matrix wavering(Index rows, Index variables, Seed seed, double carry)
{
    Random random(seed);
    Matrix steps = Process::simulated(Shape::Normal, variables, 0).draw(rows, random);
    steps.bottomRows(rows - 1) *= std::sqrt(1 - carry * carry);
    return autocorrelated(std::move(steps), carry);
}

inline Matrix shifted(Matrix values, Index variable, double by, Index from = 0, Index to = -1)
{
    for (Index row = from; row < (to < 0 ? values.rows() : to); ++row)
        values(row, variable) += by;
    return values;
}

inline Chart chartOf(const Matrix &baseline, const ChartOptions &options = {},
                     const std::vector<VariableRules> &rules = {})
{
    return Chart::fit({.readings = baseline, .rules = rules}, options, {});
}

/// With the episodes that are still open as the last.
inline Verdicts watch(const Chart &chart, const Matrix &values, bool restart = false,
                      std::span<const double> labels = {})
{
    const Series<double> numbers = numbersFrom(1, values.rows());
    Readings readings{{}, labels, numbers.span()};
    for (Index j = 0; j < values.cols(); ++j)
        readings.variables.emplace_back(values.data() + j * values.rows(), values.rows());
    Monitor monitor({&chart, 1});
    Verdicts verdicts = monitor.run({&chart, 1}, readings, restart, {});
    verdicts.episodes.append_range(monitor.openEpisodes());
    return verdicts;
}

inline Index alarmCount(const Verdicts &verdicts)
{
    return std::count_if(verdicts.causes.begin(), verdicts.causes.end(), [](double cause) { return cause >= 0; });
}

inline double runLength(const Chart &chart, const Matrix &values)
{
    return double(values.rows()) / std::max(0.5, double(alarmCount(watch(chart, values, true))));
}

} // namespace plumbline::test

#define VERIFY_WITHIN(value, low, high) COMPARE_NEAR(value, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0)
