#include "tests/burn/samples.h"
#include "tests/support/gui/driver.h"
#include "widgets/burn/imagecanvas.h"
#include "widgets/burn/thumbnailgrid.h"
#include "widgets/charts/heatgridview.h"
#include "widgets/common/banner.h"
#include "widgets/common/theme.h"
#include "widgets/report/reportdialog.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

using namespace plumbline;
using namespace plumbline::burn;
using namespace plumbline::test;

namespace {

void trigger(Driver &driver, const QString &button, int action, const QString &path)
{
    pickFile(path);
    if (button == u"Classify")
        onNextDialog([](QDialog &lot) { click(lot, u"OK"_s); });
    auto &opener = find<QPushButton>(driver.window(), button);
    opener.setFocus();
    opener.menu()->actions().at(action)->trigger();
    driver.waitForJobs();
}

void drag(ImageCanvas &canvas, QPointF from, QPointF to)
{
    const QRectF photo = canvas.photoRect();
    const auto at = [&](QPointF share) {
        return (photo.topLeft() + QPointF(share.x() * photo.width(), share.y() * photo.height())).toPoint();
    };
    QTest::mousePress(&canvas, Qt::LeftButton, {}, at(from));
    QTest::mouseMove(&canvas, at(to));
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, at(to));
}

void train(Driver &driver)
{
    click(driver.window(), u"Train"_s);
    driver.waitForJobs();
}

void exportPdf(Driver &driver, const QString &name)
{
    const QString path = qEnvironmentVariable("PLUMBLINE_SCREENSHOTS", driver.path({})) + u'/' + name;
    QFile::remove(path);
    ReportDialog dialog(driver.document(), &driver.window());
    dialog.exportTo(path);
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
    QVERIFY(readFile(path).startsWith("%PDF"));
}

} // namespace

class BurnWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void goesFromImportToReport()
    {
        Driver driver;
        QWidget &window = driver.window();
        writeFile(driver.path(u"train/spot/cut.jpg"_s), "\xFF\xD8");
        driver.drop({writeParts(driver.path(u"train"_s), 8, 0)});
        VERIFY_CONTAINS(find<Banner>(window, u"Files passed over"_s).text(), u"cut.jpg");
        click(window, u"Dismiss"_s);
        auto &grid = find<ThumbnailGrid>(window);
        const QAbstractItemModelTester tester(grid.model());
        train(driver);
        QCOMPARE(driver.message(), QString());

        click(window, u"Validation"_s);
        auto &matrix = find<HeatGridView>(window, u"Confusion matrix"_s);
        QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.cellRect(3, 3).center());
        QVERIFY(grid.isVisible());
        QCOMPARE(grid.model()->rowCount(), int(matrix.grid().values.back()));
        QCOMPARE(grid.current()->label, u"full");

        click(window, u"Inspection record"_s);
        type(window, u"Inspector"_s, u"<b>QC</b>"_s);
        type(window, u"Scale"_s, u"0.1"_s);
        onNextDialog([](QDialog &dialog) {
            type(dialog, u"Lot"_s, u"77"_s);
            click(dialog, u"OK"_s);
        });
        driver.drop({writeParts(driver.path(u"new"_s), 2, 1000)});
        QCOMPARE(grid.current()->tags.lot, u"77");
        QCOMPARE(grid.current()->file, u"full/1.jpg");
        QVERIFY(!find<ImageCanvas>(window).scene().overlay->outlines.empty());
        VERIFY_CONTAINS(find<QLabel>(window, u"Result"_s).text(), u"mm²");
        driver.press(Qt::Key_3);
        driver.press(Qt::Key_Return);
        choose(window, u"Show"_s, u"Reviewed"_s);
        QCOMPARE(grid.model()->rowCount(), 2);
        click(window, u"Previous image"_s);
        VERIFY_CONTAINS(find<QLabel>(window, u"Result"_s).text(), u"<b>QC</b> changed full to line");
        QVERIFY(find<Banner>(window, u"Stale results"_s).isVisible());

        trigger(driver, u"Export"_s, 0, driver.path(u"results.csv"_s));
        QCOMPARE(readFile(driver.path(u"results.csv"_s)).count('\n'), 3);
        QDir().mkpath(driver.path(u"overlays"_s));
        trigger(driver, u"Export"_s, 1, driver.path(u"overlays"_s));
        QCOMPARE(QImage(driver.path(u"overlays/full/2.png"_s)).size(), QSize(128, 96));
        exportPdf(driver, u"burns-simulated.pdf"_s);
    }

    void teachesByKeysAndBrush()
    {
        Driver driver;
        QWidget &window = driver.window();
        driver.drop({writeParts(driver.path(u"all"_s), 5, 0, 2) + u"/spot"_s});
        auto &grid = find<ThumbnailGrid>(window);
        const auto entry = [&](int number) { return driver.study<BurnStudy>().album().find(number); };
        train(driver);
        VERIFY_CONTAINS(driver.message(), u"No image has a label");

        click(window, u"Suggest images to label"_s);
        driver.waitForJobs();
        driver.press(QKeySequence::SelectAll);
        driver.press(Qt::Key_2);
        QCOMPARE(entry(4)->label, u"spot");
        driver.press(QKeySequence::Undo);
        QCOMPARE(entry(4)->label, QString());
        driver.press(Qt::CTRL | Qt::Key_Y);

        const int number = int(grid.current()->number);
        auto &canvas = find<ImageCanvas>(window);
        choose(window, u"Tool"_s, u"Paint burn"_s);
        driver.waitForJobs();
        drag(canvas, {0.6, 0.25}, {0.9, 0.25});
        const QImage mask = QImage::fromData(entry(number)->mask);
        QVERIFY(qGray(mask.pixel(96, 24)) > 0 && qGray(mask.pixel(32, 72)) == 0);
        choose(window, u"Tool"_s, u"Oval region"_s);
        drag(canvas, {0.1, 0.1}, {0.95, 0.9});
        COMPARE_NEAR(driver.study<BurnStudy>().options().region.width, 0.85, 0.01);
        const double width = canvas.photoRect().width();
        click(window, u"Zoom in"_s);
        COMPARE_NEAR(canvas.photoRect().width(), 1.5 * width, 1e-6);

        driver.drop({driver.path(u"all/none"_s)});
        choose(window, u"Show"_s, u"Unlabelled"_s);
        for (int i = 0; i < 5; ++i)
            driver.press(Qt::Key_1);
        QCOMPARE(grid.model()->rowCount(), 0);
        train(driver);
        QCOMPARE(driver.study<BurnStudy>().training()->masks, 1);
    }

    void masksAndRegionsNeedNoMouse()
    {
        Driver driver;
        driver.drop({writeParts(driver.path(u"all"_s), 3, 0, 2)});
        const auto press = [&](std::initializer_list<std::pair<Qt::Key, int>> keys) {
            for (const auto &[key, times] : keys) {
                for (int i = 0; i < times; ++i)
                    driver.press(key);
            }
        };
        const auto first = [&] { return driver.study<BurnStudy>().album().find(0); };
        const QString label = first()->label;
        press({{Qt::Key_T, 1}, {Qt::Key_Space, 1}, {Qt::Key_Up, 40}, {Qt::Key_Escape, 1}});
        QVERIFY(first()->mask.isEmpty());
        press({{Qt::Key_Space, 1}, {Qt::Key_Right, 40}, {Qt::Key_3, 1}, {Qt::Key_Space, 1}});
        const QImage mask = QImage::fromData(first()->mask);
        QVERIFY(qGray(mask.pixel(100, 0)) > 0 && qGray(mask.pixel(30, 0)) == 0 && qGray(mask.pixel(64, 30)) == 0);
        QCOMPARE(first()->label, label);

        press({{Qt::Key_T, 2}, {Qt::Key_Space, 1}, {Qt::Key_Left, 10}, {Qt::Key_Down, 60}, {Qt::Key_Return, 1}});
        const Region region = driver.study<BurnStudy>().options().region;
        COMPARE_NEAR(region.width, 100 / find<ImageCanvas>(driver.window()).photoRect().width(), 1e-6);
        COMPARE_NEAR(region.left + region.width + region.height, 2, 1e-6);
    }

    void thumbnailsAreDrawnInTheBackground()
    {
        const auto study = exampleStudy({});
        JobRunner jobs;
        ThumbnailModel model(jobs, nullptr);
        model.setEntries(study, study->album().entries().toVector());
        const auto picture = [&] { return model.index(1).data(Qt::DecorationRole).value<QPixmap>().toImage(); };
        QVERIFY(picture().isNull());
        QTRY_VERIFY(!picture().isNull());
        const QImage overlaid = picture();
        model.setOverlayShown(false);
        QCOMPARE(picture(), overlaid);
        QTRY_VERIFY(picture() != overlaid);

        ThumbnailGrid grid(jobs);
        grid.setEntries(study, model.entries());
        for (int row = 0; row < model.rowCount(); ++row) {
            const QModelIndex index = grid.model()->index(row, 0);
            const QString caption = index.data(ThumbnailModel::DetailRole).toString();
            QVERIFY2(grid.fontMetrics().horizontalAdvance(caption) <= grid.sizeHintForIndex(index).width() - 12,
                     qPrintable(caption));
        }
    }

    void onlyADeliberateKeySignsForAnImage()
    {
        Driver driver;
        QWidget &window = driver.window();
        driver.drop({writeParts(driver.path(u"train"_s), 3, 0, 2)});
        train(driver);
        onNextDialog([](QDialog &dialog) { click(dialog, u"OK"_s); });
        driver.drop({writeParts(driver.path(u"new"_s), 2, 100, 2)});
        choose(window, u"Show"_s, u"Inspected"_s);
        auto &grid = find<ThumbnailGrid>(window);
        const auto &shown = grid.thumbnails().entries();
        const auto signedFor = [&] {
            return std::count_if(shown.begin(), shown.end(), [](auto &entry) { return entry->decision.has_value(); });
        };
        QCOMPARE(shown.size(), 4U);

        find(window, u"Tool"_s).setFocus();
        driver.press(Qt::Key_Return);
        QCOMPARE(signedFor(), 0);
        find<ImageCanvas>(window).setFocus();
        driver.press(Qt::Key_Return);
        QCOMPARE(signedFor(), 1);
        grid.setFocus();
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_1})
            QTest::simulateEvent(&grid, true, key, {}, {}, true);
        QCOMPARE(signedFor(), 1);
    }

    void anotherFilterStartsAtItsFirstImage()
    {
        Driver driver;
        driver.drop({writeParts(driver.path(u"images"_s), 3, 0, 2)});
        auto &grid = find<ThumbnailGrid>(driver.window());
        grid.setFocus();
        driver.press(Qt::Key_End);
        QCOMPARE(grid.currentIndex().row(), 5);
        choose(driver.window(), u"Show"_s, u"Labelled"_s);
        QCOMPARE(grid.currentIndex().row(), 0);
    }

    void foldersDroppedTogetherNameTheClasses()
    {
        Driver driver;
        const QString folder = writeParts(driver.path(u"images"_s), 2, 0, 3);
        driver.drop({folder + u"/none"_s, folder + u"/line/"_s});
        QStringList labels;
        for (const EntryPointer &entry : driver.study<BurnStudy>().album().entries())
            labels.append(entry->label);
        QCOMPARE(labels.join(u' '), u"none none line line");
    }

    void offersToRelink()
    {
        Driver driver;
        driver.drop({writeParts(driver.path(u"images"_s), 2, 0, 2)});
        driver.document().save(driver.path(u"p.plumb"_s));
        driver.waitForJobs();
        driver.restart();
        QVERIFY(QDir().rename(driver.path(u"images"_s), driver.path(u"elsewhere"_s)));
        driver.drop({driver.path(u"p.plumb"_s)});
        auto &banner = find<Banner>(driver.window(), u"Missing images"_s);
        pickFile(driver.path(u"elsewhere"_s));
        click(banner, u"Relink"_s);
        driver.waitForJobs();
        QVERIFY(!banner.isVisible());
    }

    void showsTheExample()
    {
        Driver driver;
        const auto study = exampleStudy({});
        driver.document().addStudy(study, {});
        driver.window().showStudy(study->id);
        choose(driver.window(), u"Show"_s, u"Rejected"_s);
        choose(driver.window(), u"Order"_s, u"Largest area"_s);
        const auto &shown = find<ThumbnailGrid>(driver.window()).thumbnails().entries();
        QVERIFY(resultOf(*study, *shown.at(0)).areaPercent > resultOf(*study, *shown.back()).areaPercent);
        choose(driver.window(), u"Order"_s, u"In the order"_s);
        choose(driver.window(), u"Show"_s, u"Unlabelled"_s);
        find<ThumbnailGrid>(driver.window()).select(49);
        driver.waitForJobs();
        driver.screenshot(u"burns"_s);
        click(driver.window(), u"Validation"_s);
        driver.screenshot(u"burns-validation"_s);
        applyTheme(Theme::Dark);
        click(driver.window(), u"Images"_s);
        driver.screenshot(u"burns-dark"_s);
        exportPdf(driver, u"burns-example.pdf"_s);
    }

    void runsThePublishedMethodOnSteel()
    {
        SKIP_WITHOUT_SHARED_DATA();
        Driver driver;
        driver.drop({sharedPath(u"data/surfaces/neu/train"_s)});
        click(driver.window(), u"Expert"_s);
        choose(driver.window(), u"Method"_s, u"Published"_s);
        train(driver);
        trigger(driver, u"Classify"_s, 0, sharedPath(u"data/surfaces/neu/test/patches"_s));
        QCOMPARE(driver.study<BurnStudy>().itemCount(), 1050);
        QVERIFY(driver.study<BurnStudy>().training()->validation.confusion.accuracy() > 0.85);
        QVERIFY(find<ImageCanvas>(driver.window()).scene().overlay);
        driver.screenshot(u"burns-steel"_s);
        click(driver.window(), u"Validation"_s);
        driver.screenshot(u"burns-steel-validation"_s);
        exportPdf(driver, u"burns-steel.pdf"_s);
    }
};

QTEST_MAIN(BurnWorkspaceTest)
#include "tst_burnworkspace.moc"
