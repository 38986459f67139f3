#include "app/window/studylist.h"
#include "tests/support/gui/driver.h"
#include "widgets/common/banner.h"
#include "widgets/common/workspace.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QSlider>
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

/// Qt's own parts of a control, such as a tab bar's arrows, are named through it.
bool isPartOfAnother(const QWidget &widget)
{
    const QWidget *parent = widget.parentWidget();
    return widget.objectName().startsWith(u"qt_") || qobject_cast<const QTabBar *>(parent) ||
           qobject_cast<const QComboBox *>(parent) || qobject_cast<const QLineEdit *>(parent) ||
           qobject_cast<const QAbstractItemView *>(parent);
}

QStringList namelessControls(const QWidget &root)
{
    QStringList nameless;
    for (const QWidget *widget : root.findChildren<QWidget *>()) {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        const bool isControl =
            button || qobject_cast<const QComboBox *>(widget) || qobject_cast<const QSlider *>(widget) ||
            qobject_cast<const QAbstractSpinBox *>(widget) || qobject_cast<const QLineEdit *>(widget) ||
            (qobject_cast<const QAbstractItemView *>(widget) && widget->window() == root.window());
        if (isControl && widget->isVisible() && !isPartOfAnother(*widget) && widget->accessibleName().isEmpty() &&
            (!button || button->text().isEmpty()))
            nameless.append(u"%1 in %2"_s.arg(QLatin1String(widget->metaObject()->className()),
                                              QLatin1String(widget->parent()->metaObject()->className())));
    }
    return nameless;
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

    void theExampleFitsASmallScreenAndNamesItsControls()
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
                    QCOMPARE(namelessControls(driver.window()).join(u", "), QString());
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
