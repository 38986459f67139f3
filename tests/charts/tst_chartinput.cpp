#include "tests/support/support.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/heatgridview.h"

#include <QApplication>
#include <QMenu>
#include <QSignalSpy>
#include <QToolButton>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// y equals x, with an alarm at 40.
Plot ramp(Index count)
{
    Line line{u"Statistic"_s};
    while (line.y.size() < count)
        line.y.append(double(line.y.size() + 1));
    return {{}, {u"Row"_s, Scale::Whole}, {}, {line, Points{u"Alarm"_s, {40}, {40}, Ink::Alarm, Marker::Cross, true}}};
}

double widthOf(Range range)
{
    return range.to - range.from;
}

} // namespace

class TestChartInput : public QObject {
    Q_OBJECT

    std::unique_ptr<ChartView> view;

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(view.get(), Qt::LeftButton, modifiers, from);
        QTest::mouseMove(view.get(), to);
        QTest::mouseRelease(view.get(), Qt::LeftButton, modifiers, to);
    }
    void dragAlong(double from, double to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(view->positionOf(from, from), view->positionOf(to, to), modifiers);
    }
    void press(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(view.get(), key);
    }

private slots:
    void init()
    {
        view = std::make_unique<ChartView>();
        view->setPlot(ramp(100));
        view->resize(900, 400);
        view->show();
        QVERIFY(QTest::qWaitForWindowExposed(view.get()));
    }
    void cleanup() { view.reset(); }

    void draggingZoomsAndYRefits()
    {
        dragAlong(60, 20);
        COMPARE_NEAR(view->xRange().from, 20, 0.2);
        COMPARE_NEAR(view->xRange().to, 60, 0.2);
        COMPARE_NEAR(view->yRange().to, 62, 1.5);
        dragAlong(50, 40, Qt::ShiftModifier);
        COMPARE_NEAR(view->xRange().from, 30, 0.3);
        QTest::mouseDClick(view.get(), Qt::LeftButton);
        QVERIFY(!view->isZoomed());
    }

    void aBoxZoomsYAsWell()
    {
        drag(view->positionOf(20, 90), view->positionOf(60, 50), Qt::ControlModifier);
        COMPARE_NEAR(view->yRange().from, 50, 0.5);
        COMPARE_NEAR(view->yRange().to, 90, 0.5);
    }

    void theWheelZoomsAboutThePointer()
    {
        const Range all = view->xRange();
        const QPoint pointer = view->positionOf(30, 50);
        const auto turn = [&](int notches) {
            QWheelEvent event(pointer, pointer, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(view.get(), &event);
        };
        turn(2);
        COMPARE_NEAR(widthOf(view->xRange()), 0.64 * widthOf(all), 1e-6);
        COMPARE_NEAR(view->positionOf(30, 50).x(), pointer.x(), 2);
        turn(-9);
        QVERIFY(!view->isZoomed());
    }

    void aClickPrefersTheMarker()
    {
        QSignalSpy clicks(view.get(), &ChartView::pointClicked);
        QTest::mouseClick(view.get(), Qt::LeftButton, {}, view->positionOf(40, 40) + QPoint(5, 0));
        QTest::mouseClick(view.get(), Qt::LeftButton, {}, view->positionOf(70, 70));
        QCOMPARE(clicks.value(0), QVariantList({40.0, 40.0, 1, 0}));
        QCOMPARE(clicks.value(1), QVariantList({70.0, 70.0, 0, 69}));
    }

    void aClickFindsABarOnItsSide()
    {
        view->setPlot({.y = {.categories = {u"a"_s, u"b"_s, u"c"_s}}, .layers = {Bars{{}, {}, {9, 5, 2}}}});
        QVERIFY(view->positionOf(0, 1).y() < view->positionOf(0, 3).y());
        QSignalSpy clicks(view.get(), &ChartView::pointClicked);
        QTest::mouseClick(view.get(), Qt::LeftButton, {}, view->positionOf(1, 2));
        QCOMPARE(clicks.value(0), QVariantList({2.0, 5.0, 0, 1}));
    }

    void theKeysDoAllThatTheMouseDoes()
    {
        QSignalSpy clicks(view.get(), &ChartView::pointClicked);
        press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(clicks.value(0), QVariantList({2.0, 2.0, 0, 1}));
        QCOMPARE(clicks.value(1), QVariantList({40.0, 40.0, 1, 0}));
        const Range all = view->xRange();
        press({Qt::Key_Plus, Qt::Key_Plus});
        COMPARE_NEAR(widthOf(view->xRange()), widthOf(all) / 4, 1e-6);
        const double before = view->xRange().from;
        press({Qt::Key_PageDown});
        COMPARE_NEAR(view->xRange().from - before, widthOf(all) / 8, 1e-6);
        press({Qt::Key_Home});
        QVERIFY(view->xRange() == all);
    }

    void selectsARange()
    {
        QSignalSpy ranges(view.get(), &ChartView::rangeSelected);
        view->setSelecting(true);
        drag(view->positionOf(35.2, 50), QPoint(2, 100));
        press({Qt::Key_Right, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(ranges.value(0), QVariantList({1.0, 35.0}));
        QCOMPARE(ranges.value(1), QVariantList({1.0, 3.0}));
        QVERIFY(!view->isZoomed());
    }

    void followsUntilTheUserLooksBack()
    {
        view->setFollowWindow(50);
        view->setPlot(ramp(200));
        QCOMPARE(view->xRange().from, 150.0);
        auto *back = view->findChild<QToolButton *>();
        QVERIFY(!back->isVisible());

        press({Qt::Key_PageUp});
        const Range held = view->xRange();
        view->setPlot(ramp(300));
        QVERIFY(view->xRange() == held);
        QVERIFY(back->isVisible());
        QCOMPARE(back->text(), u"Back to live"_s);
        QTest::mouseClick(back, Qt::LeftButton);
        QCOMPARE(view->xRange().from, 250.0);
    }

    void anotherAxisOrOtherDataEndsTheZoom()
    {
        view->setXRange({80, 90});
        view->setPlot(ramp(50));
        QVERIFY(!view->isZoomed());
        view->setXRange({10, 20});
        Plot other = ramp(50);
        other.x.title = u"Image"_s;
        view->setPlot(other);
        QVERIFY(!view->isZoomed());
    }

    void theHighlightIsBroughtIntoView()
    {
        view->setXRange({10, 20});
        const QImage before = view->grab().toImage();
        view->setHighlightedX(15);
        QVERIFY(view->grab().toImage() != before);
        view->setHighlightedX(70);
        QVERIFY(view->xRange() == (Range{65, 75}));
    }

    void theMenuOffersExport()
    {
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(view.get(), &event);
        QStringList entries;
        for (const QAction *action : view->findChild<QMenu *>()->actions())
            entries.append(action->iconText());
        VERIFY_CONTAINS(entries.join(u'|'), u"Copy chart|Save as PNG…|Save as SVG…"_s);
    }

    void aGridCellIsPickedByMouseOrKeys()
    {
        HeatGridView grid;
        grid.setGrid(
            {.rowNames = {u"a"_s, u"b"_s}, .columnNames = {u"x"_s, u"y"_s, u"z"_s}, .values = {1, missing, 0}});
        grid.show();
        QSignalSpy clicks(&grid, &HeatGridView::cellClicked);
        QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.cellRect(1, 2).center());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(&grid, key);
        QCOMPARE(clicks.value(0), QVariantList({1, 2}));
        QCOMPARE(clicks.value(1), QVariantList({0, 1}));
        const QImage image = grid.grab().toImage();
        const auto lightness = [&](int column) {
            return image.pixelColor(grid.cellRect(0, column).topLeft() + QPoint(4, 4)).lightness();
        };
        QVERIFY(lightness(0) < lightness(2) - 60);
    }
};

QTEST_MAIN(TestChartInput)
#include "tst_chartinput.moc"
