#include "models/numeric/random.h"
#include "models/table/writetable.h"
#include "tests/benchmarks/benchmark.h"

namespace plumbline::test {
namespace {

QString writeReadings(const QString &path, Index rows)
{
    Random random(rows);
    Table table;
    for (int variable = 0; variable < 10; ++variable) {
        std::vector<double> values(rows);
        for (double &value : values)
            value = std::round(1e4 * random.normal()) / 1e4;
        table.columns.push_back({.name = u"sensor%1"_s.arg(variable), .values = std::move(values)});
    }
    exportCsv(table, path);
    return path;
}

/// Times an action in the window until its jobs have ended and the window is drawn.
void recordAction(Driver &driver, const QString &what, const std::function<void()> &action)
{
    const StallWatch stall;
    const double seconds = secondsOf([&] {
        action();
        driver.waitForJobs();
        driver.window().repaint();
    });
    record(what, seconds, u"s, longest stall %1 ms"_s.arg(qRound(stall.longestMilliseconds())));
}

} // namespace

void runBenchmark(const QTemporaryDir &folder)
{
    std::optional<Driver> driver;
    const double loading = costOfCommand({u"--version"_s}).seconds;
    record(u"Launch: loading the program, then building and drawing the window"_s,
           loading + secondsOf([&] { driver.emplace().window().repaint(); }), u"s"_s);
    recordAction(*driver, u"Simulate, fit and open the example"_s,
                 [&] { driver->window().projectActions().openExample(); });

    const QString project = folder.filePath(u"million.plumb"_s);
    costOfCommand({u"control"_s, u"fit"_s, project, u"--data"_s, writeReadings(folder.filePath(u"a.csv"_s), 2000)});
    const Cost storing = costOfCommand({u"control"_s, u"monitor"_s, project, u"--save"_s, u"--data"_s,
                                        writeReadings(folder.filePath(u"b.csv"_s), 1'000'000)});
    record(u"`control monitor --save`, a million rows"_s, storing.seconds, u"s"_s);
    for (const QString &format : wantsLargeInputs() ? u"pdf html xlsx"_s.split(u' ') : u"pdf html"_s.split(u' ')) {
        const QStringList report{u"report"_s, project, u"--output"_s, folder.filePath(u"report."_s + format)};
        record(u"`report` on them as "_s + format, costOfCommand(report).seconds, u"s"_s);
    }
    if (wantsLargeInputs()) {
        recordThreads(u"`table`, that workbook's million rows, read and printed"_s,
                      {u"table"_s, folder.filePath(u"report.xlsx"_s), u"--sheet"_s, u"Rows"_s});
    }
    recordAction(*driver, u"Open a project of a million rows by 10"_s, [&] { driver->document().open(project); });
    recordAction(*driver, u"Save it under another name"_s,
                 [&] { driver->document().save(folder.filePath(u"copy.plumb"_s)); });
    recordAction(*driver, u"Edit its notes and save it again"_s, [&] {
        type(driver->window(), u"Notes"_s, u"a"_s);
        driver->document().save();
    });
}

} // namespace plumbline::test
