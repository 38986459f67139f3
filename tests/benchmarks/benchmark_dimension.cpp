#include "models/numeric/matrix.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/example.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/dimension/tables.h"

namespace plumbline::test {
namespace {

/// 22 inputs, of which four bend the size.
Table wideShots(Index count)
{
    Random random(count);
    Matrix x(count, 23);
    for (double &value : asSpan(x))
        value = random.normal();
    const auto in = [&](Index j) { return x.col(j).array(); };
    x.col(22) = 200 + 0.02 * (in(0) + (in(1) * in(2)).tanh() + 0.5 * in(3).square() + 0.2 * in(22));
    x = (x.array() * 1e5).round() / 1e5;
    Table table;
    for (Index j = 0; j < x.cols(); ++j)
        table.columns.push_back(
            {j < 22 ? u"x%1"_s.arg(j) : u"size"_s, Series<double>(std::span<const double>(asSpan(x.col(j))))});
    return table;
}

void measureCommands(const QTemporaryDir &folder, Index shots, Index laterShots)
{
    const QString data = writeFile(folder.filePath(u"train.csv"_s), csv(wideShots(shots)));
    const QString later = writeFile(folder.filePath(u"later.csv"_s), csv(wideShots(laterShots)));
    const QString project = folder.filePath(u"wide.plumb"_s);
    for (const QString &method : {u"paper"_s, u"auto"_s}) {
        recordThreads(u"`dimension fit --method %1`, %2 shots"_s.arg(method).arg(shots),
                      {u"dimension"_s, u"fit"_s, project, u"--data"_s, data, u"--target"_s, u"size=199.925:200.075"_s,
                       u"--method"_s, method});
    }
    const QStringList predict{u"dimension"_s, u"predict"_s, project, u"--data"_s, later};
    recordThreads(u"`dimension predict`, %1 shots with risks"_s.arg(laterShots), predict);
    recordThreads(u"The same, learning from each"_s, predict + QStringList{u"--learn"_s});
    recordThreads(u"`dimension compare`, %1 shots"_s.arg(shots), {u"dimension"_s, u"compare"_s, project});
}

/// The size of the paper's data: 24 sensors by 1,500 samples. The files are links to 200 different ones, to spare the
/// disk.
void measureCurveFolder(const QTemporaryDir &folder, Index shots)
{
    constexpr Index different = 200;
    Random random(1);
    Table sizes{{{u"shot"_s}, {u"Cushion"_s}, {u"size"_s}}};
    std::vector<double> levels;
    for (Index shot = 0; shot < shots; ++shot) {
        const QString path = folder.filePath(u"curves%1/mold_data_20200708120001_%2.csv"_s.arg(shots));
        if (shot < different) {
            levels.push_back(random.normal());
            Table samples{{{u"t"_s}}};
            for (int sensor = 1; sensor <= 24; ++sensor)
                samples.columns.push_back({u"Sensor%1"_s.arg(sensor)});
            for (int sample = 0; sample < 1500; ++sample) {
                samples.columns[0].values.append(sample / 40.0);
                for (int sensor = 1; sensor <= 24; ++sensor) {
                    const double value = (100 + levels.back()) * std::sin(sample * sensor / 3000.0) + random.normal();
                    samples.columns[sensor].values.append(std::round(value * 100) / 100);
                }
            }
            writeFile(path.arg(shot), csv(samples));
        } else {
            QFile::link(path.arg(shot % different), path.arg(shot));
        }
        const double row[] = {double(shot), random.normal(),
                              200 + 0.02 * levels[shot % different] + 0.005 * random.normal()};
        for (std::size_t j = 0; j < std::size(row); ++j)
            sizes.columns[j].values.append(row[j]);
    }
    recordThreads(u"`dimension fit`, %1 curve files of 24 x 1,500"_s.arg(shots),
                  {u"dimension"_s, u"fit"_s, folder.filePath(u"curves.plumb"_s), u"--data"_s,
                   writeFile(folder.filePath(u"sizes.csv"_s), csv(sizes)), u"--curves"_s,
                   folder.filePath(u"curves%1"_s.arg(shots)), u"--target"_s, u"size"_s});
}

void measureWindow()
{
    constexpr Index shots = 8300, arriving = 500;
    const dimension::Simulation files = dimension::simulateMoulding(shots + arriving, 1);
    auto study = std::make_shared<DimensionStudy>();
    study->import(
        {files.machine.slice(0, shots), dimension::reduceCurves(files.curves, {}, {}), files.settings, files.sizes},
        {});
    Driver driver;
    driver.document().addStudy(study, u"Add"_s);
    driver.waitForJobs();
    const auto recordCancel = [&](const QString &button) {
        record(u"Dimensions: Cancel during “%1”"_s.arg(button), timeToCancel(driver, button, 400), u"ms"_s);
    };
    recordCancel(u"Fit"_s);
    {
        const StallWatch stalls;
        record(u"Dimensions: fit two sizes on 8,300 shots in the window"_s, secondsOf([&] {
                   click(driver.window(), u"Fit"_s);
                   driver.waitForJobs();
               }),
               u"s"_s);
        for (const QString &tab : u"Accuracy,Capability,Drivers,What if,Data,Compare"_s.split(u',')) {
            click(driver.window(), tab);
            QTest::qWait(50);
        }
        record(u"Dimensions: longest stall while fitting and opening each tab"_s, stalls.longestMilliseconds(),
               u"ms"_s);
    }
    recordCancel(u"Compare models"_s);

    DimensionStudy live = driver.study<DimensionStudy>();
    record(u"Dimensions: one arriving shot, two sizes"_s, 1e3 / arriving * secondsOf([&] {
                                                              for (Index row = shots; row < shots + arriving; ++row)
                                                                  live.receive({files.machine.slice(row, row + 1)}, {});
                                                          }),
           u"ms"_s);
}

} // namespace

void runBenchmark(const QTemporaryDir &folder)
{
    measureCommands(folder, 8300, 100'000);
    measureCurveFolder(folder, wantsLargeInputs() ? 16'600 : 1000);
    measureWindow();
    if (wantsLargeInputs())
        measureCommands(folder, 83'000, 1'000'000);
}

} // namespace plumbline::test
