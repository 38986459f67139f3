#include "models/numeric/random.h"
#include "models/studies/contrast.h"
#include "models/studies/control/controlstudy.h"
#include "tests/benchmarks/benchmark.h"

namespace plumbline::test {
namespace {

constexpr Index rows = 10'000'000;
constexpr double start = 1'767'225'600'000, day = 86'400'000;

/// A shot of four cavities every twelve seconds, and a lot a day.
Table yearOfParts()
{
    const auto column = [](const QString &name, auto cell, ColumnKind kind = ColumnKind::Number) {
        std::vector<double> values(rows);
        for (Index row = 0; row < rows; ++row)
            values[row] = double(cell(row));
        return Column{name, std::move(values), kind};
    };
    Random random(1);
    Table table{{column(
                     u"time"_s, [](Index row) { return start + 3000 * double(row - row % 4); }, ColumnKind::Time),
                 column(u"shot"_s, [](Index row) { return row / 4; }),
                 column(
                     u"lot"_s, [](Index row) { return row / 28'800; }, ColumnKind::Text),
                 column(u"cavity"_s, [](Index row) { return row % 4 + 1; })}};
    for (Index lot = 0; lot <= rows / 28'800; ++lot)
        table.columns[2].labels.append(u"L%1"_s.arg(lot));
    for (const QString &name : {u"pressure"_s, u"cushion"_s, u"melt"_s})
        table.columns.push_back(column(name, [&](Index) { return random.normal(); }));
    return table;
}

} // namespace

void runBenchmark(const QTemporaryDir &)
{
    control::ControlStudy study;
    study.import(yearOfParts(), {});
    study.setBaseline({1, 2000});
    study.fit({});
    const auto time = [](const QString &what, const std::function<void()> &job) {
        record(u"Ten million rows: "_s + what, 1000 * secondsOf(job, 5), u"ms"_s);
    };
    const auto select = [&](const QString &what, const Selection &selection) {
        time(u"select "_s + what, [&] { study.narrowed(selection, {})->status(); });
    };
    select(u"a week"_s, {start + 100 * day, start + 107 * day});
    select(u"a lot"_s, {.values = {{ColumnRole::Lot, {u"L77"_s}}}});
    select(u"a cavity"_s, {.values = {{ColumnRole::Cavity, {u"3"_s}}}});
    select(u"a shot by its id"_s, {.search = u"1234567"_s});
    for (const auto &[name, role] : {std::pair(u"cavity"_s, ColumnRole::Cavity), std::pair(u"lot"_s, ColumnRole::Lot)})
        time(u"group by "_s + name, [&] { contrastOfGroups(study, u"pressure"_s, role); });
    time(u"before and after"_s, [&] { contrastAcross(study, u"pressure"_s, {u"Tool"_s, start + 200 * day}); });
    study.bookmarks.shiftStarts = parseShiftStarts(u"6 14 22"_s);
    select(u"one night's derived shift"_s,
           {start + 100 * day, start + 102 * day, missing, {{ColumnRole::Shift, {u"22:00-06:00"_s}}}});
    time(u"group by derived shift"_s, [&] { contrastOfGroups(study, u"pressure"_s, ColumnRole::Shift); });
}

} // namespace plumbline::test
