#include "models/core/archive.h"
#include "models/core/packing.h"
#include "models/numeric/random.h"
#include "models/records/join.h"
#include "models/records/ledger.h"
#include "models/records/merge.h"
#include "models/records/roles.h"
#include "models/records/trail.h"
#include "models/table/offscale.h"
#include "models/table/tablestream.h"
#include "models/table/units.h"
#include "tests/support/support.h"
#include "tests/table/samples.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

namespace {

QByteArray lines(QByteArray words)
{
    return words.replace(' ', '\n') + '\n';
}

Identities identitiesOf(const QByteArray &rows)
{
    const Table table = tableOf(lines(rows));
    return {table.columns.front(), table.columnCount() > 1 ? table.columns.back() : Column()};
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void packedNumbersComeBackBitForBit()
    {
        Random random(1);
        const double odd[] = {missing, -0.0, HUGE_VAL, 1e300, 1.0 / 3, OffScale{true, 0.5}.cell(), 9e14, -9e14};
        for (int trial = 0; trial < 600; ++trial) {
            const double scale = std::pow(10, double(random.below(10))),
                         spread = std::pow(10, double(random.below(12)));
            const double oddShare = random.below(2) * std::pow(random.uniform(), 3), slope = double(random.below(3));
            std::vector<double> values(random.below(300)), back;
            for (std::size_t i = 0; i < values.size(); ++i) {
                const double digits =
                    slope * spread * double(i) + (trial % 3 ? std::round(spread * random.normal()) : 0);
                values[i] = random.uniform() < oddShare ? odd[random.below(trial % 8 + 1)] : digits / scale;
            }
            unpack(pack(values), back);
            QCOMPARE(toBytes(back), toBytes(values));
        }
    }

    void readingsAndClocksTakeLittleRoom()
    {
        Random random(2);
        std::vector<double> readings, times;
        for (int i = 0; i < 1000; ++i) {
            readings.push_back(i % 50 ? std::round(81200 + 500 * random.normal()) / 100 : missing);
            times.push_back(1.77e12 + 5000 * i);
        }
        QVERIFY(pack(readings).size() < 2100);
        QVERIFY(pack(times).size() < 50);
        QVERIFY_THROWS_EXCEPTION(Error, unpack(pack(readings).chopped(7), readings));
    }

    void contextIsKnownByName()
    {
        const Table table =
            tableOf(lines("Schuss,Charge,模穴,shift,Product_ID,core_shift 1,77,1,0.25,4,3 2,77,2,0.5,4,1"));
        QCOMPARE(columnWithRole(table, ColumnRole::Id), &table.columns[0]);
        QCOMPARE(columnWithRole(table, ColumnRole::Lot), &table.columns[1]);
        QCOMPARE(columnWithRole(table, ColumnRole::Cavity), &table.columns[2]);
        QCOMPARE(columnWithRole(table, ColumnRole::Product), &table.columns[4]);
        QVERIFY(!columnWithRole(table, ColumnRole::Shift));
    }

    void idsTurnToTextWhenALaterOneNeedsIt()
    {
        TableStream stream(u"log.csv"_s);
        Table table;
        for (const char *bytes : {"id,x\n1.1,5\n1.2,6\n1.3,6\n", "1.10,7\n", "2.1,8\n"})
            table.append(stream.feed(bytes).table);
        table.append(stream.finish().table);
        QCOMPARE(csvOf(table), lines("id,x 1.1,5 1.2,6 1.3,6 1.10,7 2.1,8"));
    }

    void aTextColumnHasEachLabelOnce()
    {
        Column lots{.kind = ColumnKind::Text};
        for (int row = 0; row < 3000; ++row)
            lots.append(Column::fromTexts({}, {QString::number(row / 2 % 500)}));
        QCOMPARE(lots.labels.size(), 500);
    }

    void unitsAreConvertedOrRefusedByName()
    {
        const Table study{{{.name = u"L"_s, .unit = u"mm"_s}, {.name = u"T"_s, .unit = u"°C"_s}, {u"Weight (g)"_s}}};
        const Table file{{{.name = u"l"_s,
                           .values = {50'200, OffScale{true, 60'000}.cell()},
                           .unit = u"um"_s,
                           .tolerance = {49'800, {}},
                           .mayBeOffScale = true},
                          {.name = u"T"_s, .values = {212, missing}, .unit = u"°F"_s},
                          {u"Weight [mg]"_s, {8100, 1}}}};
        const Table rows = inUnitsOf(study, file);
        QCOMPARE(csvOf(rows), "l,T,Weight (g)\n50.2,100,8.1\n>60,,0.001\n");
        QCOMPARE(rows.columns[0].tolerance.low, 49.8);
        QCOMPARE(rows.notes.size(), 3);
        const QString error = errorOf([&] { inUnitsOf(study, {{{.name = u"L"_s, .values = {1}, .unit = u"bar"_s}}}); });
        VERIFY_CONTAINS(error, u"is in bar, but the study has it in mm");
    }

    void joins_data()
    {
        QTest::addColumn<QByteArray>("wanted");
        QTest::addColumn<QByteArray>("parts");
        QTest::addColumn<Rows>("expected");
        const QByteArray days = "id,t 1,2026-03-01T08:00 2,2026-03-01T09:00 3,2026-03-01T10:00 1,2026-03-02T08:00 "
                                "2,2026-03-02T09:00 3,2026-03-02T10:00";
        QTest::newRow("measured later") << "id,t 2,2026-03-01T15:00 3,2026-03-02T07:00 1,2026-03-02T08:30"_ba << days
                                        << Rows{1, 2, 3};
        QTest::newRow("a slow clock") << "id,t 2,2026-03-02T08:57"_ba << days << Rows{4};
        QTest::newRow("other days") << "id,t 2,2026-03-03T09:05 2,2026-02-28T09:05"_ba << days << Rows{-1, -1};
        QTest::newRow("dates alone") << "id,t 3,2026-03-01 2,2026-03-02"_ba << days << Rows{2, 4};
        QTest::newRow("by order") << "id 1 3 1 2"_ba << days << Rows{0, 2, 3, 4};
        QTest::newRow("unclear") << "id 1 3"_ba << days << Rows{-1, -1};
        QTest::newRow("measured twice") << "id 1 2 3 4 2"_ba
                                        << "id 1 2 3 4"_ba << Rows{0, 1, 2, 3, 1};
        QTest::newRow("more days than shots") << "id 1 2 3 1 2 3"_ba
                                              << "id 1 2 3"_ba << Rows(6, -1);
        QTest::newRow("text ids") << "id A1 A3 A1 A2"_ba
                                  << "id A1 A2 A3 A1 A2 A3"_ba << Rows{0, 2, 3, 4};
    }

    void joins()
    {
        QFETCH(QByteArray, wanted);
        QFETCH(QByteArray, parts);
        QTEST(joinParts(identitiesOf(wanted), identitiesOf(parts), IfUnclear::LeaveOut), "expected");
    }

    void aReloadKnowsWhichRowsWentWithoutAnyId()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(u"log.csv"_s), lines("x 1.5 7.25 3.5 9.75 2.5 8.5"));
        const Table table = readTable(path);
        writeFile(path, lines("x 1.5 3.5 9.75 2.6 8.5 4.5"));
        const Merged merged = reloadTable(table);
        QCOMPARE(merged.gone, Rows{1});
        QCOMPARE(merged.changed, Rows{4});
        QCOMPARE(merged.added, 1);
    }

    void shelvingLosesNothing()
    {
        Random random(3);
        Ledger ledger, whole;
        for (int step = 0; step < 40; ++step) {
            const Index count = 1 + random.below(30), first = ledger.lastNumber;
            const Table rows{{{u"x"_s, numbersFrom(first, count)},
                              Column::fromTexts(u"lot"_s, QStringList(count, QString::number(step / 3)))}};
            for (Ledger *each : {&ledger, &whole}) {
                each->append(rows);
                each->issue(rowRange(each->count() - count, each->count() - step % 2),
                            {{{u"v"_s, numbersFrom(-first, count - step % 2)}}}, step);
            }
            const Index from = random.below(ledger.count());
            if (ledger.numbers.back() - ledger.numbers[from] == double(ledger.count() - 1 - from))
                ledger.shelve(from, ledger.count() - 1, [](Index, Index) { return Ledger::Extras(); });
            ledger = fromBytes<Ledger>(toBytes(ledger));
            QCOMPARE(ledger.count() + ledger.shelves.count(), whole.count());
        }
        QVERIFY(ledger.shelves.all().size() > 5);
        ledger.recall({100, 300}, {});
        ledger.recall({}, {});
        QCOMPARE(csvOf(ledger.results(0, ledger.count(), {})), csvOf(whole.results(0, whole.count(), {})));
        QCOMPARE(csvOf(ledger.issued.slice(0, whole.issued.rowCount())), csvOf(whole.issued));
    }

    void anIssuedVerdictIsReplacedOnlyOnPurposeAndTheFirstIsKept()
    {
        Ledger ledger;
        ledger.append(tableOf(lines("x 1 2 3")));
        QCOMPARE(ledger.issue({1}, tableOf(lines("v 10")), 1), 1);
        QCOMPARE(ledger.issue({0, 1}, tableOf(lines("v 20 21")), 2), 1);
        for (const int version : {3, 4}) {
            ledger.withdraw({1});
            ledger.issue({1}, {{{u"v"_s, {10.0 * version}}}}, version);
        }
        QCOMPARE(csvOf(ledger.issued), lines("version,v 2,20 4,40"));
        QCOMPARE(csvOf(ledger.earlier), lines("version,v , 1,10"));
        ledger.reorder({2, 0, 1});
        QVERIFY(ledger.keyAt(2) == 2 && ledger.versionAt(2) == 4 && !ledger.isIssued(0));
    }

    void undoingAddsAReversalAndASliderIsOneEntry()
    {
        const TrailEntry fit{Act::Fit, u"Fit"_s}, first{Act::Limit, u"L"_s, u"1"_s, u"2"_s},
            second{Act::Limit, u"L"_s, u"2"_s, u"3"_s};
        const std::vector<TrailEntry> made = entriesBetween({fit}, {fit, first, second}),
                                      undone = entriesBetween({fit, first, second}, {fit});
        QCOMPARE(made.size(), 1U);
        QCOMPARE(made[0].summary(), u"Change of a limit. L: was 1, now 3"_s);
        QCOMPARE(undone.size(), 1U);
        QCOMPARE(undone[0].summary(), u"Undone. L: was 3, now 1"_s);
        QCOMPARE(entriesBetween({first}, {fit, first}).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(RecordsTest)
#include "tst_records.moc"
