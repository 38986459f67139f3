#include "tests/support/support.h"
#include "tests/table/samples.h"

#include <QStringEncoder>

using namespace plumbline;
using namespace plumbline::test;

namespace {

const QByteArray clean = "shot,a,b\n1,0.435,12.345\n2,1.286,2.87\n";

void addCase(const char *name, const QByteArray &given, const QByteArray &expected = clean, const char *note = "")
{
    QTest::newRow(name) << given << expected << QString::fromUtf8(note);
}

void addColumns()
{
    QTest::addColumn<QByteArray>("given");
    QTest::addColumn<QByteArray>("expected");
    QTest::addColumn<QString>("note");
}

void checkCase()
{
    QFETCH(QByteArray, given);
    QFETCH(QByteArray, expected);
    QFETCH(QString, note);
    const Table table = tableOf(given);
    QCOMPARE(csvOf(table), expected);
    if (note.isEmpty())
        QCOMPARE(table.notes, QStringList());
    else
        VERIFY_CONTAINS(table.notes.join(u'\n'), note);
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void layouts_data()
    {
        addColumns();
        addCase("semicolons", "shot;a;b\n1;0,435;12,345\n2;1,286;2,87\n");
        addCase("tabs and CR LF", "shot\ta\tb\r\n1\t0,435\t12,345\r\n2\t1,286\t2,87");
        addCase("CR", "shot|a|b\r1|0.435|12.345\r2|1.286|2.87\r");
        addCase("aligned", " shot    a      b\n----- ------ ------\n    1  0.435 12.345\n    2  1.286   2.87\n");
        addCase("sep line", "sep=;\nshot;a;b\n1;0.435;12.345\n2;1.286;2.87\n");
        addCase("quoted", "\"shot\",\"a\",\"b\"\n\"1\",\"0,435\",\"12,345\"\n\"2\", \"1,286\" ,\"2,87\"\n");
        addCase("empty rows", "\nshot,a,b\n\n1,0.435,12.345\n,,\n  \n2,1.286,2.87\n\n");
        addCase("trailing separators", "shot,a,b,\n1,0.435,12.345,\n2,1.286,2.87,,\n");
        addCase("titles", "Line 4, night\nPrinted 05.10.2021\nLot,12\n\n" + clean, clean, "in row 5");
        addCase("padded titles", "Line 4,,\nLot,12,\n" + clean, clean, "in row 3");
        addCase("header again", clean + clean, clean + clean.mid(9), "Row 4 holds no data");
        addCase("footer", clean + "End of report\n", clean, "Row 4 holds no data");
        addCase("total", clean + "Total,1.721,15.215\n", clean, "Row 4 holds totals");
        addCase("limits", "shot,a,b\nUSL,2,20\nLSL,0,1\n" + clean.mid(9), clean, "Row 2 was read as limits");
        addCase("labelled titles", "Date:,2021-10-05\nLot,12\nname,a\nx,1\ny,2\n", "name,a\nx,1\ny,2\n", "in row 3");
        addCase("names that are no units", "Operator,Li\nshot,a\n1,2\n", "shot,a\n1,2\n", "in row 2");
        addCase("units under every name", "weight,time\ng,s\n1,2\n", "weight,time\n1,2\n");
        addCase("power cut", clean + QByteArray(300, '\0') + "\n", clean, "Row 4 holds no data");
        addCase("quotes where needed", "shot,a,b\n1,\"0,5\",2\n2,3,\"4,5\"\n", "shot,a,b\n1,0.5,2\n2,3,4.5\n");
        addCase("cut off", clean + "3,0.5", clean, "Row 4 is cut off");
        addCase("short row", clean + "3,0.5\n", clean + "3,0.5,\n", "Row 4");
        addCase("no header", "1,2.5\n2,3.5\n", "Column 1,Column 2\n1,2.5\n2,3.5\n", "numbered");
        addCase("no rows", "a,b\n", "a,b\n");
        addCase("duplicates", "a,a,,尺寸\n1,2,3,4\n", "a,a (2),Column 3,尺寸\n1,2,3,4\n");
        addCase("groups", "Length,,Width,\nmin,max,min,max\n1,2,3,4\n",
                "Length min,Length max,Width min,Width max\n1,2,3,4\n", "row 2");
        addCase("words only", "a,b\nx,y\nz,w\n", "a,b\nx,y\nz,w\n");
        addCase("text with quotes", "n,t\n1,\"a,\"\"b\"\"\nc\"\n2,5\" pipe\n3,\"open\n",
                "n,t\n1,\"a,\"\"b\"\"\nc\"\n2,\"5\"\" pipe\"\n3,\"\"\"open\"\n");
        addCase("lists in a cell", "n,t\n1,a;b\n2,c;d\n", "n,t\n1,\"a;b\"\n2,\"c;d\"\n");
        addCase("Euromap 63", "DATE,TIME,SetTmpBrlZn[1,1],ActStsMach\n20220729,14:33:23,527.1,\"0A000\"\n",
                "DATE,TIME,\"SetTmpBrlZn[1,1]\",ActStsMach\n2022-07-29T14:33:23,14:33:23,527.1,0A000\n", "time of day");
        const QByteArray zones = "n,\"Zn[1,1]\",\"Zn[1,2,3]\"\n1,2,3\n";
        addCase("Euromap 63, quoted again", "\"n\",\"Zn[1\",\"1]\",\"Zn[1\",2,\"3]\"\n\"1\",\"2\",\"3\"\n", zones);
        addCase("Euromap 63, saved with semicolons", "n;Zn[1;1];Zn[1;2;3]\n1;2;3;;;\n", zones);
        addCase("words in brackets", "n,a [mm, raw]\n1,2.5\n", "n,\"a [mm, raw]\"\n1,2.5\n");
        addCase("fenced", "```csv\n" + clean + "```\n", clean, "Row 5 holds no data");
        addCase("one column fenced", "```csv\nw\n1.5\n2\n```\n", "w\n1.5\n2\n", "Row 5 holds no data");
        addCase("words fenced", "~~~\nlot\nA\nB\n~~~", "lot\nA\nB\n", "Row 5 holds no data");
        addCase("Markdown", "| shot | a | b |\n|:---|---:|:---:|\n| 1 | 0.435 | 12.345 |\n| 2 | 1.286 | 2.87 |\n");
    }
    void layouts() { checkCase(); }

    void numbers_data()
    {
        addColumns();
        addCase("one column", "w\n0,435\n1,286\n", "w\n0.435\n1.286\n");
        addCase("one column alone", "0,435\n1,286\n", "Column 1\n0.435\n1.286\n", "numbered");
        addCase("signs", "w\n+31.127\n−2\n3-\n(4)\n1E+3\n.5\n", "w\n31.127\n-2\n-3\n-4\n1000\n0.5\n");
        addCase("grouped", "a;b;c\n1.234,5;1 234,5;1'234.5\n", "a,b,c\n1234.5,1234.5,1234.5\n");
        addCase("thousands by the file", "a,b\n\"1,234\",0.5\n", "a,b\n1234,0.5\n", "read as thousands");
        addCase("thousands with points", "a;b\n1.234;0,5\n", "a,b\n1234,0.5\n", "read as thousands");
        addCase("three decimals", "a;b\n8,164;26,732\n", "a,b\n8.164,26.732\n");
        addCase("a mark for each column", "a;b;c\n13,5;8.164;20.0\n", "a,b,c\n13.5,8.164,20\n");
        addCase("missing", "a,b\n1,NA\n2,---\n3,#N/A\n4,\n5,1\n", "a,b\n1,\n2,\n3,\n4,\n5,1\n");
        addCase("stray word", "a,b\n1,2\n\n2,broken\n3,4\n", "a,b\n1,2\n2,\n3,4\n", "Row 4, column “b”: “broken”");
        addCase("stray word first", "w\nbroken\n1\n2\n", "w\n\"\"\n1\n2\n", "Row 2");
        addCase("infinity", "a,b\n1,inf\n2,3\n", "a,b\n1,\n2,3\n", "“inf”");
        addCase("another unit", "a,b\n1,2 mm\n2,3 cm\n", "a,b\n1,2\n2,30\n");
        addCase("another quantity", "a,b\n1,2 mm\n2,3 kg\n", "a,b\n1,2\n2,\n", "“3 kg”");
        addCase("a gauge's flags", "a,b\n1,50.31*\n2,0.55 !\n3,*7\n", "a,b\n1,50.31\n2,0.55\n3,7\n",
                "without their flag");
        addCase("beyond the scale", "a;b\n1;0,4\n2;>0,5\n3;< 0,01\n", "a,b\n1,0.4\n2,>0.5\n3,<0.01\n",
                "never accepted");
        addCase("ids as written", "id,b\n1.1,5\n1.10,6\n", "id,b\n1.1,5\n1.10,6\n");
        addCase("lots as written", "Lot,b\n77,5\n12E3,6\n0077,7\n", "Lot,b\n77,5\n12E3,6\n0077,7\n");
        addCase("a counter from a program", "shot,b\n1.0,5\n2.0,6\n", "shot,b\n1,5\n2,6\n");
        addCase("cavities", "a,b\n1,1A\n2,2A\n", "a,b\n1,1A\n2,2A\n");
        addCase("serial numbers", "a,b\n12345678901234567891,1\n12345678901234567892,2\n",
                "a,b\n12345678901234567891,1\n12345678901234567892,2\n");
        addCase("lots", "lot\n1001\n1002\nA17\n", "lot\n1001\n1002\nA17\n");
        addCase("codes", "a,b\n007,1\nA1,2\nA2,3\n", "a,b\n007,1\nA1,2\nA2,3\n");
    }
    void numbers() { checkCase(); }

    void times_data()
    {
        addColumns();
        for (const char *spelling : {"2021-10-05 14:33:00", "2021-10-05T14:33:00.000+02:00", "2021-10-05T14:33Z",
                                     "2021/10/5 14:33", "05.10.2021 14:33", "5.10.21/14:33:00", "5 Oct 2021 2:33 PM",
                                     "05-Okt-21 14:33", "Tue, October 5, 2021 2:33:00 pm", "20211005T143300",
                                     "2021年10月5日 下午2:33", "1633444380", "1633444380000"})
            addCase(spelling, "time;x\n" + QByteArray(spelling) + ";1\n", "time,x\n2021-10-05T14:33:00,1\n");
        addCase("day first", "d\n03/04/2021\n13/04/2021\n", "d\n2021-04-03T00:00:00\n2021-04-13T00:00:00\n");
        addCase("month first", "d\n03/04/21\n03/14/21\n", "d\n2021-03-04T00:00:00\n2021-03-14T00:00:00\n");
        addCase("no such day", "d\n2021-02-28\n2021-02-30\n", "d\n2021-02-28T00:00:00\n\"\"\n", "Row 3");
        addCase("milliseconds", "d\n1969-12-31 23:59:59.25\n", "d\n1969-12-31T23:59:59.250\n");
        addCase("the end of summer time",
                "d\n2021-10-31T02:30+02:00\n2021-10-31T02:10+0100\n2021-10-31 02:30 CET\n2021-10-31T01:40Z\n"
                "2021-10-30 22:20 UTC-3:30\n",
                "d\n2021-10-31T02:30:00\n2021-10-31T03:10:00\n2021-10-31T03:30:00\n2021-10-31T03:40:00\n"
                "2021-10-31T03:50:00\n",
                "converted to UTC+02:00");
        addCase("zones beside the date", "d,t\n2021-10-31,02:30+02\n2021-10-31,02:10+01\n",
                "d,t\n2021-10-31T02:30:00,02:30+02\n2021-10-31T03:10:00,02:10+01\n", "time of day");
        addCase("a cycle time is no date", "cycle time\n35.2\n", "cycle time\n35.2\n");
    }
    void times() { checkCase(); }

    void readsUnits()
    {
        const Table table = tableOf("Line 4\nshot;length;weight\n;[mm];g\n1;2,5;3\n2;2,6;4\n");
        QCOMPARE(csvOf(table), "shot,length,weight\n1,2.5,3\n2,2.6,4\n");
        QCOMPARE(table.columns[1].unit, u"mm");
        QCOMPARE(table.columns[2].unit, u"g");
        QCOMPARE(tableOf("s,t\n[mm],[°C]\n1,2\n").columns[1].title(), u"t (°C)");
        QCOMPARE(tableOf("t\n2021-10-05T14:33-05:30\n").columns[0].title(), u"t (UTC-05:30)");
        QCOMPARE(tableOf("w\n12.5 mm\n").columns[0].unit, u"mm");
    }

    void asksAboutWhatIsAmbiguous()
    {
        const QByteArray dates = "d,x\n03/04/2021,1\n05/04/2021,2\n";
        VERIFY_CONTAINS(errorOf([&] { tableOf(dates); }), u"sample, row 2: the date “03/04/2021” is ambiguous");
        QCOMPARE(tableOf(dates, {.dateOrder = DateOrder::MonthFirst}).columns[0].text(0), u"2021-03-04T00:00:00");
        VERIFY_CONTAINS(errorOf([] { tableOf("d\n21/10/05\n21/10/06\n"); }), u"date order");

        const QByteArray numbers = "a\tb\n1,234\t5\n";
        VERIFY_CONTAINS(errorOf([&] { tableOf(numbers); }), u"decimal mark");
        QCOMPARE(tableOf(numbers, {.decimalMark = DecimalMark::Comma}).columns[0].values[0], 1.234);
        QCOMPARE(tableOf(numbers, {.decimalMark = DecimalMark::Point}).columns[0].values[0], 1234.0);
        VERIFY_CONTAINS(errorOf([] { tableOf("a,b\n1,2\n1,0,435\n"); }), u"row 3: there are more cells");
    }

    void heedsEvidenceFarDown()
    {
        const QByteArray filler = QByteArray("1;1.250;\n").repeated(3000);
        const Table table = tableOf("a;b;c\n" + filler + "2;0,5;late\n");
        QCOMPARE(table.columns[1].values.back(), 0.5);
        QCOMPARE(table.columns[2].text(3000), u"late");
        VERIFY_CONTAINS(errorOf([&] { tableOf("a;b;c\n" + filler + "2;1.234,5;\n"); }), u"row 3002");
    }

    void followsTheUsersChoices()
    {
        ReadOptions options{.headerRow = 2,
                            .separator = ';',
                            .roles = {{u"20"_s, ColumnRole::Id}},
                            .kinds = {{u"10"_s, ColumnKind::Text}}};
        const Table table = tableOf("a;b\n10;20\n007;1\n1.50;2\n", options);
        QCOMPARE(csvOf(table), "10,20\n007,1\n1.50,2\n");
        QCOMPARE(table.columns[1].role, ColumnRole::Id);
        QCOMPARE(optionsOf(table.origins.front()), options);
        QCOMPARE(tableOf("a,b\n1,2\n", {.headerRow = 0}).rowCount(), 2);
        QCOMPARE(tableOf("t\n44474.5\n", {.kinds = {{u"t"_s, ColumnKind::Time}}}).columns[0].text(0),
                 u"2021-10-05T12:00:00");
    }

    void decodesText()
    {
        const QString text = u"尺寸,b\n1,2\n"_s;
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE})
            QCOMPARE(csvOf(tableOf(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text))),
                     text.toUtf8());
        const QByteArray chinese = "\xB3\xDF\xB4\xE7,b\n1,2\n";
        QCOMPARE(csvOf(tableOf(chinese, {.encoding = u"GB18030"_s})), text.toUtf8());
        QCOMPARE(tableOf("a,b\n1,\x80\n", {.encoding = u"Windows-1252"_s}).columns[1].text(0), u"€");
        VERIFY_CONTAINS(errorOf([&] { tableOf(chinese); }), u"row 1: the text is not UTF-8");
        VERIFY_CONTAINS(errorOf([] { tableOf("a,b\n1,x\n2,\xFC\n"); }), u"row 3: the text is not UTF-8");
        VERIFY_CONTAINS(errorOf([] { tableOf("a,b\n1,\x81\x20\n", {.encoding = u"GB18030"_s}); }),
                        u"not valid in the encoding");
        VERIFY_CONTAINS(errorOf([] { tableOf("a\n1\n", {.encoding = u"Klingon"_s}); }), u"unknown");
    }

    void refusesWhatIsNoTable()
    {
        VERIFY_CONTAINS(errorOf([] { tableOf(""); }), u"is empty");
        VERIFY_CONTAINS(errorOf([] { tableOf("\n,,\n"); }), u"is empty");
        VERIFY_CONTAINS(errorOf([] { readTable(programPath()); }), u"binary");
        VERIFY_CONTAINS(errorOf([] { tableOf("\xD0\xCF\x11\xE0\xA1\xB1"); }), u"old xls");
        VERIFY_CONTAINS(errorOf([] { tableOf(QByteArray(5'000'000, 'x')); }), u"limit of 4 MB");
        VERIFY_CONTAINS(errorOf([] { tableOf(QByteArray("a,").repeated(17'000) + "\n"); }), u"limit of 16384 columns");
        VERIFY_CONTAINS(
            errorOf([] { tableOf(QByteArray("a,").repeated(9000) + "a\n" + QByteArray("1,2,3,4\n").repeated(9000)); }),
            u"far shorter");
        VERIFY_CONTAINS(errorOf([] { readTable(u"nowhere.csv"_s); }), u"Cannot read nowhere.csv");
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "tst_text.moc"
