#include "models/core/parallel.h"
#include "models/numeric/random.h"
#include "tests/support/support.h"
#include "tests/table/samples.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace plumbline;
using namespace plumbline::test;

namespace {

Table sheetTable(const QByteArray &xml)
{
    return tableOf(workbookOf({.sheets = {{"Data", xml}}}));
}

/// Long enough to be read in many runs. Its notes spell the end of a row, and its parts' texts the end of a text.
struct LongSheet {
    WorkbookParts parts{.sheets = {{"Data", sheetOf("'shot,'part,'note")}}};
    QByteArray csv = "shot,part,note\n";
    int lastRow = 1;

    LongSheet()
    {
        Random random(1);
        QByteArray &rows = parts.sheets.front().second;
        for (int shot = 0; shot < 12'000; ++shot) {
            const int gap = int(random.below(3));
            lastRow += 1 + gap;
            const bool isOdd = random.below(2) == 1;
            const QByteArray number = QByteArray::number(shot);
            parts.sharedTexts += "<si><t>P" + number + (isOdd ? "<![CDATA[</si>]]>" : "&amp;") + "</t></si>";
            rows += (gap > 0 ? "<row r='" + QByteArray::number(lastRow) + "'>" : "\n <row>") + "<c><v>" + number +
                    "</v></c><c t='s'><v>" + number + "</v></c><c t='inlineStr'><is><t>" +
                    (isOdd ? "<![CDATA[</row>]]>" : "&lt;![CDATA[") + "</t></is></c></row>";
            csv += number + ",P" + number + (isOdd ? "</si>,</row>\n" : "&,<![CDATA[\n");
        }
    }
};

QByteArray withPrefixes(const QByteArray &xml)
{
    static const QRegularExpression tag(uR"(<(/?)(?=\w))"_s);
    return QString::fromUtf8(xml).replace(tag, uR"(<\1x:)"_s).toUtf8();
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setThreadCount(0); }

    void readsSparseCellsAndSharedTexts()
    {
        const Table table = tableOf(workbookOf(
            {.sheets = {{"Data",
                         "<row r='1'><c r='B1' t='s'><v>0</v></c></row>"
                         "<row r='3'><c r='B3' t='s'><v>1</v></c><c r='C3' t='s'><v>2</v></c><c r='AA3' "
                         "t='str'><v>ok</v></c></row>"
                         "<row r='4'><c r='B4'><v>1</v></c><c r='AA4' t='b'><v>1</v></c></row>"
                         "<row r='7'><c r='B7'><f>B4+1</f><v>2</v></c><c r='C7'><v>8.0109999999999992</v></c></row>"
                         "<row r='9'><c r='B9'><v>3</v></c><c r='C9' t='e'><v>#DIV/0!</v></c></row>"}},
             .sharedTexts = "<si><t>Line 4</t></si><si><t>shot \"A\"</t></si>"
                            "<si><r><t>尺</t></r><r><t>寸</t></r><rPh><t>chi</t></rPh></si>"}));
        QCOMPARE(csvOf(table), "\"shot \"\"A\"\"\",尺寸,ok\n1,,TRUE\n2,8.011,\n3,,\n");
        VERIFY_CONTAINS(table.notes.join(u' '), u"Row 9, column “尺寸”");
    }

    void readsDatesByTheirFormat()
    {
        WorkbookParts parts{
            .sheets = {{"Data", sheetOf("'a,'b,'c,'d") +
                                    "<row><c s='1'><v>44474</v></c><c s='4'><v>44474</v></c>"
                                    "<c s='2'><v>44474.4395833333</v></c><c s='3'><v>0.5</v></c></row>"}}};
        QCOMPARE(csvOf(tableOf(workbookOf(parts))),
                 "a,b,c,d\n2021-10-05T00:00:00,44474,2021-10-05T10:33:00,12:00:00\n");
        parts.properties = "<workbookPr date1904='1'/>";
        QCOMPARE(tableOf(workbookOf(parts)).columns[0].text(0), u"2025-10-06T00:00:00");
    }

    void alternativeSpellingsCountAsOneStyle()
    {
        const WorkbookParts parts{
            .sheets = {{"Data", sheetOf("'a,'b") + "<row><c s='1'><v>44474</v></c><c s='2'><v>44474</v></c></row>"}},
            .styles = "<cellXfs>\n <xf/>\n <mc:AlternateContent><mc:Choice><xf numFmtId='14'/></mc:Choice><mc:Fallback>"
                      "<xf numFmtId='14'/></mc:Fallback></mc:AlternateContent>\n <xf numFmtId='0'/>\n</cellXfs>"};
        QCOMPARE(csvOf(tableOf(workbookOf(parts))), "a,b\n2021-10-05T00:00:00,44474\n");
    }

    void numbersTypedAsTextKeepTheirOwnMark()
    {
        QCOMPARE(csvOf(sheetTable(sheetOf("'a,'b,'c\n1.234,'0;5,'1.200"))), "a,b,c\n1.234,0.5,1200\n");
        VERIFY_CONTAINS(errorOf([] { sheetTable(sheetOf("'a,'b\n20.5,'8;164")); }), u"decimal mark");
    }

