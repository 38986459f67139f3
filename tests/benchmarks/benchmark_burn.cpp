#include "models/studies/burn/overlay.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/burn/samples.h"
#include "widgets/burn/thumbnailgrid.h"

#include <QScrollBar>

namespace plumbline::test {
namespace {

using namespace burn;

constexpr QSize usualSize(200, 200);

void timeCommands(const QTemporaryDir &folder, const QString &images, const QString &count)
{
    const QString project = folder.filePath(u"burn.plumb"_s);
    for (const auto &[method, threads] : {std::pair(u"paper"_s, 1), std::pair(u"auto"_s, 1), std::pair(u"auto"_s, 2)}) {
        const QString what = u"%1 images of 200 x 200, %2, threads: %3"_s.arg(count, method).arg(threads);
        const QStringList common{project, u"--images"_s, images, u"--threads"_s, QString::number(threads)};
        QFile::remove(project);
        recordCommand(u"burn fit, "_s + what, QStringList{u"burn"_s, u"fit"_s, u"--method"_s, method} + common);
        recordCommand(u"burn classify, "_s + what, QStringList{u"burn"_s, u"classify"_s} + common);
    }
}

void timeLargePhotos()
{
    const auto study = exampleStudy({});
    for (const QSize size : {QSize(2592, 1944), QSize(8660, 5774)}) {
        const QByteArray jpeg = encodeImage(simulatePart(BurnShape::Spot, size, 1).photo, "jpeg");
        const auto inspect = [&] {
            Specimen specimen(decodePhoto(jpeg, {}), {});
            const Inspection inspection = study->training()->model.inspect(specimen);
            Overlay::of(*inspection.map, study->limits.threshold, 1400);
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
    double slowestCancel = 0;
    for (const int wait : {100, 600, 1200, 1800}) {
        click(window, u"Train"_s);
        QTest::qWait(wait);
        driver.document().jobs().cancel();
        slowestCancel = std::max(slowestCancel, secondsOf([&] { driver.waitForJobs(); }));
    }
    record(u"Cancel training"_s, 1000 * slowestCancel, u"ms"_s);
    {
        const StallWatch watch;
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
    const QString examples = writeParts(folder.filePath(u"examples"_s), 250, 0, 4, usualSize);
    timeCommands(folder, examples, u"1,000"_s);
    timeLargePhotos();
    timeWindow(examples, writeParts(folder.filePath(u"many"_s), 5000, 1000, 4, {96, 96}));
    if (wantsLargeInputs())
        timeCommands(folder, writeParts(folder.filePath(u"large"_s), 10'000, 0, 4, usualSize), u"40,000"_s);
}

} // namespace plumbline::test
