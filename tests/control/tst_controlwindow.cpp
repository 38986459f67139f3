#include "models/studies/control/controlstudy.h"
#include "tests/control/studies.h"
#include "tests/support/gui/driver.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/common/workspace.h"
#include "widgets/import/tableview.h"
#include "widgets/report/reportdialog.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// x2 has an outlier in row 100, x1 is high from row 401 to row 450, and x0 is low from row 601 on.
Table process()
{
    return tableOf(shifted(shifted(shifted(simulated(1000, 3, 1), 2, 8, 99, 100), 1, 3, 400, 450), 0, -4, 600));
}

void answer(const QList<std::pair<QString, QString>> &fields)
{
    onNextDialog([fields](QDialog &dialog) {
        for (const auto &[name, text] : fields)
            type(dialog, name, text);
        click(dialog, u"OK"_s);
    });
}

void import(Driver &driver, const QString &path)
{
    onNextDialog([](QDialog &dialog) {
        QVERIFY(QTest::qWaitFor([&] { return find<QAbstractButton>(dialog, u"Import"_s).isEnabled(); }));
        click(dialog, u"Import"_s);
    });
    driver.drop({path});
}

void dragOverRows(Driver &driver, double from, double to, const QString &name = u"Control chart"_s)
{
    auto &chart = find<ChartView>(driver.window(), name);
    const double y = (chart.yRange().from + chart.yRange().to) / 2;
    QTest::mousePress(&chart, Qt::LeftButton, {}, chart.positionOf(from, y));
    QTest::mouseMove(&chart, chart.positionOf(to, y));
    QTest::mouseRelease(&chart, Qt::LeftButton, {}, chart.positionOf(to, y));
    driver.waitForJobs();
}

void clickLine(Driver &driver, const QString &list, Index line)
{
    auto &view = find<TableView>(driver.window(), list);
    const QModelIndex cell = view.model()->index(int(line), 0);
    view.scrollTo(cell);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cell).center());
}

void clickOnChart(Driver &driver, Index row)
{
    auto &chart = find<ChartView>(driver.window(), u"Control chart"_s);
    chart.setXRange({double(row - 20), double(row + 20)});
    const double statistic = driver.study<ControlStudy>().history().statistics[row - 1];
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(double(row), statistic));
}

void startStudy(Driver &driver, const Table &rows, Index baselineRows)
{
    auto study = std::make_shared<ControlStudy>();
    study->name = u"Line 4"_s;
    study->setData(rows);
    study->settings.baseline.last = baselineRows;
    study->fit({});
    driver.document().addStudy(study, {});
    driver.window().showStudy(study->id);
}

} // namespace

