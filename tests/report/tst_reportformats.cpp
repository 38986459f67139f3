#include "models/table/readtable.h"
#include "tests/report/samplestudy.h"
#include "tests/support/support.h"
#include "widgets/report/blockflow.h"
#include "widgets/report/export.h"
#include "widgets/report/figures.h"
#include "widgets/report/xlsx.h"

#include <QBuffer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <thread>

using namespace plumbline;
using namespace plumbline::test;

namespace {

QString outputOf(const QString &tool, const QStringList &arguments)
{
    QProcess process;
    process.start(tool, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw Error(tool + u" failed: "_s + QString::fromUtf8(process.readAllStandardError()));
    return QString::fromUtf8(process.readAllStandardOutput());
}

QStringList pagesOf(const QString &pdf)
{
    QStringList pages = outputOf(u"pdftotext"_s, {u"-layout"_s, pdf, u"-"_s}).split(u'\f', Qt::SkipEmptyParts);
    for (QString &page : pages)
        page = page.simplified();
    return pages;
}

std::shared_ptr<SampleStudy> sample(const QString &name = u"Line 3"_s)
{
    return std::make_shared<SampleStudy>(name);
}

} // namespace

class TestReportFormats : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    QString exported(const QString &name, const std::vector<StudyChoice> &choices, const ReportDetails &details = {})
    {
        const QString path = folder.filePath(name);
        exportReport({details, composeChapters(choices, {})}, *reportFormatOf(path), path, {});
        return path;
    }

private slots:
    void initTestCase() { QCoreApplication::setApplicationVersion(u"9.8.7"_s); }

    void theFirstPageGivesEveryVerdict()
    {
        const auto second = sample(u"Line 4"_s);
        second->stale = second->simulated = true;
        second->notes = u"After the tool change"_s;
        const QStringList pages = pagesOf(exported(u"a.pdf"_s, {{sample()}, {second, {11, 20}}},
                                                   {u"Lot release"_s, u"Example Works"_s, u"Cap 85"_s, u"007"_s}));
        for (const char *part :
             {"Lot release", "Example Works", "Cap 85", "007", "Line 3", "Line 4", "Rows 11 to 20 of 200",
              "Out of control because of mould profile.", "1.30", "stale", "simulated", "Approved by"})
            VERIFY_CONTAINS(pages.front(), QString::fromUtf8(part));
        const int secondBegins = QRegularExpression(u"of 200 · Page (\\d+)"_s).match(pages.front()).captured(1).toInt();
        VERIFY_CONTAINS(pages.value(secondBegins - 1), u"Line 4 Control · Rows 11"_s);
        VERIFY_CONTAINS(pages.back(), u"Line 4 · Stale · Simulated"_s);
        for (const QString &part :
             {second->notes, u"line 3.csv"_s, u"0123456789abcdef"_s.repeated(4), u"Plumbline 9.8.7"_s})
            VERIFY_CONTAINS(pages.mid(secondBegins - 1).join(u' '), part);
    }

    void aLongTableKeepsItsHeaderAndEveryRow()
    {
        const QStringList pages = pagesOf(exported(u"a.pdf"_s, {{sample()}}));
        QVERIFY(pages.size() > 4);
        qsizetype rows = 0;
        for (qsizetype page = 0; page < pages.size(); ++page) {
            VERIFY_CONTAINS(pages[page], u"Page %1 of %2"_s.arg(page + 1).arg(pages.size()));
            const qsizetype rowsHere = pages[page].count(u"2021-10-05"_s);
            QCOMPARE(pages[page].contains(u"Row Began Peak Cause"_s), rowsHere > 0);
            rows += rowsHere;
        }
        QCOMPARE(rows, 200);
        VERIFY_CONTAINS(pages.join(u' '), u"3 2021-10-05 10:35:00 1003.12 mould profile"_s);
    }

