#include "models/project/document.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/charts/sampleplots.h"
#include "tests/report/samplestudy.h"
#include "widgets/charts/chartview.h"
#include "widgets/report/reportdialog.h"

#include <QSignalSpy>

namespace plumbline::test {
namespace {

/// Records the median and the 95th percentile of the time to make a change and paint it.
void recordFrames(const QString &what, ChartView &view, const std::function<void(int)> &change)
{
    std::vector<double> frames;
    for (int frame = 0; frame < 100; ++frame) {
        frames.push_back(1000 * secondsOf([&] {
                             change(frame);
                             view.repaint();
                         }));
    }
    std::sort(frames.begin(), frames.end());
    record(what + u", median frame"_s, frames[50], u"ms"_s);
    record(what + u", 95th percentile"_s, frames[95], u"ms"_s);
}

void timeChart(Index shots)
{
    const QString name = u"Chart of %1 shots with line, band and a marker each: "_s.arg(shots);
    const auto count = double(shots);
    ChartView view;
    view.resize(1100, 460);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view))
        throw Error(u"The chart was not shown."_s);
    Plot plot = sizePlot(shots);
    record(name + u"first frame"_s, 1000 * secondsOf([&] {
                                        view.setPlot(plot);
                                        view.repaint();
                                    }),
           u"ms"_s);
    recordFrames(name + u"pan with 90 % in view"_s, view,
                 [&](int frame) { view.setXRange({count * frame / 1000, count * (0.9 + frame / 1000.0)}); });
    recordFrames(name + u"zoom from all to 20 shots"_s, view, [&](int frame) {
        const double half = count / 2 * std::pow(20 / count, frame / 99.0);
        view.setXRange({count / 2 - half, count / 2 + half});
    });
    view.resetZoom();
    recordFrames(name + u"hover"_s, view, [&](int frame) { QTest::mouseMove(&view, {100 + 9 * frame, 200}); });
    view.setFollowWindow(500);
    recordFrames(name + u"live, following"_s, view, [&](int) {
        for (Layer &layer : plot.layers) {
            if (auto *line = std::get_if<Line>(&layer))
                line->y.append(84.9);
        }
        view.setPlot(plot);
    });
}

void timeReport(Index rows, const QTemporaryDir &folder)
{
    Document document;
    const auto study = std::make_shared<SampleStudy>(u"Line 3"_s);
    study->rows = rows;
    document.addStudy(study, {});
    const StallWatch stalls;
    ReportDialog dialog(document);
    dialog.show();
    QSignalSpy exported(&dialog, &ReportDialog::exported);
    for (const QString &format : {u"pdf"_s, u"html"_s, u"xlsx"_s}) {
        const double seconds = secondsOf([&] {
            dialog.exportTo(folder.filePath(u"report."_s + format));
            if (!exported.wait(600000))
                throw Error(u"The report was not exported."_s);
        });
        record(u"Report on %1 rows as %2"_s.arg(rows).arg(format), seconds, u"s"_s);
    }
    record(u"Report on %1 rows: longest stall"_s.arg(rows), stalls.longestMilliseconds(), u"ms"_s);
}

} // namespace

void runBenchmark(const QTemporaryDir &folder)
{
    timeChart(8300);
    timeChart(1000000);
    timeReport(100000, folder);
    if (wantsLargeInputs()) {
        timeChart(10000000);
        timeReport(1000000, folder);
    }
}

} // namespace plumbline::test
