#include "tests/live/support/collector.h"
#include "tests/support/support.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

namespace {

const QByteArray header = "n,value\n";

QByteArray lines(int first, int last)
{
    QByteArray text;
    for (int n = first; n <= last; ++n)
        text += QByteArray::number(n) + ',' + QByteArray::number(n + 0.25) + '\n';
    return text;
}

QByteArray imageBytes(const char *format, int grey)
{
    QImage image(40, 40, QImage::Format_Grayscale8);
    image.fill(grey);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace

class TestFileSources : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

    Collector watchFile(const QString &options = {})
    {
        return Collector([=, this] {
            return makeFileSource(Address::parse(u"file:"_s + m_path + options), numberColumns({u"value"_s}));
        });
    }

    Collector watchFolder(StudyKind::Files kind, const QString &options = {})
    {
        return Collector([=, this] { return makeFolderSource(Address::parse(u"folder:"_s + m_path + options), kind); });
    }

private slots:
    void init() { m_path = m_folder.emplace().filePath(u"log"_s); }

    void cutsAndRestartsAnywhereChangeNothing()
    {
        Collector collector = watchFile();
        collector.pollAWhile(0);
        VERIFY_CONTAINS(collector.obstacle(), u"to appear");
        const QByteArray text = header + lines(1, 150);
        QRandomGenerator random(3);
        for (qsizetype at = 0, size = 0; at < text.size(); at += size) {
            appendToFile(m_path, text.mid(at, size = random.bounded(1, 70)));
            if (random.bounded(4) == 0)
                collector.restart();
            if (random.bounded(3) > 0)
                collector.pollAWhile(0);
        }
        collector.pollAWhile();
        QCOMPARE(collector.column(u"n"_s), sequence(1, 150));
        QCOMPARE(collector.column(u"value"_s).back(), 150.25);
        QCOMPARE(collector.all.gaps + collector.all.malformed, QStringList());
        QCOMPARE(collector.obstacle(), QString());
    }

    void rotationLosesNeitherFile()
    {
        writeFile(m_path, header + lines(1, 20));
        Collector collector = watchFile();
        QVERIFY(collector.pollUntilItems(20));
        appendToFile(m_path, lines(21, 30));
        QVERIFY(QFile::rename(m_path, m_path + u".1"_s));
        collector.pollAWhile(0);
        appendToFile(m_path + u".1"_s, lines(31, 32).chopped(1));
        writeFile(m_path, header + lines(33, 80));
        collector.pollAWhile();
        QCOMPARE(collector.column(u"n"_s), sequence(1, 80));
        QCOMPARE(collector.all.gaps, QStringList());
    }

    void truncationStartsAgainEvenIfTheFileHasGrownBack()
    {
        writeFile(m_path, header + lines(1, 20));
        Collector collector = watchFile();
        QVERIFY(collector.pollUntilItems(20));
        for (const auto &[first, last] : {std::pair(21, 22), std::pair(23, 90)}) {
            QVERIFY(QFile::resize(m_path, 0));
            appendToFile(m_path, header + lines(first, last));
            collector.pollAWhile();
            QCOMPARE(collector.column(u"n"_s), sequence(1, last));
        }
    }

    void anExportWrittenAnewDoublesNothing()
    {
        writeFile(m_path, header + lines(1, 20));
        Collector collector = watchFile();
        QVERIFY(collector.pollUntilItems(20));
        QVERIFY(QFile::resize(m_path, 0));
        appendToFile(m_path, header + lines(1, 10));
        collector.pollAWhile();
        appendToFile(m_path, lines(11, 25));
        collector.pollAWhile();
        writeFile(m_path, header + lines(1, 30));
        collector.pollAWhile();
        QCOMPARE(collector.column(u"n"_s), sequence(1, 30));
    }

    void aFileReplacedWhileAwayIsAGap()
    {
        writeFile(m_path, header + lines(1, 20));
        Collector collector = watchFile();
        QVERIFY(collector.pollUntilItems(20));
        collector.close();
        writeFile(m_path, header + lines(21, 60));
        collector.restart();
        collector.pollAWhile();
        QCOMPARE(collector.column(u"n"_s), sequence(1, 60));
        QCOMPARE(collector.all.gaps.size(), 1);
    }

    void aMalformedLineIsCountedOnce()
    {
        writeFile(m_path, header + lines(1, 10) + "1,2,3,4\n" + lines(11, 12));
        Collector collector = watchFile();
        QVERIFY(collector.pollUntilItems(12));
        appendToFile(m_path, lines(13, 14));
        collector.restart();
        collector.pollAWhile();
        QCOMPARE(collector.column(u"n"_s), sequence(1, 14));
        QCOMPARE(collector.all.malformed.size(), 1);
        VERIFY_CONTAINS(collector.all.malformed.front(), u"1,2,3,4");
    }

    void aShortLineHasBlanksAndEveryStrayWordIsListed()
    {
        writeFile(m_path, "Press 4\n" + header + lines(1, 10) + "11,jam\n");
        Collector collector = watchFile();
        QVERIFY(collector.pollUntilItems(11));
        appendToFile(m_path, "12\n13,stop\n");
        QVERIFY(collector.pollUntilItems(13));
        QCOMPARE(collector.column(u"n"_s), sequence(1, 13));
        QVERIFY(std::isnan(collector.column(u"value"_s)[11]));
        QCOMPARE(collector.all.malformed.size(), 2);
        VERIFY_CONTAINS(collector.all.malformed[0], u"jam");
        VERIFY_CONTAINS(collector.all.malformed[1], u"stop");
    }

    void presentRowsCanBeSkipped()
    {
        writeFile(m_path, header + lines(1, 10));
        Collector collector = watchFile(u"?from=end"_s);
        collector.pollAWhile();
        appendToFile(m_path, lines(11, 15));
        collector.restart();
        collector.pollAWhile();
        QCOMPARE(collector.column(u"n"_s), sequence(11, 15));
    }

    void euromapRowsComeOneByOne()
    {
        writeFile(m_path, "DATE,TIME,COUNT,SetTmpBrlZn[1,1],value\r\n");
        Collector collector = watchFile();
        for (int shot = 1; shot <= 3; ++shot) {
            appendToFile(m_path, "20211005,10:33:00," + QByteArray::number(shot) + ",230.5,1.5\r\n");
            QVERIFY(collector.pollUntilItems(shot));
        }
        QCOMPARE(collector.column(u"SetTmpBrlZn[1,1]"_s), std::vector(3, 230.5));
    }

    void imagesAreTakenOnlyOnceComplete()
    {
        Collector collector = watchFolder(StudyKind::Files::Images);
        collector.pollAWhile(0);
        VERIFY_CONTAINS(collector.obstacle(), u"to appear");
        const QByteArray png = imageBytes("PNG", 10);
        const QByteArray jpeg = imageBytes("JPEG", 10);
        const QString first = writeFile(m_path + u"/a.png"_s, png.left(60));
        const QString second = writeFile(m_path + u"/day 2/b.JPG"_s, jpeg.left(100));
        writeFile(m_path + u"/c.png.part"_s, png);
        collector.pollAWhile(300);
        QCOMPARE(collector.all.itemCount(), 0);
        appendToFile(first, png.mid(60));
        appendToFile(second, jpeg.mid(100));
        QVERIFY(collector.pollUntilItems(2));

        collector.restart();
        collector.pollAWhile(200);
        writeFile(first, imageBytes("PNG", 200));
        QVERIFY(collector.pollUntilItems(3));
        QCOMPARE(collector.all.arrival.files, (QStringList{first, second, first}));
    }

    void controlTakesTheRowsOfNewTables()
    {
        writeFile(m_path + u"/old.csv"_s, header + lines(1, 5));
        Collector collector = watchFolder(StudyKind::Files::Tables, u"?from=end&encoding=Windows-1252"_s);
        collector.pollAWhile(0);
        writeFile(m_path + u"/new.csv"_s, "n,L\xE4nge\n" + lines(6, 9));
        QVERIFY(collector.pollUntilItems(4));
        QCOMPARE(collector.column(u"n"_s), sequence(6, 9));
        QCOMPARE(collector.column(u"Länge"_s).back(), 9.25);
    }
};

QTEST_GUILESS_MAIN(TestFileSources)
#include "tst_filesources.moc"