class TestControlWindow : public QObject {
    Q_OBJECT

private slots:
    void fromImportToReport()
    {
        Driver driver;
        QWidget *window = &driver.window();
        const auto study = [&]() -> const ControlStudy & { return driver.study<ControlStudy>(); };
        driver.window().addStudy(controlKind());
        import(driver, writeFile(driver.path(u"line.csv"_s), csvOf(process())));
        driver.screenshot(u"control-imported"_s);
        dragOverRows(driver, 1, 350, u"Small chart of x1"_s);
        QVERIFY(study().isFitted());
        COMPARE_NEAR(study().settings.baseline.last, 350, 3);

        click(*window, u"Baseline"_s);
        VERIFY_CONTAINS(find<QLabel>(*window, u"Findings"_s).text(), u"about one false alarm in");
        clickLine(driver, u"Outliers"_s, 0);
        driver.screenshot(u"control-baseline"_s);
        answer({{u"Reason"_s, u"Probe was out"_s}, {u"Your name"_s, u"Inspector"_s}});
        click(*find(*window, u"Outliers"_s).parentWidget(), u"Exclude…"_s);
        driver.waitForJobs();
        QVERIFY(study().settings.excludes(100) && !study().isStale());

        click(*window, u"Alarms"_s);
        clickLine(driver, u"Alarm list"_s, study().episodeAt(430).value());
        VERIFY_CONTAINS(find<QLabel>(*window, u"Alarm summary"_s).text(), u"x1 is too high");
        QCOMPARE(find<ChartView>(*window, u"Contributions"_s).plot().y.categories.front(), u"x1");
        QCOMPARE(find<ChartView>(*window, u"Suspect's readings"_s).plot().y.title, u"x1");
        answer({{u"Cause"_s, u"Heater <b>3</b>"_s}, {u"Action"_s, u"Replaced it"_s}});
        click(*window, u"Acknowledge…"_s);
        QTRY_VERIFY(find<QLabel>(*window, u"Alarm summary"_s).text().contains(u"Action: Replaced it"));
        import(driver, driver.path(u"line.csv"_s));
        VERIFY_CONTAINS(driver.message(), u"every row of line.csv already");

        click(*window, u"New stage"_s);
        dragOverRows(driver, 650, 900);
        QCOMPARE(study().stages().size(), 2);
        driver.screenshot(u"control-stages"_s);
        const std::vector<double> statistics = study().history().statistics.slice(300, 1000).toVector();

        pickFile(driver.path(u"line.plumb"_s));
        driver.press(QKeySequence::Save);
        driver.waitForJobs();
        QFile::remove(driver.path(u"line.csv"_s));
        driver.restart();
        driver.drop({driver.path(u"line.plumb"_s)});
        QCOMPARE(study().history().statistics.slice(300, 1000).toVector(), statistics);

        onNextDialog([&](QDialog &dialog) {
            auto &report = dynamic_cast<ReportDialog &>(dialog);
            QSignalSpy exported(&report, &ReportDialog::exported);
            report.exportTo(driver.path(u"line.html"_s));
            QVERIFY(exported.wait(20'000));
            dialog.reject();
        });
        driver.press(QKeySequence::Print);
        const QString html = QString::fromUtf8(readFile(driver.path(u"line.html"_s)));
        for (const QString &text : {u"Heater &lt;b&gt;3"_s, u"Replaced it"_s, u"Probe was out"_s, u"Inspector"_s})
            QVERIFY2(html.contains(text), qPrintable(text));
    }

    void optionsMakeTheChartStaleUntilItIsFitted()
    {
        Driver driver;
        QWidget &window = driver.window();
        const auto study = [&]() -> const ControlStudy & { return driver.study<ControlStudy>(); };
        startStudy(driver, process(), 350);
        choose(window, u"Kind"_s, u"MEWMA"_s);
        click(window, u"Untick all"_s);
        QCOMPARE(study().settings.variables, QStringList());
        click(window, u"Tick all"_s);
        auto &variables = find<QListWidget>(window, u"Variables"_s);
        variables.setCurrentRow(2);
        QTest::keyClick(&variables, Qt::Key_Space);
        click(window, u"Expert"_s);
        type(window, u"Weights"_s, u"0.1, 0.3"_s);
        VERIFY_CONTAINS(find<Banner>(window, u"Stale results"_s).text(), u"Stale");
        driver.screenshot(u"control-stale"_s);
        click(window, u"Fit"_s);
        driver.waitForJobs();
        QVERIFY(!study().isStale());
        QCOMPARE(study().stages()[0].chart().averaging.weights.size(), 2);

        type(window, u"Last row"_s, u"2"_s);
        driver.press(Qt::Key_F5);
        driver.waitForJobs();
        VERIFY_CONTAINS(driver.message(), u"too few rows");
        QCOMPARE(study().stages()[0].chart().baselineSamples, 350);
        driver.document().undoStack().undo();
        QVERIFY(!study().isStale());
    }

    void theOtherPagesShowTheStudy()
    {
        Driver driver;
        QWidget &window = driver.window();
        const std::shared_ptr<ControlStudy> example = ControlStudy::example({});
        driver.document().addStudy(example, {});
        driver.window().showStudy(example->id);
        clickLine(driver, u"Alarm list"_s, example->episodeAt(960).value());
        driver.screenshot(u"control"_s);

        click(window, u"Rows"_s);
        clickOnChart(driver, 700);
        QCOMPARE(find<TableView>(window, u"Row table"_s).selectedRows(), std::vector<Index>{699});

        click(window, u"Two variables"_s);
        driver.waitForJobs();
        QVERIFY(std::get<Line>(find<ChartView>(window, u"Boundary plot"_s).plot().layers.back()).x.size() > 50);
        driver.screenshot(u"control-boundary"_s);

        click(window, u"Run lengths"_s);
        type(window, u"Shifts"_s, u"0, one"_s);
        click(window, u"Simulate"_s);
        VERIFY_CONTAINS(driver.message(), u"“one” in “Shifts”");
        type(window, u"Shifts"_s, u"0, 0.5, 1, 2, 3"_s);
        type(window, u"Runs"_s, u"500"_s);
        click(window, u"Simulate"_s);
        driver.waitForJobs();
        const Table &results = find<TableView>(window, u"Run-length table"_s).table();
        QCOMPARE(results.rowCount(), 7);
        QVERIFY(results.column(u"Default"_s).values[2] < results.column(u"S-MEWMA"_s).values[2] / 2);
        driver.screenshot(u"control-run-lengths"_s);
    }

    void timedRowsAreAskedForFalseAlarmsInTimeAndTakeRules()
    {
        Driver driver;
        QWidget &window = driver.window();
        const auto study = [&]() -> const ControlStudy & { return driver.study<ControlStudy>(); };
        driver.window().addStudy(controlKind());
        import(driver, writeFile(driver.path(u"line.csv"_s), csvOf(timed(process(), 400))));
        QCOMPARE(find<QComboBox>(window, u"False alarms"_s).currentText(), u"One a week");
        choose(window, u"False alarms"_s, u"One a shift"_s);
        onNextDialog([&](QDialog &dialog) {
            type(dialog, u"x1: Upper limit"_s, u"five"_s);
            click(dialog, u"OK"_s);
            VERIFY_CONTAINS(find<Banner>(dialog, u"Error"_s).text(), u"x1: Upper limit");
            type(dialog, u"x1: Upper limit"_s, u"4,5"_s);
            QTest::keyClick(&find<QCheckBox>(dialog, u"x2: May wander"_s), Qt::Key_Space);
            click(dialog, u"OK"_s);
        });
        click(window, u"Limits and rules…"_s);
        dragOverRows(driver, 1, 350, u"Small chart of x0"_s);
        QCOMPARE(study().stages().at(0).chart().options.arl0, 8 * 720);
        QCOMPARE(study().stages().at(0).chart().follows[2], 1);
        QVERIFY(alarmsOf(study()).contains(u"x1 above_limit"));
        driver.screenshot(u"control-rules"_s);
    }

    void anAlarmIsFollowedInAllVariablesAndSeveralAreAcknowledged()
    {
        Driver driver;
        QWidget &window = driver.window();
        const auto study = [&]() -> const ControlStudy & { return driver.study<ControlStudy>(); };
        startStudy(driver, process(), 350);
        choose(window, u"Show"_s, u"All variables"_s);
        clickLine(driver, u"Alarm list"_s, study().episodeAt(430).value());
        const Range seen = find<ChartView>(window, u"Small chart of x2"_s).xRange();
        QVERIFY(seen.from > 300 && seen.from < 400 && seen.to > 450 && seen.to < 550);
        driver.screenshot(u"control-variables"_s);

        QTest::keyClick(&find<TableView>(window, u"Alarm list"_s), Qt::Key_A, Qt::ControlModifier);
        answer({{u"Cause"_s, u"Trial run"_s}, {u"Your name"_s, u"Inspector"_s}});
        click(window, u"Acknowledge…"_s);
        QVERIFY(study().episodeCount() > 1);
        QCOMPARE(std::ssize(study().acknowledgements()), study().episodeCount());
    }

    void olderRowsAreReadBackWhenTheUserLooksThere()
    {
        Driver driver;
        const Table rows = tableOf(shifted(simulated(5000, 2, 1), 1, 8, 1000, 1050));
        const auto study = std::make_shared<ControlStudy>(fitted(rows.slice(0, 300), 300, {.arl0 = 50'000}));
        study->receive({rows.slice(300, 5000)}, {});
        study->keepNewest(500);
        driver.document().addStudy(study, {});
        driver.window().showStudy(study->id);
        driver.screenshot(u"control-older"_s);
        const auto draws = [&](const QString &name, double row) {
            return std::ranges::any_of(find<ChartView>(driver.window(), name).plot().layers, [row](const Layer &layer) {
                return std::holds_alternative<Line>(layer) && std::ranges::contains(std::get<Line>(layer).x, row);
            });
        };
        QVERIFY(!draws(u"Control chart"_s, 2000));
        find<ChartView>(driver.window(), u"Control chart"_s).setXRange({1900, 2100});
        QTRY_VERIFY(draws(u"Control chart"_s, 2000));
        clickLine(driver, u"Alarm list"_s, 0);
        QTRY_VERIFY(draws(u"Suspect's readings"_s, 1020));
    }

    void aStudyThatWasLiveOffersToReconnect()
    {
        Driver driver;
        const auto study = std::make_shared<ControlStudy>(fitted(process().slice(0, 300)));
        driver.document().addStudy(study, {});
        pickFile(driver.path(u"line.plumb"_s));
        driver.press(QKeySequence::Save);
        driver.waitForJobs();
        onNextDialog([&](QDialog &dialog) {
            type(dialog, u"File"_s, writeFile(driver.path(u"log.csv"_s), csvOf(process().slice(300, 310))));
            click(dialog, u"Connect"_s);
        });
        click(driver.window(), u"Connect…"_s);
        QTRY_COMPARE(driver.study<ControlStudy>().itemCount(), 310);
        driver.waitForJobs();
        driver.restart();
        writeFile(driver.path(u"log.csv"_s), csvOf(process().slice(300, 320)));
        driver.drop({driver.path(u"line.plumb"_s)});
        VERIFY_CONTAINS(
            find<QListWidget>(driver.window(), u"Studies"_s).item(0)->data(Qt::AccessibleDescriptionRole).toString(),
            u"Not connected");
        const auto &offer = find<Banner>(driver.window(), u"Offer to reconnect"_s);
        VERIFY_CONTAINS(offer.text(), u"log.csv");
        driver.screenshot(u"control-reconnect"_s);
        onNextDialog([](QDialog &dialog) { click(dialog, u"Connect"_s); });
        click(driver.window(), u"Reconnect…"_s);
        QTRY_COMPARE(driver.study<ControlStudy>().itemCount(), 320);
        QVERIFY(offer.isHidden());
    }

    void thePairOpensOnTheSuspects()
    {
        Driver driver;
        startStudy(driver, tableOf(shifted(simulated(400, 5, 1), 3, 5, 350)), 300);
        click(driver.window(), u"Two variables"_s);
        QTRY_COMPARE(find<ChartView>(driver.window(), u"Boundary plot"_s).plot().x.title, u"x3");
    }

    void anAlarmOpensTheShotBehindIt()
    {
        Driver driver;
        Table shots = process();
        shots.columns.insert(shots.columns.begin(),
                             {.name = u"shot"_s, .values = numbersFrom(5001, 1000), .role = ColumnRole::Id});
        startStudy(driver, shots, 350);
        const QUuid source = QUuid::createUuid();
        driver.document().edit(driver.study<ControlStudy>().id, {},
                               [&](Study &study) { study.connection.link = Link{source}; });
        Workspace *workspace = driver.window().currentWorkspace();
        workspace->disconnect(&driver.window());
        QSignalSpy revealed(workspace, &Workspace::revealRequested);
        const ControlStudy &study = driver.study<ControlStudy>();
        const Index row = study.episode(study.episodeAt(430).value()).first;
        clickOnChart(driver, row);
        QCOMPARE(revealed, (QList<QVariantList>{{source, QString::number(5000 + row)}}));
    }
};

QTEST_MAIN(TestControlWindow)
#include "tst_controlwindow.moc"
