#include "models/project/projectfile.h"
#include "models/studies/control/controlstudy.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "tests/selection/week.h"
#include "tests/support/gui/driver.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/import/tableview.h"
#include "widgets/report/reportdialog.h"

#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>

using namespace plumbline;
using namespace plumbline::test;

namespace {

void pick(Driver &driver, const QString &button, const QString &entry)
{
    QMenu *menu = find<QPushButton>(driver.window(), button).menu();
    menu->popup({});
    const QList<QAction *> actions = menu->actions();
    const auto action = std::ranges::find(actions, entry, &QAction::text);
    if (action == actions.end())
        throw Error(u"There is no entry "_s + entry);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    driver.waitForJobs();
}

void answer(const QList<std::pair<QString, QString>> &fields)
{
    onNextDialog([fields](QDialog &dialog) {
        for (const auto &[name, text] : fields)
            type(dialog, name, text);
        click(dialog, u"OK"_s);
    });
}

QString textOfPdf(const QString &path)
{
    QProcess program;
    program.start(u"pdftotext"_s, {path, u"-"_s});
    program.waitForFinished();
    return QString::fromUtf8(program.readAllStandardOutput());
}

QString verdictIn(Driver &driver)
{
    return find<Banner>(driver.window(), u"Verdict"_s).text();
}

} // namespace

class TestSelectionWindow : public QObject {
    Q_OBJECT

