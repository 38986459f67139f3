#include "models/live/livehub.h"
#include "models/project/projectfile.h"
#include "models/studies/catalogue/catalogue.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "tests/ledger/lines.h"
#include "tests/live/support/collector.h"
#include "tests/support/gui/driver.h"
#include "widgets/common/banner.h"
#include "widgets/import/tableview.h"
#include "widgets/report/reportdialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QSignalSpy>
#include <QWindow>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// Without a window manager, a closed menu or dialog would keep it.
void regainKeyboard(MainWindow &window)
{
    window.windowHandle()->requestActivate();
    QTRY_COMPARE(QGuiApplication::focusWindow(), window.windowHandle());
}

void pickFromMenuBar(MainWindow &window, const QString &entry)
{
    for (QMenu *menu : window.menuBar()->findChildren<QMenu *>()) {
        for (QAction *action : menu->actions()) {
            if (action->text().remove(u'&') == entry) {
                menu->popup({});
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return regainKeyboard(window);
            }
        }
    }
    throw Error(u"There is no menu entry "_s + entry);
}

/// Fills in every field of the next dialog, which must have just these.
void answer(const QList<std::pair<QString, QString>> &fields)
{
    onNextDialog([fields](QDialog &dialog) {
        const qsizetype count = dialog.findChildren<QLineEdit *>().size();
        for (const auto &[name, text] : fields)
            type(dialog, name, text);
        click(dialog, u"OK"_s);
        QCOMPARE(count, fields.size());
    });
}

QString reportOf(Driver &driver)
{
    onNextDialog([&](QDialog &dialog) {
        auto &report = dynamic_cast<ReportDialog &>(dialog);
        QSignalSpy exported(&report, &ReportDialog::exported);
        report.exportTo(driver.path(u"lot.html"_s));
        QVERIFY2(exported.wait(30000), qPrintable(find<Banner>(dialog).text()));
        dialog.reject();
    });
    driver.press(QKeySequence::Print);
    driver.waitForJobs();
    regainKeyboard(driver.window());
    return QString::fromUtf8(readFile(driver.path(u"lot.html"_s)));
}

void acknowledgeFirstAlarm(Driver &driver)
{
    auto &list = find<TableView>(driver.window(), u"Alarm list"_s);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(0, 0)).center());
    click(driver.window(), u"Acknowledge…"_s);
    driver.waitForJobs();
}

} // namespace

