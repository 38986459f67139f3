#include "tests/support/gui/driver.h"
#include "tests/table/samples.h"
#include "widgets/common/banner.h"
#include "widgets/import/importdialog.h"
#include "widgets/import/tableview.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace plumbline;
using namespace plumbline::test;

namespace {

class ShownDialog : public ImportDialog {
public:
    explicit ShownDialog(const QString &path, const QString &pasted = {})
        : ImportDialog({u"Import shots"_s, path, pasted, {ColumnRole::Id, ColumnRole::Size}})
    {
        show();
    }

    QString message() { return test::find<Banner>(*this).text(); }
    QByteArray imported()
    {
        click(*this, u"Import"_s);
        return QTest::qWaitFor([this] { return result() == Accepted; }) ? csvOf(table()) : message().toUtf8();
    }
    void clickHeader(int column)
    {
        QHeaderView *header = test::find<TableView>(*this).horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 20, 8});
    }
};

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatWasUnderstood()
    {
        Driver driver;
        ShownDialog dialog(writeFile(driver.path(u"a.csv"_s), "Line 4\nshot;weight\n;g\n1;0,435\n2;jam\n3;1,5\n"));
        QTRY_VERIFY(dialog.message().contains(u"Rows: 3"));
        QCOMPARE(test::find<QComboBox>(dialog, u"Separator"_s).currentText(), u"Automatic: Semicolon");
        QCOMPARE(test::find<TableView>(dialog).model()->headerData(1, Qt::Horizontal).toString(), u"weight (g)");
        VERIFY_CONTAINS(test::find<QPlainTextEdit>(dialog, u"Notes"_s).toPlainText(), u"Row 5, column “weight”");
        QCOMPARE(dialog.imported(), "shot,weight\n1,0.435\n2,\n3,1.5\n");
    }

    void asksForWhatIsNeededAndRemembersIt()
    {
        Driver driver;
        const QByteArray header = "day,L\xE4nge,junk\n";
        ShownDialog dialog(writeFile(driver.path(u"may.csv"_s), header + "03/04/2021,1,x\n"));
        QTRY_VERIFY(dialog.message().contains(u"encoding"));
        QVERIFY(!test::find<QPushButton>(dialog, u"Import"_s).isEnabled());
        QCOMPARE(dialog.focusWidget()->accessibleName(), u"Encoding");
        choose(dialog, u"Encoding"_s, u"Western (Windows-1252)"_s);
        QTRY_VERIFY(dialog.message().contains(u"ambiguous"));
        choose(dialog, u"Date order"_s, u"Month first"_s);
        QTRY_VERIFY(dialog.message().contains(u"ready"));
        dialog.clickHeader(1);
        choose(dialog, u"Role"_s, u"Size"_s);
        dialog.clickHeader(2);
        choose(dialog, u"Role"_s, u"Leave out"_s);
        QCOMPARE(dialog.imported(), "day,Länge\n2021-03-04T00:00:00,1\n");

        ShownDialog next(writeFile(driver.path(u"june.csv"_s), header + "05/06/2021,2,y\n"));
        QCOMPARE(next.imported(), "day,Länge\n2021-05-06T00:00:00,2\n");
        QCOMPARE(next.table().columns[1].role, ColumnRole::Size);
        ShownDialog other(writeFile(driver.path(u"other.csv"_s), "junk,b\n1,2\n"));
        QCOMPARE(other.imported(), "junk,b\n1,2\n");

        ShownDialog again(driver.path(u"june.csv"_s));
        QTRY_VERIFY(again.message().contains(u"last time"));
        click(again, u"Reset choices"_s);
        QTRY_VERIFY(again.message().contains(u"encoding"));
    }

    void changesSheetAndHeaderRow()
    {
        Driver driver;
        const QByteArray book = workbookOf({.sheets = {{"May", sheetOf("'x\n1\n2")}, {"June", sheetOf("'y\n10\n3")}}});
        ShownDialog dialog(writeFile(driver.path(u"a.xlsx"_s), book));
        QTRY_VERIFY(dialog.message().contains(u"ready"));
        choose(dialog, u"Sheet"_s, u"June"_s);
        type(dialog, u"Header row"_s, u"2"_s);
        QCOMPARE(dialog.imported(), "10\n3\n");
    }

    void importsPastedText()
    {
        const Driver driver;
        ShownDialog dialog({}, u"a\tb\n0,5\t尺\n"_s);
        QCOMPARE(dialog.imported(), "a,b\n0.5,尺\n");
        QVERIFY(!canReload(dialog.table().origins.front()));
    }

    void aMissingFileOrCancelGivesNothing()
    {
        Driver driver;
        onNextDialog([](QDialog &dialog) {
            QTRY_VERIFY(test::find<Banner>(dialog).text().contains(u"Cannot read"));
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            click(dialog, u"Cancel"_s);
        });
        QVERIFY(!ImportDialog::run({u"Import"_s, driver.path(u"gone.csv"_s)}, &driver.window()));
    }
};

QTEST_MAIN(ImportDialogTest)
#include "tst_importdialog.moc"
