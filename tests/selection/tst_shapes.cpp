#include "models/core/rows.h"
#include "models/records/roles.h"
#include "tests/dimension/tables.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

// Files that are not a row for each part, oldest first.

class TestShapes : public QObject {
    Q_OBJECT

private slots:
    void aHistoriansTagsBecomeColumns()
    {
        const QByteArray rows[] = {"Oil,2026-03-17 06:00:00.0,44.3,Good\n", "Flow,2026-03-17 06:00:00.7,318,Good\n",
                                   "Flow,2026-03-17 06:00:59.8,0,Bad\n",    "Oil,2026-03-17 06:01:00.1,43.6,Good\n",
                                   "Flow,2026-03-17 06:02:00.2,311,Good\n", "Oil,2026-03-17 06:03:00.0,44.1,Good\n"};
        for (const Rows &order : {Rows{0, 1, 2, 3, 4, 5}, Rows{0, 3, 5, 1, 2, 4}}) {
            QByteArray text = "Tag,Timestamp,Value,Quality\n";
            for (const Index row : order)
                text += rows[row];
            const Table table = parsed(text);
            QCOMPARE(csv(withColumns(table, {u"Oil"_s, u"Flow"_s})), "Oil,Flow\n44.3,318\n43.6,\n,311\n44.1,\n");
            QCOMPARE(table.columns.front().text(1), u"2026-03-17T06:00:59.800"_s);
            QCOMPARE(readTableBytes(text, u"a"_s, {.shape = TableShape::Wide}).rowCount(), 6);
        }
    }

    void aMeasuringMachinesCharacteristicsBringTheirLimits()
    {
        const Table table = parsed("Teil;Nest;Merkmal;Istwert;Nennmaß;+Tol;-Tol;Einheit\n"
                                   "7;1;Bohrung;10,31;10,1;0,2;0,2;mm\n7;1;Steg;1,5;1,5;0,1;-0,05;mm\n"
                                   "7;2;Bohrung;10,2;10,1;0,2;0,2;mm\n8;1;Steg;1,52;1,5;0,1;-0,05;mm\n"
                                   "8;1;Steg;1,53;1,5;0,1;-0,05;mm\n");
        QCOMPARE(csv(table), "Teil,Nest,Bohrung,Steg\n7,1,10.31,1.5\n7,2,10.2,\n8,1,,1.52\n8,1,,1.53\n");
        QVERIFY((table.column(u"Bohrung"_s).tolerance == Tolerance{9.9, 10.3}));
        QVERIFY((table.column(u"Steg"_s).tolerance == Tolerance{1.45, 1.6}));
        QVERIFY(table.column(u"Steg"_s).unit == u"mm" && table.columns.front().role == ColumnRole::Id);
    }

    void aCharacteristicHasOneUnitAndTheTightestLimits()
    {
        const QByteArray header =
            "Part,Feature,Axis,Actual,LSL,USL,Unit\n1,Hole,X,5.0,4.9,5.1,mm\n1,Hole,Y,8.0,7.9,8.1,mm\n";
        const Table table = parsed(header + "2,Hole,X,5.15,4.8,5.2,mm\n");
        QVERIFY((table.column(u"Hole X"_s).tolerance == Tolerance{4.9, 5.1}));
        QVERIFY((table.column(u"Hole Y"_s).tolerance == Tolerance{7.9, 8.1}));
        VERIFY_CONTAINS(table.notes.join(u' '), u"“Hole X” differ between rows");
        VERIFY_CONTAINS(errorOf([&] { parsed(header + "2,Hole,X,0.2,0.1,0.3,in\n"); }),
                        u"in mm in some rows and in in");
        VERIFY_CONTAINS(errorOf([&] { parsed(header + "2,Hole,X,6,5.9,6.1,mm\n"); }), u"no value is within all");
    }

    void namesThatDifferOnlyInCaseArePointedOut()
    {
        VERIFY_CONTAINS(parsed("Part,Feature,Actual\n1,Bore,5\n2,BORE,6\n").notes.join(u' '), u"“Bore” and “BORE”");
    }