class TestLedgerWindow : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsReportedChangedAndJudgedAgain()
    {
        Driver driver;
        pickFromMenuBar(driver.window(), u"Open the simulated example"_s);
        driver.waitForJobs();
        VERIFY_CONTAINS(reportOf(driver), u"Cold slug in the nozzle");
        const auto sizes = [&]() -> const DimensionStudy & { return driver.study<DimensionStudy>(); };
        for (const StudyPointer &study : driver.document().project().studies)
            QVERIFY2(study->issuedCount() > 0, qPrintable(study->name + driver.message()));
        const Index scrap = sizes().counts().measuredScrap;
        type(driver.window(), u"Lower limit"_s, u"299.5"_s);
        driver.waitForJobs();
        QVERIFY(sizes().tolerance(u"Length"_s).low == 299.5);
        QCOMPARE(sizes().counts().measuredScrap, scrap);
        VERIFY_CONTAINS(find<Banner>(driver.window(), u"Issued verdicts"_s).text(), u"720");
        driver.screenshot(u"ledger-standing"_s);

        answer({{u"Reason"_s, u"Drawing <b>C</b>"_s}, {u"Your name"_s, u"Inspector"_s}});
        pickFile(driver.path(u"line.plumb"_s));
        driver.press(QKeySequence::Save);
        driver.waitForJobs();
        answer({{u"Reason"_s, u"Customer agreed"_s}});
        click(driver.window(), u"Judge again…"_s);
        driver.waitForJobs();
        QVERIFY(sizes().counts().measuredScrap < scrap && sizes().standingCount() == 0);
        const QString html = reportOf(driver);
        for (const QString &text :
             {u"now 299.5 to 300.15"_s, u"Drawing &lt;b&gt;C"_s, u"Customer agreed"_s, u"Inspector"_s})
            VERIFY_CONTAINS(html, text);

        driver.press(QKeySequence::Undo);
        QCOMPARE(sizes().standingCount(), 0);
        QVERIFY(driver.document().isModified());

        QStringList newest;
        onNextDialog([&](QDialog &dialog) {
            const Table &trail = find<TableView>(dialog, u"Trail"_s).table();
            newest = {trail.column(u"Kind"_s).text(0), trail.column(u"Why"_s).text(1)};
            dialog.reject();
        });
        pickFromMenuBar(driver.window(), u"Trail…"_s);
        QCOMPARE(newest, QStringList({u"Report"_s, u"Customer agreed"_s}));
    }

    void theWindowFollowsWatchAndAcknowledgesItsAlarms()
    {
        Driver driver;
        const QString project = saveChartProject(driver.path(u"line.plumb"_s)),
                      log = writeFile(driver.path(u"log.csv"_s), csvOf(processRows(0, 5), true));
        driver.drop({project});
        const auto chart = [&]() -> const ControlStudy & { return driver.study<ControlStudy>(); };
        QProcess watch;
        watch.start(programPath(), {u"watch"_s, project, u"--source"_s, u"file:"_s + log});
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>(driver.window(), u"Connection"_s).text().contains(u"Watched elsewhere"),
                                 30'000);
        QTRY_COMPARE(chart().itemCount(), baselineRows + 5);
        appendToFile(log, csvOf(processRows(5, 40, 5), false));
        QTRY_COMPARE(driver.window().liveHub().status(chart().id).alarmCount, 1);
        QTRY_VERIFY(find<Banner>(driver.window(), u"Verdict"_s).text().contains(u"Alarm from row"));
        driver.screenshot(u"ledger-following"_s);

        answer({{u"Cause"_s, u"Heater"_s}, {u"Action"_s, u"Replaced"_s}, {u"Your name"_s, u"Operator"_s}});
        acknowledgeFirstAlarm(driver);
        QCOMPARE(driver.window().liveHub().status(chart().id).alarmCount, 0);
        VERIFY_CONTAINS(QString::fromUtf8(runProgram({u"trail"_s, project}).output), u"Operator,Acknowledgement");
        driver.press(Qt::Key_F5);
        VERIFY_CONTAINS(driver.message(), u"Another program is watching");

        driver.window().addStudy(burnKind());
        driver.press(QKeySequence::Save);
        driver.waitForJobs();
        QVERIFY(!driver.document().isModified());
        watch.terminate();
        QVERIFY(watch.waitForFinished() && watch.exitCode() == 0);
        QVERIFY(!watch.readAllStandardError().contains("could not be saved"));
        QTRY_VERIFY(!driver.document().isWatchedElsewhere(chart().id));
        driver.document().edit(chart().id, u"Rename"_s, [](Study &study) { study.name = u"Press"_s; });
        driver.press(QKeySequence::Save);
        driver.waitForJobs();
        const Project saved = ProjectFile(project).load({});
        const auto &stored = static_cast<const ControlStudy &>(*saved.studies.at(0));
        QVERIFY(saved.studies.size() == 2 && stored.name == u"Press" && stored.itemCount() == baselineRows + 40 &&
                stored.acknowledgements().size() == 1);
    }

    void saveAsOffersACopyWhileRecording()
    {
        Driver driver;
        const QString project = saveChartProject(driver.path(u"line.plumb"_s)),
                      log = writeFile(driver.path(u"log.csv"_s), csvOf(processRows(0, 5), true));
        driver.drop({project});
        driver.window().liveHub().connectTo(driver.study<ControlStudy>().id, {Address::parse(u"file:"_s + log)});
        QTRY_COMPARE(driver.study<ControlStudy>().itemCount(), baselineRows + 5);
        onNextDialog([](QDialog &dialog) { click(dialog, u"Save a copy"_s); });
        pickFile(driver.path(u"copy.plumb"_s));
        pickFromMenuBar(driver.window(), u"Save as…"_s);
        driver.waitForJobs();
        appendToFile(log, csvOf(processRows(5, 8), false));
        QTRY_COMPARE(driver.study<ControlStudy>().itemCount(), baselineRows + 8);
        QCOMPARE(ProjectFile(project).load({}).studies.at(0)->itemCount(), baselineRows + 8);
        QCOMPARE(ProjectFile(driver.path(u"copy.plumb"_s)).load({}).studies.at(0)->itemCount(), baselineRows + 5);
    }
};

QTEST_MAIN(TestLedgerWindow)
#include "tst_ledgerwindow.moc"
