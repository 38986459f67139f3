#include "models/records/merge.h"
#include "tests/support/support.h"
#include "tests/table/samples.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// Rows are given between spaces.
QByteArray lines(QByteArray rows)
{
    return rows.replace(' ', '\n') + '\n';
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void merges_data()
    {
        QTest::addColumn<QByteArray>("existing");
        QTest::addColumn<QByteArray>("newer");
        QTest::addColumn<QByteArray>("expected");
        QTest::addColumn<int>("changed");
        const auto add = [](const char *name, const char *existing, const char *newer, const char *expected,
                            int changed = 0) {
            QTest::newRow(name) << lines(existing) << lines(newer) << lines(expected) << changed;
        };
        add("overlap by counter", "shot,x 1,5 2,5", "shot,x 2,5 3,5", "shot,x 1,5 2,5 3,5");
        add("other order of columns", "shot,x 1,5", "x,shot,y 5,1,7 6,2,8", "shot,x,y 1,5,7 2,6,8", 1);
        add("corrected", "shot,x,n 1,5,a 2,6,b 3,7,c", "shot,x,n 1,5,a 2,9,d 3,7,c", "shot,x,n 1,5,a 2,9,d 3,7,c", 1);
        add("measured later", "shot,x 1, 2,6", "shot,x 1,5 2,", "shot,x 1,5 2,6", 1);
        add("counter starts again", "shot,x 1,5 2,6 3,7", "shot,x 1,8 2,6 3,9", "shot,x 1,5 2,6 3,7 1,8 2,6 3,9");
        add("two parts in a minute", "t,x 2021-10-05T10:33:00,1 2021-10-05T10:33:00,1 2021-10-05T10:34:00,2",
            "t,x 2021-10-05T10:34:00,2 2021-10-05T10:34:00,2",
            "t,x 2021-10-05T10:33:00,1 2021-10-05T10:33:00,1 2021-10-05T10:34:00,2 2021-10-05T10:34:00,2");
        add("exports that start in summer and in winter", "t,x 2021-10-31T02:30+02:00,1 2021-10-31T02:10+01:00,2",
            "t,x 2021-10-31T02:10+01:00,2 2021-10-31T02:30+01:00,3",
            "t,x 2021-10-31T02:30:00,1 2021-10-31T03:10:00,2 2021-10-31T03:30:00,3");
        add("the same again", "x 5 5 6", "x 5 5 6", "x 5 5 6");
        add("grown", "x 5 5 6", "x 5 5 6 6 5", "x 5 5 6 6 5");
        add("a repeated reading", "x 5.1 5.2 5.3", "x 5.3 5.1", "x 5.1 5.2 5.3 5.3 5.1");
        add("one new row like an old one", "x 5.1 5.2 5.3", "x 5.2", "x 5.1 5.2 5.3 5.2");
        add("a moving window", "x,y 1.5,7 2.5,3 3.5,9 4.5,1", "x,y 3.5,9 4.5,1 5.5,2",
            "x,y 1.5,7 2.5,3 3.5,9 4.5,1 5.5,2");
        add("newest on top", "x,y 3.5,9 2.5,3 1.5,7", "x,y 4.5,1 3.5,9 2.5,3 1.5,7", "x,y 3.5,9 2.5,3 1.5,7 4.5,1");
        add("corrected without a key", "x,y 1.5,7 2.5,3 3.5,9 4.5,1 5.5,2", "x,y 2.5,3 3.5,8 4.5,1 5.5,2 6.5,4",
            "x,y 1.5,7 2.5,3 3.5,8 4.5,1 5.5,2 6.5,4", 1);
        add("a count is no counter", "count 3 5 2 4", "count 5 3", "count 3 5 2 4 5 3");
        add("a machine's number is no key", "line_no,x 4,1 4,2 4,3", "line_no,x 4,2 4,1",
            "line_no,x 4,1 4,2 4,3 4,2 4,1");
        add("lots that look like numbers", "shot,lot 1,A7", "shot,lot 2,8", "shot,lot 1,A7 2,8");
        add("no rows yet", "x,y", "x,y 1,a", "x,y 1,a");
        add("no new rows", "x,y 1,a", "x,y", "x,y 1,a");
    }
    void merges()
    {
        QFETCH(QByteArray, existing);
        QFETCH(QByteArray, newer);
        QFETCH(QByteArray, expected);
        QFETCH(int, changed);
        const Merged merged = mergeTables(tableOf(existing), tableOf(newer));
        QCOMPARE(csvOf(merged.table), expected);
        QCOMPARE(int(merged.changed.size()), changed);
        QCOMPARE(newRows(tableOf(existing), tableOf(newer)).rowCount(), expected.count('\n') - existing.count('\n'));
    }

    void appendingTwiceAddsNothing()
    {
        for (const auto &[first, second] :
             {std::pair("shot,x 1,5 2,6 3,7", "shot,x 1,8 2,9 3,4"), {"x 5.1 5.2 5.3", "x 5.3 5.1"}}) {
            const Table once = mergeTables(tableOf(lines(first)), tableOf(lines(second))).table;
            QCOMPARE(csvOf(mergeTables(once, tableOf(lines(second))).table), csvOf(once));
        }
    }

    void aColumnWorkedOutAnewDoublesNothing()
    {
        QByteArray before = "shot,weight,deviation\n";
        QByteArray after = before;
        for (int shot = 1; shot <= 20; ++shot) {
            before += QByteArray::number(shot) + ",8." + QByteArray::number(7 * shot) + ",1\n";
            after += QByteArray::number(shot) + ",8." + QByteArray::number(7 * shot) + ",2\n";
        }
        QCOMPARE(csvOf(mergeTables(tableOf(before), tableOf(after)).table), csvOf(tableOf(after)));
    }

    void usesTheNamedKey()
    {
        const Merged merged =
            mergeTables(tableOf(lines("code,x A,1 B,2")), tableOf(lines("code,x C,2 A,1")), u"code"_s);
        QCOMPARE(csvOf(merged.table), lines("code,x A,1 B,2 C,2"));
        QCOMPARE(merged.places, (Rows{2, 0}));
        QCOMPARE(merged.table.origins.back().rows, 1);
    }

    void reloadsWithTheSameChoices()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(u"log.csv"_s), lines("x;junk 1.250;a 2;b"));
        Table table = readTable(path, {.decimalMark = DecimalMark::Comma, .roles = {{u"junk"_s, ColumnRole::Ignored}}});
        table.columns.pop_back();
        writeFile(path, lines("x;junk 1.250;a 3;b 4;c"));
        const Merged merged = reloadTable(table);
        QCOMPARE(csvOf(merged.table), lines("x 1250 3 4"));
        QCOMPARE(merged.added, 1);
        QCOMPARE(merged.changed, std::vector<Index>{1});
        QFile::remove(path);
        VERIFY_CONTAINS(errorOf([&] { reloadTable(table); }), u"log.csv cannot be found");
    }

    void reloadingKeepsRowsFromElsewhere()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(u"log.csv"_s), lines("shot,x 1,5 2,6 3,7"));
        const Table table = mergeTables(readTable(path), tableOf(lines("shot,x 9,1"))).table;
        writeFile(path, lines("shot,x 1,5 2,8 3,7 4,2"));
        const Merged merged = reloadTable(table);
        QCOMPARE(csvOf(merged.table), lines("shot,x 1,5 2,8 3,7 9,1 4,2"));
        const Merged again = reloadTable(merged.table);
        QVERIFY(again.added == 0 && again.changed.empty() && again.gone.empty());
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "tst_merge.moc"
