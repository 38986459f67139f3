#include "models/burn/model.h"
#include "models/core/parallel.h"
#include "models/studies/burn/overlay.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/burn/samples.h"
#include "widgets/burn/thumbnailgrid.h"

#include <QDialog>
#include <QScrollBar>

namespace plumbline::test {
namespace {

using namespace burn;

constexpr QSize usualSize(200, 200);

/// All different, because a fit would notice copies and do less.
QString writeManyParts(const QString &folder, int each, QSize size)
{
    parallelFor(burnClasses.size() * each, {}, [&](Index i) {
        const auto label = int(i / each);
        const QImage photo = simulatePart(BurnShape(label), size, Seed(each + i)).photo;
        writeFile(u"%1/%2/%3.jpg"_s.arg(folder, burnClasses[label]).arg(i), encodeImage(photo, "jpeg"));
    });
    return folder;
}

void timeCommands(const QTemporaryDir &folder, const QString &images, const QString &count, bool withOverlays)
{
    const QStringList common{folder.filePath(u"burn.plumb"_s), u"--images"_s, images};
    const QStringList fit = QStringList{u"burn"_s, u"fit"_s} + common;
    const QString what = u"%1 images of 200 x 200"_s.arg(count);
    recordThreads(u"`burn fit --method paper`, "_s + what, fit + QStringList{u"--method"_s, u"paper"_s});
    recordThreads(u"`burn fit`, "_s + what, fit);
    const QStringList classify = QStringList{u"burn"_s, u"classify"_s} + common;
    recordThreads(u"`burn classify`, "_s + what, classify);
    if (withOverlays)
        recordThreads(u"The same with overlays"_s,
                      classify + QStringList{u"--overlays"_s, folder.filePath(u"overlays"_s)});
}

void timeLargePhotos()
{
    const auto study = exampleStudy({});
    for (const QSize size : {QSize(2592, 1944), QSize(8660, 5774)}) {
        const QByteArray jpeg = encodeImage(simulatePart(BurnShape::Spot, size, 1).photo, "jpeg");
        const auto inspect = [&] {
            Specimen specimen(decodePhoto(jpeg, {}), {});
            const Inspection inspection = study->training()->model->inspect(specimen);
            Overlay::of(*inspection.map, study->limits().threshold, 1400);
        };
        record(u"Decode, classify and overlay %1 megapixels"_s.arg(size.width() * size.height() / 1'000'000),
               1000 * secondsOf(inspect, 3), u"ms"_s);
    }
}

void timeWindow(const QString &examples, const QString &many)
{
    Driver driver;
    QWidget &window = driver.window();
    const auto train = [&] {
        click(window, u"Train"_s);
        driver.waitForJobs();
    };
    driver.drop({examples});
    {
        const StallWatch watch;
        record(u"Train on 1,000 images in the window"_s, secondsOf(train), u"s"_s);
        record(u"Train again, from stored features"_s, secondsOf(train), u"s"_s);
        record(u"Longest stall while training"_s, watch.longestMilliseconds(), u"ms"_s);
    }
    double slowestCancel = missing;
    for (const int delay : {100, 600, 1200, 1800})
        slowestCancel = std::fmax(slowestCancel, timeToCancel(driver, u"Train"_s, delay));
    record(u"Cancel training"_s, slowestCancel, u"ms"_s);
    {
        const StallWatch watch;
        onNextDialog([](QDialog &dialog) { click(dialog, u"OK"_s); });
        record(u"Classify 20,000 images in the window"_s, secondsOf([&] { driver.drop({many}); }), u"s"_s);
        record(u"Longest stall while classifying"_s, watch.longestMilliseconds(), u"ms"_s);
    }
    auto &grid = find<ThumbnailGrid>(window);
    const auto scroll = [&] {
        for (int page = 0; page < 100; ++page) {
            grid.verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
            grid.viewport()->repaint();
        }
    };
    const auto withRedraw = [](const std::function<void()> &action) {
        return 1000 * secondsOf([&] {
                   action();
                   QCoreApplication::processEvents();
               });
    };
    record(u"Draw a new page of thumbnails"_s, 10 * secondsOf(scroll), u"ms"_s);
    record(u"Label one of 21,000 images"_s, withRedraw([&] { driver.press(Qt::Key_2); }), u"ms"_s);
    record(u"Sort 21,000 images"_s, withRedraw([&] { QTest::keyClick(&find(window, u"Order"_s), Qt::Key_End); }),
           u"ms"_s);
    grid.selectAll();
    record(u"Label all 21,000 images"_s, withRedraw([&] { driver.press(Qt::Key_1); }), u"ms"_s);
}

} // namespace

void runBenchmark(const QTemporaryDir &folder)
{
    const QString examples = writeManyParts(folder.filePath(u"examples"_s), 250, usualSize);
    timeCommands(folder, examples, u"1,000"_s, true);
    timeLargePhotos();
    timeWindow(examples, writeManyParts(folder.filePath(u"many"_s), 5000, {96, 96}));
    if (wantsLargeInputs())
        timeCommands(folder, writeManyParts(folder.filePath(u"large"_s), 10'000, usualSize), u"40,000"_s, false);
}

} // namespace plumbline::test
