#include "models/studies/dimension/dimensionstudy.h"
#include "tests/selection/week.h"
#include "tests/support/gui/driver.h"
#include "widgets/burn/thumbnailgrid.h"

#include <QAbstractItemView>
#include <QApplication>

using namespace plumbline;
using namespace plumbline::test;

/// Takes the manual's pictures, of the simulated example.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    Driver driver;
    MainWindow &window = driver.window();
    click(window, u"Open the simulated example"_s);
    driver.waitForJobs();
    driver.screenshot(u"dimensions"_s);

    driver.press(Qt::CTRL | Qt::Key_PageDown);
    driver.waitForJobs();
    QTest::keyClick(&find<burn::ThumbnailGrid>(window), Qt::Key_Right);
    driver.waitForJobs();
    driver.screenshot(u"burns"_s);

    driver.press(Qt::CTRL | Qt::Key_PageDown);
    auto &alarms = find<QAbstractItemView>(window, u"Alarm list"_s);
    QTest::mouseClick(alarms.viewport(), Qt::LeftButton, {}, alarms.visualRect(alarms.model()->index(0, 0)).center());
    driver.waitForJobs();
    driver.screenshot(u"control"_s);

    const auto lid = std::make_shared<DimensionStudy>();
    lid->name = u"Lid, four cavities"_s;
    lid->simulated = true;
    lid->import({.shots = weekOfParts()}, {});
    lid->setOptions({.sizes = {{u"Length"_s, {49.93, 50.07}}}});
    lid->fit({});
    driver.document().addStudy(lid, {});
    driver.press(Qt::CTRL | Qt::Key_PageDown);
    Selection night = tuesdayNight();
    night.groupBy = ColumnRole::Cavity;
    driver.document().setSelection(lid->id, night);
    driver.waitForJobs();
    driver.screenshot(u"groups"_s);
}
