#include "models/studies/dimension/example.h"
#include "models/studies/dimension/sizefit.h"
#include "tests/dimension/tables.h"
#include "tests/support/gui/driver.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/heatgridview.h"
#include "widgets/common/banner.h"
#include "widgets/import/tableview.h"
#include "widgets/report/reportdialog.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace plumbline;
using namespace plumbline::test;

namespace {

void acceptPreview()
{
    onNextDialog([](QDialog &dialog) {
        click(dialog, u"Import"_s);
        QVERIFY(QTest::qWaitFor([&] { return !dialog.isVisible(); }));
    });
}

} // namespace

class TestDimensionWindow : public QObject {
    Q_OBJECT

    Driver m_driver;

    MainWindow &window() { return m_driver.window(); }
    const DimensionStudy &study() { return m_driver.study<DimensionStudy>(); }
    QString save(const QString &name, const Table &table) { return writeFile(m_driver.path(name), csv(table)); }
    void press(const QString &button)
    {
        click(window(), button);
        m_driver.waitForJobs();
    }

private slots:
    /// Only an active window moves the focus on, which is what ends the editing of a field.
    void init() { m_driver.press(Qt::Key_Shift); }

    void importsFourKindsOfFileAtOnce()
    {
        const dimension::Simulation files = dimension::simulateMoulding(240, 1);
        m_driver.document().addStudy(std::make_shared<DimensionStudy>(), u"Add"_s);
        writeCurveFiles(files.curves, m_driver.path(u"traces"_s));
        onNextDialog([](QDialog &dialog) {
            choose(dialog, u"log.csv"_s, u"Settings"_s);
            click(dialog, u"OK"_s);
        });
        for (int file = 0; file < 4; ++file)
            acceptPreview();
        m_driver.drop({save(u"sizes.csv"_s, files.sizes), save(u"log.csv"_s, files.settings),
                       m_driver.path(u"traces"_s), save(u"machine.csv"_s, files.machine)});
        QCOMPARE(m_driver.message(), QString());
        QCOMPARE(study().data().curves().count(), 240);
        QCOMPARE(study().data().settings().count(), 10);
        QCOMPARE(study().options().sizes.size(), 2U);
        m_driver.screenshot(u"dimension-imported"_s);
    }

    void choosesASizeAndFits()
    {
        auto &sizes = find<QListWidget>(window(), u"Columns that are sizes"_s);
        sizes.setCurrentRow(1);
        QTest::keyClick(&sizes, Qt::Key_Space);
        QTRY_COMPARE(study().options().sizes.size(), 1U);
        type(window(), u"Lower limit"_s, u"short"_s);
        VERIFY_CONTAINS(m_driver.message(), u"not a number");
        type(window(), u"Lower limit"_s, u"299,9"_s);
        type(window(), u"Upper limit"_s, u"300.1"_s);
        QVERIFY(study().tolerance(u"Length"_s) == (Tolerance{299.9, 300.1}));
        sizes.setCurrentRow(0);
        for (const std::size_t ticked : {0U, 1U}) {
            QTest::keyClick(&sizes, Qt::Key_Space);
            QTRY_COMPARE(study().options().sizes.size(), ticked);
        }
        QVERIFY(study().tolerance(u"Length"_s) == (Tolerance{299.9, 300.1}));
        press(u"Fit"_s);
        VERIFY_CONTAINS(find<Banner>(window(), u"Verdict"_s).text(), u"Predicted to be scrap");
        QCOMPARE(find<TableView>(window(), u"Table of shots"_s).table().rowCount(), 240);
        m_driver.screenshot(u"dimension-parts"_s);
    }

