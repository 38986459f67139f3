#include "models/numeric/statistics.h"
#include "models/studies/control/controlstudy.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/control/samples.h"

#include <QFile>

namespace plumbline::test {
namespace {

QString fileOf(Index rows, const QTemporaryDir &folder)
{
    QFile file(folder.filePath(u"%1.csv"_s.arg(rows)));
    file.open(QIODevice::WriteOnly);
    for (Index done = 0; done < rows; done += 100'000) {
        const Matrix piece =
            (1e4 * simulated(std::min<Index>(100'000, rows - done), 10, rows + done)).array().round() / 1e4;
        writeCsv(tableOf(piece), file, done == 0 ? CsvHeader::With : CsvHeader::Without);
    }
    return file.fileName();
}

void timeCommands(Index baselineRows, Index laterRows, const QTemporaryDir &folder)
{
    const QString project = folder.filePath(u"control.plumb"_s);
    recordThreads(u"`control fit`, %1 rows of 10"_s.arg(baselineRows),
                  {u"control"_s, u"fit"_s, project, u"--data"_s, fileOf(baselineRows, folder)});
    recordThreads(u"`control monitor`, %1 rows"_s.arg(laterRows),
                  {u"control"_s, u"monitor"_s, project, u"--data"_s, fileOf(laterRows, folder)});
}

void timeWindow()
{
    Driver driver;
    auto study = std::make_shared<ControlStudy>();
    study->setData(tableOf(simulated(1'000'000, 10, 1)));
    study->settings.baseline.last = 20'000;
    driver.document().addStudy(study, {});
    driver.window().showStudy(study->id);
    driver.waitForJobs();

    const StallWatch stalls;
    const auto recordJob = [&](const QString &what, const std::function<void()> &start) {
        record(what, secondsOf([&] {
                   start();
                   driver.waitForJobs();
               }),
               u"s"_s);
    };
    const auto fit = [&] { click(driver.window(), u"Fit"_s); };
    recordJob(u"Window: fit, and chart a million rows"_s, fit);
    for (const QString &page : {u"Baseline"_s, u"Rows"_s, u"Two variables"_s, u"Run lengths"_s})
        recordJob(u"Window: open “%1” on a million rows"_s.arg(page), [&] { click(driver.window(), page); });
    for (const QString &button : {u"Fit"_s, u"Simulate"_s})
        record(u"Window: cancel “%1”"_s.arg(button), timeToCancel(driver, button, 50), u"ms"_s);
    record(u"Window: longest stall in Control"_s, stalls.longestMilliseconds(), u"ms"_s);
}

/// Not a timing, but too slow for a test: what the default chart's false-alarm rate really is, from baseline to
/// baseline.
void measureTrueRates(Index baselineRows, Index variables)
{
    constexpr Seed baselines = 100;
    const QStringList names{u"normal"_s, u"heavy-tailed"_s, u"skewed"_s, u"curved"_s, u"autocorrelated"_s};
    for (int process = 0; process < names.size(); ++process) {
        const auto draw = [&](Index rows, Seed seed) {
            return autocorrelated(simulated(rows, variables, seed, Shape(process % 4)), process == 4 ? 0.8 : 0);
        };
        std::vector<double> lengths;
        double covered = 0;
        for (Seed seed = 0; seed < baselines; ++seed) {
            const Chart chart = chartOf(draw(baselineRows, 1000 * process + seed));
            lengths.push_back(runLength(chart, draw(30'000, 1000 * process + seed + baselines)));
            covered += lengths.back() >= chart.falseAlarms.low && lengths.back() <= chart.falseAlarms.high;
        }
        record(u"True ARL0 for 200 from %1 rows of %2 variables, %3"_s.arg(baselineRows)
                   .arg(variables)
                   .arg(names[process]),
               median(lengths),
               QString::asprintf("(%.0f to %.0f; in the stated range: %.0f %%)", quantile(lengths, 0.1),
                                 quantile(lengths, 0.9), 100 * covered / baselines));
    }
}

} // namespace

void runBenchmark(const QTemporaryDir &folder)
{
    if (QCoreApplication::arguments().contains(u"--rates")) {
        measureTrueRates(1000, 2);
        measureTrueRates(200, 5);
        return;
    }
    timeCommands(20'000, 1'000'000, folder);
    if (wantsLargeInputs())
        timeCommands(200'000, 10'000'000, folder);
    recordThreads(u"`control arl`, four charts, 10,000 runs a cell"_s, {u"control"_s, u"arl"_s});
    timeWindow();
}

} // namespace plumbline::test
