#include "tests/support/gui/driver.h"
#include "tests/support/support.h"
#include "widgets/common/filedialogs.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QSettings>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// Key by key, so that the dialog sees each folder on the way and offers to complete it.
void typePath(const QString &path)
{
    onNextDialog([path](QDialog &dialog) {
        auto *name = dialog.findChild<QLineEdit *>(u"fileNameEdit"_s);
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        const auto target = [name] {
            return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : name;
        };
        for (const QChar letter : path)
            QTest::keyClicks(target(), QString(letter), {}, 5);
        QTest::keyClick(target(), Qt::Key_Return);
        if (dialog.isVisible())
            dialog.reject();
    });
}

} // namespace

class FileDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedPathIsTheOneChosen()
    {
        Driver driver;
        const QString file = writeFile(driver.path(u"lots/cam/a.csv"_s), "x\n1\n");
        writeFile(driver.path(u"lots/cam2/b.csv"_s), "x\n1\n");
        for (const QString &start : {driver.path(u"lots"_s), driver.path({})}) {
            QSettings().setValue("lastFolder", start);
            typePath(driver.path(u"lots/cam"_s));
            QCOMPARE(askForFolder(&driver.window(), u"Folder"_s), driver.path(u"lots/cam"_s));
            QSettings().setValue("lastFolder", start);
            typePath(file);
            QCOMPARE(askForFiles(&driver.window(), u"Files"_s, {}), QStringList(file));
        }
    }
};

QTEST_MAIN(FileDialogsTest)
#include "tst_filedialogs.moc"
