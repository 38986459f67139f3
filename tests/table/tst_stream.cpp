#include "models/core/checksum.h"
#include "models/core/parallel.h"
#include "models/table/numbertext.h"
#include "models/table/plainnumber.h"
#include "models/table/tablestream.h"
#include "models/table/writetable.h"
#include "tests/support/support.h"
#include "tests/table/samples.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <charconv>

using namespace plumbline;
using namespace plumbline::test;

namespace {

Table randomTable(Index rows)
{
    QRandomGenerator random(1);
    std::vector<double> exact, rounded, times;
    QStringList texts;
    for (Index row = 0; row < rows; ++row) {
        exact.push_back(std::ldexp(random.generateDouble() - 0.5, random.bounded(-70, 70)));
        rounded.push_back(row % 50 == 7 ? missing : random.bounded(-999999, 999999) / 1000.0);
        times.push_back(1.6e12 + 250.0 * double(row));
        texts.append(u"lot %1"_s.arg(random.bounded(100)));
    }
    return {{{u"exact"_s, exact},
             {u"rounded"_s, rounded},
             {u"when"_s, times, ColumnKind::Time},
             Column::fromTexts(u"lot"_s, texts)}};
}

} // namespace

class StreamTest : public QObject {
    Q_OBJECT

private slots:
    void plainNumbersAreTheNearestDoubles()
    {
        QRandomGenerator random(2);
        for (int trial = 0; trial < 100'000; ++trial) {
            std::string text = random.bounded(2) ? "-" : "";
            const int length = random.bounded(1, 13);
            const int point = random.bounded(1, 14);
            for (int i = 0; i < length; ++i)
                text += i == point ? '.' : char('0' + random.bounded(10));
            const std::string line = text + ",1.5,2.5,3.5\n";
            double expected = 0;
            double value = 1;
            std::from_chars(text.data(), text.data() + text.size(), expected);
            QCOMPARE(scanPlainNumber(line.data(), line.data() + line.size(), '.', value) - line.data(),
                     Index(text.size()));
            QVERIFY2(value == expected, text.c_str());

            char written[longestValueText];
            const char *end = writeNumber(written, expected);
            std::from_chars(written, end, value);
            QVERIFY2(value == expected && end - written <= Index(text.size()) + 2, text.c_str());
        }
    }

    void aLongTableComesBackExactlyOnAnyThreads()
    {
        const Table table = randomTable(80'000);
        const QTemporaryDir folder;
        const QByteArray text = csvOf(table);
        const QString path = writeFile(folder.filePath(u"long.csv"_s), text + "1,x,2021-10-05,a\n");
        for (const int threads : {1, 3}) {
            setThreadCount(threads);
            const Table read = readTable(path);
            QVERIFY(csvOf(read.slice(0, 80'000)) == text);
            QVERIFY(read.columns[0].values.slice(0, 80'000).toVector() == table.columns[0].values.toVector());
            VERIFY_CONTAINS(read.notes.value(0), u"Row 80002, column “rounded”");
            QCOMPARE(read.origins.front().checksum, checksum(readFile(path)));
        }

        Table joined;
        int pieces = 0;
        const Origin origin = readTableInPieces(path, {}, {}, [&](const Table &piece) {
            joined.append(piece);
            ++pieces;
        });
        QVERIFY(pieces > 1);
        QCOMPARE(origin.rows, 80'001);
        QVERIFY(csvOf(joined.slice(0, 80'000)) == text);

        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTable(path, {}, cancelled));
    }

    void quotedLineEndsSurviveAnyCut()
    {
        const QByteArray plain = QByteArray("1,\"a,b\"\n").repeated(40'000);
        const QByteArray text = "n,note\n" + plain + QByteArray("2,\"c\n3,d\n4,e\n5,f\"\n").repeated(40'000) + plain;
        QVERIFY(csvOf(tableOf(text)) == text);
    }

    void piecesTellOfALastRowThatIsCutOff()
    {
        const QTemporaryDir folder;
        const QString path =
            writeFile(folder.filePath(u"cut.csv"_s), "a,b\n" + QByteArray("1,2\n").repeated(300'000) + "3");
        QStringList notes;
        readTableInPieces(path, {}, {}, [&](const Table &piece) { notes.append(piece.notes); });
        VERIFY_CONTAINS(notes.join(u' '), u"Row 300002 is cut off");
    }

    void aGrowingFileGivesTheSameRows_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = u"Line 4\r\nDATE;TIME;Größe;note\r\n;;mm;\r\n20220729;14:33:23;0,5;\"a\r\nb\"\r\n\r\n"
                             u"20220729;14:33:58;12,25;\r\n20220729;14:34:31;---;尺寸"_s;
        QTest::newRow("UTF-8") << "\xEF\xBB\xBF" + text.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom).encode(text));
        QTest::newRow("numbers") << csvOf(randomTable(30));
    }
    void aGrowingFileGivesTheSameRows()
    {
        QFETCH(QByteArray, bytes);
        for (const qsizetype step : {1, 2, 3, 7, 50, 997}) {
            TableStream stream(u"log"_s);
            Table joined;
            for (qsizetype at = 0; at < bytes.size(); at += step)
                joined.append(stream.feed(bytes.mid(at, step)).table);
            joined.append(stream.finish().table);
            QCOMPARE(csvOf(joined), csvOf(tableOf(bytes)));
        }
    }

    void holdsBackHalfALineAndSkipsBadOnes()
    {
        TableStream stream(u"log"_s);
        QCOMPARE(csvOf(stream.feed("a,b\n1,2\n3,4").table), "a,b\n1,2\n");
        QCOMPARE(stream.pendingBytes(), 3);
        const TableStream::Piece rows = stream.feed("5\nrestart\n1,2,3\n1,\xFF\n6,jam\n");
        QCOMPARE(csvOf(rows.table), "a,b\n3,45\n6,\n");
        QCOMPARE(rows.malformed.size(), 3);
        VERIFY_CONTAINS(rows.malformed[1], u"Row 5 has too many cells");
        VERIFY_CONTAINS(rows.table.notes.value(0), u"“jam”");
    }

    void exportsHoldNoFormulas()
    {
        const Table table{{Column::fromTexts(u"=1+1"_s, {u"@SUM(A1)"_s, u" -2+3"_s, u"a;=b"_s}),
                           {.name = u"x"_s, .values = {-1.5, missing, 2}, .unit = u"mm"_s}}};
        const QTemporaryDir folder;
        exportCsv(table, folder.filePath(u"t.csv"_s));
        QCOMPARE(readFile(folder.filePath(u"t.csv"_s)),
                 "\xEF\xBB\xBF'=1+1,x (mm)\n'@SUM(A1),-1.5\n' -2+3,\n\"a;'=b\",2\n");
        QCOMPARE(clipboardText(table.slice(0, 1), CsvHeader::Without), u"'@SUM(A1)\t-1.5\n");
        QCOMPARE(csvOf(table.slice(0, 1)), "=1+1,x\n@SUM(A1),-1.5\n");
    }
};

QTEST_GUILESS_MAIN(StreamTest)
#include "tst_stream.moc"
