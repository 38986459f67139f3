#include "tests/support/support.h"
#include "tests/table/samples.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

namespace {

const QByteArray description =
    "K0100 2\r\nK1001/1 cap\r\nK2142/0 mm\r\nK2002/1 length\r\nK2110/1 299.5\r\nK2111/1 300.5\r\n"
    "K2002/2 roundness\r\nK2142/2 µm\r\nK2101/2 0\r\nK2110/2 0\r\nK2120/2 2\r\nK2113/2 30\r\n";

/// With | between fields and ^ between characteristics.
QByteArray compact(QByteArray lines)
{
    return lines.replace('|', '\x14').replace('^', '\x0F');
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsCompactQdasLines()
    {
        const Table table = tableOf(description + compact("300.01|0|17.05.2002/05:54:58||#L7|2^12,5|0\r\nK0014/0 P1\r\n"
                                                          "0.0|255|05/06/2002/10:00:00||#L7|3^1.3E+0001|0\r\n^14\r\n"));
        QCOMPARE(csvOf(table), "length,roundness,time,part_id,batch,cavity\n300.01,12.5,2002-05-17T05:54:58,P1,L7,2\n"
                               ",13,2002-05-06T10:00:00,,L7,3\n,14,,,,\n");
        QCOMPARE(table.columns[0].unit, u"mm");
        QCOMPARE(table.columns[1].unit, u"µm");
        QCOMPARE(table.columns[0].tolerance, (Tolerance{299.5, 300.5}));
        QCOMPARE(table.columns[1].tolerance, (Tolerance{std::nullopt, 30}));
    }

    void readsKeyedQdasValues()
    {
        QCOMPARE(csvOf(tableOf(description + "K0001/1 1\nK0001/1 0\nK0002/1 255\nK0001/2 3\nK0001/2 4\nK0007/2/1 8\n")),
                 "length,roundness,cavity\n1,3,8\n,4,\n");
        QCOMPARE(csvOf(tableOf(compact("K0100 2\nK2002 a^b\nK2004/2 1\n1.5^50000|3|0|0\n"))), "a,b\n1.5,3\n");
        QCOMPARE(csvOf(tableOf(compact("K0100 1\nK2002/1 a\n50000|3|0|0||0|#|0|0|0||0\n"))), "a\n3\n");
        VERIFY_CONTAINS(errorOf([] { tableOf(description + compact("1^2^3\n")); }),
                        u"row 13: there is a value for characteristic 3");
        VERIFY_CONTAINS(errorOf([] { tableOf(description + "K0001/1/900000000 1\n"); }), u"far more cells");
        const QByteArray western = "K0100 1\nK2002/1 L\xE4nge\n1.5\n";
        VERIFY_CONTAINS(errorOf([&] { tableOf(western); }), u"row 2: the text is not UTF-8");
        QCOMPARE(csvOf(tableOf(western, {.encoding = u"Windows-1252"_s})), "Länge\n1.5\n");
    }

    void readsEitherHalfOfAPair()
    {
        const QTemporaryDir folder;
        const QString first = writeFile(folder.filePath(u"cap.dfd"_s), description);
        VERIFY_CONTAINS(errorOf([&] { readTable(first); }), u"needs cap.dfx");
        const QString second = writeFile(folder.filePath(u"cap.DFX"_s), compact("1^2\r\n"));
        QCOMPARE(csvOf(readTable(first)), "length,roundness\n1,2\n");
        QCOMPARE(csvOf(readTable(second)), "length,roundness\n1,2\n");

        const QString before = readTable(first).origins.front().checksum;
        writeFile(second, compact("1^2\r\n3^4\r\n"));
        QVERIFY(readTable(first).origins.front().checksum != before);
    }

    void readsPublicFiles()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Table german =
            readTable(sharedPath(u"data/moulding/cap_doe/original/Versuchsplan_Qualitaetsgroessen.csv"_s));
        QCOMPARE(german.rowCount(), 2782);
        QCOMPARE(german.column(u"Gewicht"_s).values[0], 8.011);
        QCOMPARE(german.column(u"Datum"_s).text(0), u"2021-10-05T10:33:00");
        const Table mixed = readTable(sharedPath(u"data/moulding/cap_disturb/original/Versuchsplan.csv"_s));
        QCOMPARE(mixed.column(u"Gewicht"_s).values[0], 8.164);
        QCOMPARE(std::ranges::max(mixed.column(u"Umschaltpunkt"_s).values), 14.0);
        QCOMPARE(mixed.notes, QStringList());
        const Table measured = readTable(sharedPath(u"data/dfq/aqdef-reader/testmeasures.dfq"_s));
        QCOMPARE(measured.rowCount(), 5);
        QCOMPARE(measured.columns[0].tolerance, (Tolerance{200, 300}));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "tst_formats.moc"