    void aWideTableAndAnEndlessNoteLoseNothing()
    {
        Listing wide;
        for (int column = 0; column < 40; ++column)
            wide.table.columns.push_back({u"column%1"_s.arg(column), {7000.0 + column}});
        const QString words = u"word "_s.repeated(3000) + u"finish"_s;
        const Report report{{}, {{.findings = {wide, Paragraph{words}, Facts{{{u"Note"_s, words}}}}}}};
        exportReport(report, ReportFormat::Pdf, folder.filePath(u"a.pdf"_s), {});
        const QString text = pagesOf(folder.filePath(u"a.pdf"_s)).join(u' ');
        for (int column = 0; column < 40; ++column)
            VERIFY_CONTAINS(text, QString::number(7000 + column));
        QCOMPARE(text.count(u"word"_s), 6000);
        QCOMPARE(text.count(u"finish"_s), 2);
    }

    void aHeadingNeverEndsAPage()
    {
        const std::vector<Flow> pages =
            paginate({{.height = 70}, {.height = 20, .keepWithNext = true}, {.height = 20}}, 100);
        QCOMPARE(pages.size(), 2u);
        QCOMPARE(pages[1].size(), 2u);
    }

    void aChartKeepsItsHeadingAndIntroduction()
    {
        for (const Block &introduction : {Block(Paragraph{u"Too hot"_s}), Block(Facts{{{u"Cause"_s, u"Heater"_s}}})}) {
            Flow flow{{.height = 300}};
            appendBlocks(flow, {Heading{u"Alarm"_s}, introduction, sizePlot(20)}, 600, {});
            const std::vector<Flow> pages = paginate(flow, 400);
            QCOMPARE(pages.size(), 2u);
            QCOMPARE(pages[0].size(), 1u);
        }
    }

    void theSignOffGivesTheTimeZone()
    {
        const Report report{.created = QDateTime({2021, 10, 5}, {10, 33}, Qt::OffsetFromUTC, 8 * 3600)};
        VERIFY_CONTAINS(report.signOff().statement, u"2021-10-05 10:33 UTC+08:00"_s);
    }

    void aFigureGivesWayToSaveAPage()
    {
        const Strip figure{.height = 100, .squeezed = [](double share) { return Strip{.height = 100 * share}; }};
        QCOMPARE(paginate({figure, {.height = 15}}, 100).size(), 1u);
        QCOMPARE(paginate({figure, {.height = 50}}, 100).front().front().height, 100.0);
    }

    void chartsAreVectorsOnTheChosenPaper()
    {
        const QString pdf = exported(u"a.pdf"_s, {{sample()}}, {.paper = Paper::Letter});
        VERIFY_CONTAINS(outputOf(u"pdfinfo"_s, {pdf}), u"612 x 792"_s);
        VERIFY_CONTAINS(pagesOf(pdf).front(), u"84.90"_s);
        const QString images = outputOf(u"pdfimages"_s, {u"-list"_s, pdf});
        QCOMPARE(images.count(u" image "_s), 1); // The gallery's.
    }

    void chinesePrintsAndCanBeSearched()
    {
        const QString pdf = exported(u"a.pdf"_s, {{sample(u"二号车间长度页面"_s)}});
        VERIFY_CONTAINS(pagesOf(pdf).front(), u"二号车间长度页面"_s);
        VERIFY_CONTAINS(outputOf(u"pdffonts"_s, {pdf}), u"NotoSansCJK"_s);
    }

