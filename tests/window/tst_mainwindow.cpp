#include "app/window/studylist.h"
#include "models/studies/control/controlstudy.h"
#include "tests/support/gui/driver.h"
#include "widgets/common/banner.h"
#include "widgets/common/workspace.h"
#include "widgets/import/tableview.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabBar>

using namespace plumbline;
using namespace plumbline::test;

namespace {

void answerQuestion(QMessageBox::StandardButton answer)
{
    onNextDialog([answer](QDialog &dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox &>(dialog).button(answer), Qt::LeftButton);
    });
}

QStringList studyNames(Driver &driver)
{
    QStringList names;
    for (const StudyPointer &study : driver.document().project().studies)
        names.append(study->name);
    return names;
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void studiesAreRenamedDuplicatedAndDeleted()
    {
        Driver driver;
        click(driver.window(), u"Control"_s);
        QVERIFY(driver.window().isWindowModified());
        auto &list = find<StudyList>(driver.window());

        driver.press(Qt::Key_F2);
        auto &name = find<QLineEdit>(list);
        QTest::keyClicks(&name, u"<b>Line 4"_s);
        QTest::keyClick(&name, Qt::Key_Return);
        QTRY_COMPARE(studyNames(driver), QStringList{u"<b>Line 4"_s});

        driver.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(studyNames(driver), (QStringList{u"<b>Line 4"_s, u"<b>Line 4 2"_s}));
        list.setFocus();
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Delete);
        QCOMPARE(studyNames(driver), QStringList{u"<b>Line 4 2"_s});

        for (int step = 0; step < 4; ++step)
            driver.press(QKeySequence::Undo);
        QVERIFY(!driver.window().currentWorkspace() && !driver.window().isWindowModified());
        driver.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(studyNames(driver), QStringList{u"Control"_s});
    }

    void unsavedWorkIsNotDroppedUnasked()
    {
        Driver driver;
        click(driver.window(), u"Dimensions"_s);
        type(driver.window(), u"Notes"_s, u"Cavity 2"_s);
        answerQuestion(QMessageBox::Cancel);
        QVERIFY(!driver.window().close());

        answerQuestion(QMessageBox::Save);
        pickFile(driver.path(u"caps"_s));
        driver.press(QKeySequence::New);
        driver.waitForJobs();
        QVERIFY(studyNames(driver).isEmpty());

        driver.restart();
        auto &recent = find<QListWidget>(driver.window(), u"Recent projects"_s);
        recent.setCurrentRow(0);
        QTest::keyClick(&recent, Qt::Key_Return);
        driver.waitForJobs();
        QCOMPARE(driver.study<Study>().notes, u"Cavity 2"_s);
        QVERIFY(driver.window().windowTitle().startsWith(u"caps"));

        type(driver.window(), u"Notes"_s, u"Cavity 3"_s);
        answerQuestion(QMessageBox::Discard);
        QVERIFY(driver.window().close());
    }

    void aFailedSaveKeepsTheWindowOpen()
    {
        Driver driver;
        click(driver.window(), u"Burns"_s);
        pickFile(driver.path(u"tiles.plumb"_s));
        driver.press(QKeySequence::Save);
        driver.waitForJobs();
        QFile::setPermissions(driver.path(u"tiles.plumb"_s), QFile::ReadOwner);

        type(driver.window(), u"Notes"_s, u"Etched"_s);
        answerQuestion(QMessageBox::Save);
        driver.window().close();
        driver.waitForJobs();
        QVERIFY(driver.window().isVisible() && driver.window().isWindowModified());
        VERIFY_CONTAINS(driver.message(), u"read-only");
    }

    void aForeignFileGetsAMessage()
    {
        Driver driver;
        driver.drop({writeFile(driver.path(u"notes.plumb"_s), "not a project, only some words")});
        VERIFY_CONTAINS(driver.message(), u"notes.plumb is not a Plumbline project");
    }

    void theListShowsWhatIsLiveOrInAlarm()
    {
        Driver driver;
        const auto study = control::ControlStudy::example({});
        driver.document().addStudy(study, {});
        const auto &list = find<StudyList>(driver.window());
        const auto state = [&] { return list.item(0)->data(Qt::AccessibleDescriptionRole).toString(); };
        QCOMPARE(state(), u"Simulated");

        LiveHub &hub = driver.window().liveHub();
        hub.replay(study->id, {Table{study->history().rows.columns}.slice(960, 990)}, u"fault"_s, {.isPaused = true});
        QTRY_VERIFY(state().endsWith(u"Paused"));
        for (int row = 0; row < 20; ++row)
            hub.step(study->id);
        QTRY_COMPARE(state(), u"✖ Alarm, live");
        hub.stopAll();
        QTRY_COMPARE(state(), u"✖ Alarm");
    }

    void headersArePadded()
    {
        const Driver driver;
        TableView view;
        view.setTable({{{u"size"_s, std::vector(1000, 1.0)}}});
        view.show();
        for (QHeaderView *header : {view.horizontalHeader(), view.verticalHeader()}) {
            const int end = header == view.verticalHeader() ? header->width() : header->sectionSize(0);
            const QImage drawn = header->grab({0, 3, end - 1, view.fontMetrics().height()}).toImage();
            int lastInk = -1;
            for (int y = 0; y < drawn.height(); ++y) {
                for (int x = 0; x < drawn.width(); ++x)
                    lastInk = qGray(drawn.pixel(x, y)) < 128 ? std::max(lastInk, x) : lastInk;
            }
            COMPARE_NEAR(end - lastInk, 8, 2);
        }
    }

    void theExampleFitsASmallScreen()
    {
        Driver driver;
        click(driver.window(), u"Open the simulated example"_s);
        driver.waitForJobs();
        QCOMPARE(studyNames(driver).size(), 3);
        VERIFY_CONTAINS(driver.window().windowTitle(), u"Simulated");
        for (std::size_t study = 0; study < 3; ++study) {
            QVERIFY(driver.study<Study>(study).simulated);
            Workspace &workspace = *driver.window().currentWorkspace();
            QVERIFY(!find<Banner>(workspace, u"Verdict"_s).text().isEmpty());
            for (QTabBar *tabs : workspace.findChildren<QTabBar *>()) {
                for (int tab = tabs->count() - 1; tab >= 0; --tab) {
                    tabs->setCurrentIndex(tab);
                    driver.waitForJobs();
                    // What is left of 1366 x 768 by a title bar and a task bar.
                    QCOMPARE(driver.window().minimumSizeHint().expandedTo({1366, 700}), QSize(1366, 700));
                }
            }
            driver.press(Qt::CTRL | Qt::Key_PageDown);
        }
        QCOMPARE(driver.message(), QString());
        QVERIFY(!driver.window().isWindowModified());
    }
};

QTEST_MAIN(MainWindowTest)
#include "tst_mainwindow.moc"
