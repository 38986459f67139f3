#include "tests/support/gui/driver.h"
#include "tests/table/samples.h"
#include "widgets/import/tableview.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>

using namespace plumbline;
using namespace plumbline::test;

namespace {

const QByteArray rows = "shot,size,note\n1,8.1,=A1\n2,8.125,<b>\n3,,\n";

QString cell(const TableView &view, int row, int column, int role = Qt::DisplayRole)
{
    return view.model()->index(row, column).data(role).toString();
}

} // namespace

class TableViewTest : public QObject {
    Q_OBJECT

private slots:
    void showsSensibleDigitsAndTints()
    {
        TableView view;
        const QAbstractItemModelTester tester(view.model());
        Table table = tableOf(rows);
        table.columns.push_back({u"computed"_s, {1.0 / 3, 200.0 / 3, missing}});
        view.setTable(table);
        QCOMPARE(cell(view, 0, 0), u"1");
        QCOMPARE(cell(view, 0, 1), u"8.100");
        QCOMPARE(cell(view, 2, 1), u"");
        QCOMPARE(cell(view, 1, 3), u"66.6667");
        VERIFY_CONTAINS(cell(view, 1, 2, Qt::ToolTipRole), u"&lt;b&gt;");
        view.tableModel().setDecimals(u"size"_s, 1);
        QCOMPARE(cell(view, 0, 1), u"8.1");
        view.tableModel().setTint([](Index row) { return row == 1 ? QColor(Qt::red) : QColor(); });
        QVERIFY(view.model()->index(1, 0).data(Qt::BackgroundRole).isValid());
        QVERIFY(!view.model()->index(0, 0).data(Qt::BackgroundRole).isValid());
        view.setTable({});
        QCOMPARE(view.model()->rowCount(), 0);
    }

    void selectsCopiesAndGrows()
    {
        TableView view;
        const QAbstractItemModelTester tester(view.model());
        Table table = tableOf(rows);
        view.setTable(table);
        view.show();
        const QSignalSpy selected(&view, &TableView::rowSelected);
        const QSignalSpy activated(&view, &TableView::rowActivated);
        view.setSelectedRows(std::vector<Index>{0, 2});
        QCOMPARE(view.selectedRows(), (std::vector<Index>{0, 2}));
        QCOMPARE(selected.size(), 0);

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(1, 1)).center());
        QCOMPARE(selected.last().first().toInt(), 1);
        QTest::keyClick(&view, Qt::Key_Up);
        QCOMPARE(selected.last().first().toInt(), 0);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(activated.size(), 1);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"shot\tsize\tnote\n1\t8.1\t'=A1\n");

        table.append(table);
        view.setTable(table);
        QCOMPARE(view.model()->rowCount(), 6);
        QCOMPARE(view.selectedRows(), std::vector<Index>{0});
    }

    void savesAsCsv()
    {
        Driver driver;
        TableView view;
        view.setTable(tableOf(rows));
        view.show();
        pickFile(driver.path(u"out.csv"_s));
        view.saveAsCsv();
        QTRY_VERIFY(QFile::exists(driver.path(u"out.csv"_s)));
        QCOMPARE(readFile(driver.path(u"out.csv"_s)), "\xEF\xBB\xBF" + QByteArray(rows).replace("=", "'="));
    }
};

QTEST_MAIN(TableViewTest)
#include "tst_tableview.moc"