    void htmlIsOneFileInWhichTextStaysText()
    {
        const QString hostile = u"\"><script>alert(1)</script>"_s;
        const auto study = sample(hostile);
        study->label = study->notes = hostile;
        QImage logo(8, 8, QImage::Format_RGB32);
        logo.fill(Qt::blue);
        const QString page = QString::fromUtf8(readFile(
            exported(u"a.html"_s, {{study}, {sample()}}, {hostile, hostile, hostile, hostile, encoded(logo, "PNG")})));
        QVERIFY(!page.contains(u"<script"_s));
        VERIFY_CONTAINS(page, hostile.toHtmlEscaped());
        VERIFY_CONTAINS(page, u"font-family"_s);
        QCOMPARE(page.count(u"<svg"_s), 6);
        QCOMPARE(page.count(u"src=\"data:image/"_s), 3);
        QVERIFY(!page.contains(QRegularExpression(u"(src|href)=\"(?!data:|#)|url[(]"_s)));
    }

    void theWorkbookHasRealNumbersAndDates()
    {
        const Table table = readTable(exported(u"a.xlsx"_s, {{sample(), {1, 150}}}), {.sheet = u"Every row"_s});
        QCOMPARE(table.rowCount(), 150);
        QVERIFY(table.column(u"Began"_s).kind == ColumnKind::Time);
        QCOMPARE(table.column(u"Began"_s).values[1], SampleStudy::firstTime + 60e3);
        COMPARE_NEAR(table.column(u"Peak"_s).values[0], 1001.123456789, 1e-12);
        QVERIFY(std::isnan(table.column(u"Peak"_s).values[1]));
    }

    void textStaysTextInTheWorkbook()
    {
        for (const QString &label : {u"=1+1<b>x"_s, u"<r><t>a</t></r></is><f>1</f><r></r>"_s, u"模具温度"_s}) {
            const auto study = sample(label);
            study->label = label;
            study->rows = 3;
            const QString path = exported(u"a.xlsx"_s, {{study}, {study}, {sample(u"'History'"_s), {1, 2}}});
            QCOMPARE(readTable(path, {.sheet = u"Every row (2)"_s}).column(u"Cause"_s).text(2), label);
        }
    }

    void cancelDoesNotWaitForTheWorkbookToBeCompressed()
    {
        const Listing listing{u"Rows"_s, {{{u"x"_s, std::vector(200'000, 1.5)}}}};
        const Progress progress;
        const std::jthread user([&] {
            while (progress.stage().isEmpty())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            progress.cancel();
        });
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeXlsx({{}, {{.findings = {listing}}}}, file, progress));
        QCOMPARE(file.size(), 0);
    }

    void aRangeBeyondTheStudyIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { composeChapters({{sample(), {201, 300}}}, {}); }),
                        u"“Line 3”, which runs from 1 to 200"_s);
    }

    void gapsInLiveDataAreReported()
    {
        const auto study = sample();
        study->connection = {.source = u"file:line.csv"_s,
                             .gaps = {{SampleStudy::firstTime, 17, u"The file was cut short."_s}},
                             .gapCount = 1};
        VERIFY_CONTAINS(pagesOf(exported(u"a.pdf"_s, {{study, {1, 2}}})).join(u' '),
                        u"10:33:00 17 The file was cut short."_s);
    }

    void aFailedOrCancelledExportLeavesTheEarlierFile()
    {
        const QTemporaryDir own;
        const Report report{{}, composeChapters({{sample()}}, {})};
        const Progress cancelled;
        cancelled.cancel();
        std::signal(SIGXFSZ, SIG_IGN);
        for (const QString &name : {u"a.pdf"_s, u"a.html"_s, u"a.xlsx"_s}) {
            const QString path = writeFile(own.filePath(name), "earlier");
            QVERIFY_THROWS_EXCEPTION(Cancelled, exportReport(report, *reportFormatOf(path), path, cancelled));

            // A limit on the size of files acts as a full disk does.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{8000, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString message = errorOf([&] { exportReport(report, *reportFormatOf(path), path, {}); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(message, u"could not be"_s);
            QCOMPARE(readFile(path), "earlier");
        }
        QCOMPARE(QDir(own.path()).entryList(QDir::Files | QDir::Hidden).size(), 3);
    }
};

QTEST_MAIN(TestReportFormats)
#include "tst_reportformats.moc"