    void choosesTheSheet()
    {
        const QByteArray book = workbookOf({.sheets = {{"Cover", sheetOf("'Report\n'Line 4")},
                                                       {"May", sheetOf("'x\n1\n2")},
                                                       {"June", sheetOf("'x\n3")}}});
        const Table table = tableOf(book);
        QCOMPARE(csvOf(table), "x\n1\n2\n");
        QCOMPARE(optionsOf(table.origins.front()).sheet, u"May");
        QCOMPARE(csvOf(tableOf(book, {.sheet = u"June"_s})), "x\n3\n");
        VERIFY_CONTAINS(errorOf([&] { tableOf(book, {.sheet = u"July"_s}); }), u"Cover, May, June");
    }

    void refusesBombsAndDamage()
    {
        QByteArray bomb = workbookOf({.sheets = {{"Data", QByteArray(40'000'000, ' ')}}});
        VERIFY_CONTAINS(errorOf([&] { tableOf(bomb); }), u"zip bomb");
        const quint32 stated = 40'000'000 + qstrlen("<worksheet><sheetData></sheetData></worksheet>");
        const QByteArray size(reinterpret_cast<const char *>(&stated), sizeof stated);
        QVERIFY(bomb.contains(size));
        bomb.replace(size, QByteArray("\xFF\xFF\x00\x00", 4));
        VERIFY_CONTAINS(errorOf([&] { tableOf(bomb); }), u"zip bomb");

        const QByteArray repeated =
            workbookOf({.sheets = {{"Data", QByteArray("<row><c t='s'><v>0</v></c></row>").repeated(5000)}},
                        .sharedTexts = "<si><t>" + QByteArray(30'000, 'x') + "</t></si>"});
        VERIFY_CONTAINS(errorOf([&] { tableOf(repeated); }), u"zip bomb");
        VERIFY_CONTAINS(errorOf([] { tableOf(zipOf({{"_rels/.rels", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}})); }),
                        u"parsing aborted");
        const auto withEntity = [](const QByteArray &xml) {
            return xml.contains("&b;") ? "<!DOCTYPE a [<!ENTITY b 'c'>]>" + xml : xml;
        };
        const WorkbookParts entity{
            .sheets = {{"Data", sheetOf("'x,'note") + "<row><c><v>1</v></c><c t='str'><v>&b;</v></c></row>"}},
            .respell = withEntity};
        VERIFY_CONTAINS(errorOf([&] { tableOf(workbookOf(entity)); }), u"DOCTYPE");
        VERIFY_CONTAINS(errorOf([] { sheetTable("<row r='99999999'/>"); }), u"outside the sheet");
        VERIFY_CONTAINS(errorOf([] { tableOf(zipOf({{"photo.png", "x"}})); }), u"not an xlsx");
        VERIFY_CONTAINS(errorOf([&] { tableOf(repeated.chopped(30)); }), u"damaged");
    }

    void readsALongSheetAlikeOnAnyThreads()
    {
        const LongSheet sheet;
        for (const int threads : {1, 3}) {
            setThreadCount(threads);
            QCOMPARE(csvOf(tableOf(workbookOf(sheet.parts))), sheet.csv);
        }
    }

    void readsALongSheetHoweverItsXmlIsSpelled()
    {
        LongSheet sheet;
        sheet.parts.respell = withPrefixes;
        QCOMPARE(csvOf(tableOf(workbookOf(sheet.parts))), withPrefixes(sheet.csv));
        sheet.parts.respell = [](const QByteArray &xml) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(xml));
        };
        QCOMPARE(csvOf(tableOf(workbookOf(sheet.parts))), sheet.csv);
    }

    void namesTheRowOfAStrayCellFarDown()
    {
        LongSheet sheet;
        sheet.parts.sheets.front().second += sheetOf("'oops,'P,'none");
        VERIFY_CONTAINS(tableOf(workbookOf(sheet.parts)).notes.join(u' '),
                        u"Row %1, column “shot”"_s.arg(sheet.lastRow + 1));
    }

    void refusesALongSheetThatIsDamagedAnywhere()
    {
        const LongSheet sheet;
        const QByteArray &rows = sheet.parts.sheets.front().second;
        for (const qsizetype from : {qsizetype(0), rows.size() / 2, rows.size() - 100}) {
            WorkbookParts parts = sheet.parts;
            parts.sheets.front().second.remove(rows.indexOf("</c>", from), 4);
            VERIFY_CONTAINS(errorOf([&] { tableOf(workbookOf(parts)); }), u"damaged");
        }
    }

    void aFormulaWithoutASavedValueIsBlank()
    {
        const QByteArray unsaved = "<c t='b'><f>A2=1</f><v/></c><c t='s'><f>A1</f><v></v></c>";
        QCOMPARE(csvOf(sheetTable(sheetOf("'a,'b,'c") + "<row><c><v>1</v></c>" + unsaved + "</row>")), "a,b,c\n1,,\n");
    }

    void refusesFormattingPastTheLimit()
    {
        Random random(2);
        WorkbookParts parts{.sheets = {{"Data", sheetOf("'x\n1")}}};
        // The random numbers keep it from packing as a zip bomb does.
        while (parts.styles.size() < 101'000'000)
            parts.styles += "<a b='" + QByteArray::number(random.below(1'000'000'000)) + "'/>" + QByteArray(1000, ' ');
        VERIFY_CONTAINS(errorOf([&] { tableOf(workbookOf(parts)); }), u"100 MB of formatting");
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "tst_workbook.moc"