    static void openWeek(Driver &driver)
    {
        const auto study = std::make_shared<DimensionStudy>();
        study->name = u"Lid"_s;
        study->import({.shots = weekOfShots(), .sizes = sizesOf(weekOfParts())}, {});
        study->setOptions({.sizes = {{u"Length"_s, {49.93, 50.07}}}});
        study->fit({});
        ProjectFile(driver.path(u"week.plumb"_s)).save({{study}}, {});
        driver.drop({driver.path(u"week.plumb"_s)});
    }

private slots:
    void oneCavityOnOneNightGoesToAPdf()
    {
        Driver driver;
        openWeek(driver);
        driver.screenshot(u"selection-all"_s);
        answer({{u"From"_s, u"Tuesday"_s}});
        answer({{u"From"_s, u"8.12.2026 22:00"_s}, {u"Until"_s, u"2026-12-09 06:00"_s}});
        pick(driver, u"Period"_s, u"From and until…"_s);
        pick(driver, u"Group by"_s, u"Cavity"_s);
        VERIFY_CONTAINS(find<Banner>(driver.window(), u"Comparison in words"_s).text(), u"Cavity 3 differs most");
        driver.screenshot(u"selection-groups"_s);
        pick(driver, u"Group by"_s, u"No groups"_s);
        pick(driver, u"Select: Cavity"_s, u"3"_s);
        QCOMPARE(find<TableView>(driver.window(), u"Table of shots"_s).table().rowCount(), 16);
        driver.screenshot(u"selection-night"_s);
        answer({{u"Name"_s, u"Complaint"_s}});
        pick(driver, u"Saved"_s, u"Save this selection…"_s);

        onNextDialog([&](QDialog &dialog) {
            QSignalSpy exported(&dynamic_cast<ReportDialog &>(dialog), &ReportDialog::exported);
            dynamic_cast<ReportDialog &>(dialog).exportTo(driver.path(u"night.pdf"_s));
            QVERIFY(exported.wait(30'000));
            dialog.reject();
        });
        click(driver.window(), u"Report…"_s);
        const QString firstPage = textOfPdf(driver.path(u"night.pdf"_s)).section(u'\f', 0, 0).simplified();
        VERIFY_CONTAINS(firstPage,
                        u"Selected: Cavity 3; From 2026-12-08 22:00 until 2026-12-09 06:00. Parts: 16 of 1344.");
        VERIFY_CONTAINS(firstPage, u"Measured as scrap: 16");
        QVERIFY(driver.study<DimensionStudy>().issuedCount() < 64);

        click(driver.window(), u"Show all"_s);
        QCOMPARE(find<TableView>(driver.window(), u"Table of shots"_s).table().rowCount(), 1344);
        pick(driver, u"Saved"_s, u"Complaint"_s);
        pick(driver, u"Select: Lot"_s, u"L75"_s);
        VERIFY_CONTAINS(verdictIn(driver), u"Nothing in “Lid” matches the selection");
    }

    void aLotInTheHeadingSelectsItself()
    {
        Driver driver;
        openWeek(driver);
        const auto firstPage = [&](const std::function<void(QDialog &)> &prepare) {
            onNextDialog([&](QDialog &dialog) {
                prepare(dialog);
                QSignalSpy exported(&dynamic_cast<ReportDialog &>(dialog), &ReportDialog::exported);
                dynamic_cast<ReportDialog &>(dialog).exportTo(driver.path(u"lot.pdf"_s));
                QVERIFY(exported.wait(30'000));
                dialog.reject();
            });
            click(driver.window(), u"Report…"_s);
            driver.waitForJobs();
            return textOfPdf(driver.path(u"lot.pdf"_s)).section(u'\f', 0, 0).simplified();
        };
        VERIFY_CONTAINS(firstPage([](QDialog &dialog) { type(dialog, u"Lot"_s, u"L72"_s); }),
                        u"Selected: Lot L72. Parts: 192");
        pick(driver, u"Select: Lot"_s, u"L73"_s);
        const QString page = firstPage([](QDialog &) {});
        QVERIFY(page.contains(u"Selected: Lot L73") && !page.contains(u"L72"));
    }

    void manyColumnsOfContextGetARowOfTheirOwn()
    {
        Driver driver;
        Table parts = weekOfParts();
        for (const QString &name : {u"Machine"_s, u"Operator"_s, u"Shift"_s, u"Product"_s})
            parts.columns.push_back({name, std::vector(parts.rowCount(), 1.0)});
        const auto study = std::make_shared<DimensionStudy>();
        study->import({.shots = parts}, {});
        study->setOptions({.sizes = {{u"Length"_s, {49.93, 50.07}}}});
        driver.document().addStudy(study, u"Add"_s);
        driver.waitForJobs();
        click(driver.window(), u"Row order"_s);
        driver.screenshot(u"selection-many"_s);
        for (const QString &name : {u"Select: Lot"_s, u"Select: Operator"_s, u"Period"_s}) {
            const QPushButton &button = find<QPushButton>(driver.window(), name);
            QTRY_VERIFY(button.width() >= button.sizeHint().width());
        }
    }

    void recordIsAboutThePartThatWasClicked()
    {
        Driver driver;
        openWeek(driver);
        const Series<double> before = driver.study<DimensionStudy>().data().measured(u"Length"_s);
        constexpr Index part = 4 * 88 + 2;
        auto &chart = find<ChartView>(driver.window(), u"Sizes by shot"_s);
        QCOMPARE(chart.plot().x.scale, Scale::Time);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(part + 1, before[part]));
        QCOMPARE(find<QLineEdit>(driver.window(), u"Shot"_s).text(), u"5089"_s);
        type(driver.window(), u"Measured"_s, u"49.5"_s);
        click(driver.window(), u"Record"_s);
        driver.waitForJobs();
        QCOMPARE(driver.study<DimensionStudy>().data().measured(u"Length"_s).slice(part, part + 2).toVector(),
                 (std::vector{49.5, before[part + 1]}));
        click(driver.window(), u"Row order"_s);
        QCOMPARE(chart.plot().x.scale, Scale::Whole);
    }

    void beforeAndAfterIsOnePage()
    {
        Driver driver;
        openWeek(driver);
        pick(driver, u"Select: Cavity"_s, u"3"_s);
        answer({{u"Change"_s, u"Insert <b>polished"_s}, {u"Time"_s, u"2026-12-09 06:00"_s}});
        pick(driver, u"Group by"_s, u"Mark a change…"_s);
        driver.screenshot(u"selection-change"_s);
        pickFile(driver.path(u"8d.pdf"_s));
        click(driver.window(), u"Export this page…"_s);
        driver.waitForJobs();
        const QString text = textOfPdf(driver.path(u"8d.pdf"_s));
        QCOMPARE(text.count(u'\f'), 1);
        for (const QString &part :
             {u"Insert <b>polished"_s, u"Selected: Cavity 3"_s, u"Scrap (%) fell from 16.7 to 0.0"_s, u"Ppk"_s})
            VERIFY_CONTAINS(text.simplified(), part);
    }

    void aSelectionHidesNoOpenAlarm()
    {
        Driver driver;
        const auto chart = std::make_shared<control::ControlStudy>();
        chart->import(changed(weekOfShots(), u"Hold"_s, [](Index row, double hold) { return hold + 60 * (row > 320); }),
                      {});
        chart->setBaseline({1, 4 * shotsADay});
        chart->fit({});
        driver.document().addStudy(chart, u"Add"_s);
        driver.waitForJobs();
        driver.screenshot(u"selection-control"_s);
        answer({{u"Shifts begin at"_s, u"6:00, 18:00"_s}});
        pick(driver, u"Period"_s, u"Set the shifts…"_s);
        pick(driver, u"Select: Shift"_s, u"18:00-06:00"_s);
        pick(driver, u"Select: Lot"_s, u"L74"_s);
        VERIFY_CONTAINS(verdictIn(driver), u"the process is in alarm now");
        click(driver.window(), u"Rows"_s);
        QCOMPARE(find<TableView>(driver.window(), u"Row table"_s).table().rowCount(), shotsADay / 2);
    }
};

QTEST_MAIN(TestSelectionWindow)
#include "tst_selectionwindow.moc"