    void clickingAShotShowsWhy()
    {
        auto &chart = find<ChartView>(window(), u"Sizes by shot"_s);
        const Series<double> predicted = study().results().at(0).predicted;
        const double *lowest = std::min_element(predicted.begin(), predicted.end());
        const Index id = 1001 + (lowest - predicted.begin());
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(double(id), *lowest));
        VERIFY_CONTAINS(find<QLabel>(window(), u"The chosen shot in words"_s).text(), QString::number(id));
        QVERIFY(!find<ChartView>(window(), u"What pushed the size"_s).plot().y.categories.isEmpty());
        choose(window(), u"Sensor"_s, u"Injection"_s);
        QCOMPARE(find<ChartView>(window(), u"Curve of the shot"_s).plot().y.title, u"Injection pressure");
        press(u"Next scrap"_s);
        QVERIFY(!find<QLabel>(window(), u"The chosen shot in words"_s).text().contains(QString::number(id)));
        m_driver.screenshot(u"dimension-shot"_s);
    }

    void aTypedMeasurementUpdatesTheModel()
    {
        const double before = study().results().at(0).predicted[239];
        type(window(), u"Shot"_s, u"1237"_s);
        type(window(), u"Measured"_s, QString::number(study().results().at(0).predicted[236] + 0.04, 'f', 3));
        press(u"Record"_s);
        QVERIFY(study().results().at(0).predicted[239] > before + 0.001);
        QVERIFY(!study().isStale());
        auto &field = find<QLineEdit>(window(), u"Measured"_s);
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(study().results().at(0).predicted[239], before);
    }

    void everyTabShowsItsResults()
    {
        press(u"Accuracy"_s);
        VERIFY_CONTAINS(find<Banner>(window(), u"Accuracy in words"_s).text(), u"on 40 later, unseen shots");
        m_driver.screenshot(u"dimension-accuracy"_s);
        press(u"Capability"_s);
        QVERIFY(find<TableView>(window(), u"Capability indices"_s).table().columns[1].values[3] > 0);
        m_driver.screenshot(u"dimension-capability"_s);
        press(u"Drivers"_s);
        press(u"Try without each sensor"_s);
        QCOMPARE(find<TableView>(window(), u"Importance by sensor"_s).table().columnCount(), 3);
        m_driver.screenshot(u"dimension-drivers"_s);
        press(u"Correlations"_s);
        QCOMPARE(find<HeatGridView>(window(), u"Spearman matrix"_s).grid().rowNames.size(), 11);
        m_driver.screenshot(u"dimension-correlations"_s);
        press(u"Compare"_s);
        press(u"Compare models"_s);
        QCOMPARE(find<TableView>(window(), u"Comparison"_s).table().rowCount(), 16);
        m_driver.screenshot(u"dimension-compare"_s);
        press(u"Data"_s);
        QCOMPARE(find<TableView>(window(), u"Table of machine values"_s).table().columnCount(), 7);
        m_driver.screenshot(u"dimension-data"_s);
    }

    void settingsMoveTheSizes()
    {
        press(u"What if"_s);
        const auto shown = [&](int column) {
            return find<TableView>(window(), u"Sizes at these settings"_s).table().columns[column].values[0];
        };
        type(window(), u"Holding pressure"_s, u"540"_s);
        const double loose = shown(1), risk = shown(4);
        QTest::keyClick(&find(window(), u"Slider of Holding pressure"_s), Qt::Key_End);
        QVERIFY(shown(1) > loose + 0.05);
        press(u"Suggest settings"_s);
        QVERIFY(shown(4) < risk);
        m_driver.screenshot(u"dimension-whatif"_s);
    }

    void thePublishedMethodSurvivesReopeningAndReports()
    {
        press(u"Model"_s);
        choose(window(), u"Method"_s, u"Published"_s);
        QVERIFY(study().isStale());
        press(u"Update"_s);
        QVERIFY(study().results().at(0).fit->model.published());
        const std::vector<double> predicted = study().results().at(0).predicted.toVector();
        m_driver.document().save(m_driver.path(u"p.plumb"_s));
        m_driver.waitForJobs();
        m_driver.restart();
        m_driver.drop({m_driver.path(u"p.plumb"_s)});
        QCOMPARE(study().results().at(0).predicted.toVector(), predicted);

        ReportDialog dialog(m_driver.document(), &window());
        QSignalSpy exported(&dialog, &ReportDialog::exported);
        dialog.exportTo(m_driver.path(u"report.html"_s));
        QVERIFY(exported.wait(20'000));
        QVERIFY(readFile(m_driver.path(u"report.html"_s)).contains("BLS on"));
    }

    void aFirstFileIsKnownByItsRows()
    {
        m_driver.restart();
        m_driver.document().addStudy(std::make_shared<DimensionStudy>(), u"Add"_s);
        onNextDialog([](QDialog &dialog) {
            const auto &columns = find<QTreeWidget>(dialog, u"Columns"_s);
            QTRY_VERIFY(columns.topLevelItemCount() > 0);
            const QString role = columns.topLevelItem(0)->text(2);
            click(dialog, u"Import"_s);
            QCOMPARE(role, u"Id");
        });
        onNextDialog([](QDialog &dialog) { click(dialog, u"OK"_s); });
        m_driver.drop({save(u"export.csv"_s, dimension::simulateMoulding(30, 1).curves)});
        QCOMPARE(study().data().count(), 30);
    }

    void impossibleMeasurementsAreLeftOutTogether()
    {
        const auto weighed = std::make_shared<DimensionStudy>();
        weighed->import(
            {.shots = changed(plainShots(200), u"size"_s, [](Index row, double y) { return row % 50 == 7 ? 0 : y; })},
            {});
        weighed->setOptions({.sizes = {{u"size"_s, {199.7, 200.3}}}});
        weighed->fit({});
        m_driver.document().reset({{weighed}});
        m_driver.waitForJobs();
        m_driver.screenshot(u"dimension-to-be-checked"_s);
        onNextDialog([](QDialog &dialog) {
            type(dialog, u"Reason"_s, u"The scale was empty"_s);
            if (dialog.findChildren<QLineEdit *>().size() > 1)
                type(dialog, u"Your name"_s, u"Inspector"_s);
            click(dialog, u"OK"_s);
        });
        press(u"Leave out all to be checked…"_s);
        QCOMPARE(study().options().sizes[0].excluded, (std::vector<double>{8, 58, 108, 158}));
        QCOMPARE(study().counts().measuredScrap + study().counts().toBeChecked, 0);
    }
};

QTEST_MAIN(TestDimensionWindow)
#include "tst_dimensionwindow.moc"