    void anUncertainValueOfClassicOpcIsBlank()
    {
        QCOMPARE(
            csv(withColumns(parsed("Tag,Time,Value,Quality\nOil,2026-03-17 06:00,1,192\nOil,2026-03-17 06:01,2,64\n"
                                   "Oil,2026-03-17 06:02,3,216\n"),
                            {u"Oil"_s}))
                .count('2'),
            0);
    }

    void anOperatorsNameMakesNoLongTable()
    {
        QCOMPARE(parsed("Time,Name,Value\n2026-03-17 06:00,A,1\n2026-03-17 07:00,B,2\n2026-03-17 08:00,A,3\n2026-03-17 "
                        "09:00,B,4\n")
                     .names(),
                 QStringList({u"Time"_s, u"Name"_s, u"Value"_s}));
        QCOMPARE(readTableBytes("Sensor,Level\na,1\nb,2\na,3\nb,4\n", u"a"_s, {.shape = TableShape::Long}).names(),
                 QStringList({u"a"_s, u"b"_s}));
    }

    void rowsOfLimitsAreTaken()
    {
        for (const char *text :
             {"Part,a,b\nUSL,50.1,0.5\nLSL,49.9,\n1,50.01,0.2\n2,50.02,0.3\n3,50,0.1\n",
              "Part;a;b\n1;50,01;0,2\n2;50,02;0,3\n3;50;0,1\nNominal;50;0\n+Tol;0,1;0,5\n-Tol;-0,1;\n",
              "Part,a,b\nNominal,50,0\nUpper tol,0.1,0.5\nLower tol,0.1,\nA1,50.01,0.2\nA2,50.02,0.3\nA3,50,0.1\n"}) {
            const Table table = parsed(text);
            QCOMPARE(table.rowCount(), 3);
            QVERIFY((table.column(u"a"_s).tolerance == Tolerance{49.9, 50.1}));
            QVERIFY((table.column(u"b"_s).tolerance == Tolerance{std::nullopt, 0.5}));
        }
    }

    void aFileThatIsNewestFirstIsPutInOrder()
    {
        QByteArray text = "Dato\tTid\tSkud\tTryk\n";
        for (int shot = 30; shot > 0; --shot)
            text += QString::asprintf("17.03.26\t07.%02d.%02d\t%d\t%d\n", shot / 3, shot % 3 * 20, shot, 600 + shot % 7)
                        .toLatin1();
        const QTemporaryDir folder;
        Table inPieces;
        readTableInPieces(writeFile(folder.filePath(u"a.xls"_s), text), {}, {},
                          [&](const Table &piece) { inPieces.append(piece); });
        for (const Table &table : {parsed(text), inPieces}) {
            QCOMPARE(timeColumn(table)->text(0), u"2026-03-17T07:00:20"_s);
            QCOMPARE(columnWithRole(table, ColumnRole::Id)->values.toVector(), numbersFrom(1, 30).toVector());
            VERIFY_CONTAINS(table.notes.join(u' '), u"newest row first");
        }
    }

    void theFirstsOfMonthsAreNoTimesOfDay()
    {
        QCOMPARE(parsed("Day,a\n01.01.21,1\n01.02.21,2\n01.03.21,3\n").columns.front().text(1).left(10),
                 u"2021-02-01"_s);
    }

    void countdownsAndElapsedTimesAreNoReadings()
    {
        Column left, hours, reading;
        for (int row = 0; row < 200; ++row) {
            left.values.append(4 * (90 - row % 90) - row % 3);
            hours.values.append(row * 0.011 + 0.003 * std::sin(row));
            reading.values.append(row * 0.011 + 0.1 * std::sin(row));
        }
        QVERIFY(tracksProgress(left) && tracksProgress(hours) && !tracksProgress(reading));
    }
};

QTEST_GUILESS_MAIN(TestShapes)
#include "tst_shapes.moc"
