#include "models/project/project.h"
#include "models/studies/burn/results.h"
#include "models/studies/control/controltables.h"
#include "models/studies/dimension/example.h"
#include "models/studies/dimension/sizeview.h"
#include "models/table/readtable.h"
#include "tests/burn/samples.h"
#include "tests/ledger/lines.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

// No verdict is rewritten, and every row counts, in each kind of study.

namespace {

Index countOf(const Table &results, const QString &column, const QString &text)
{
    Index count = 0;
    for (Index row = 0; row < results.rowCount(); ++row)
        count += results.column(column).text(row) == text;
    return count;
}

QString trailOf(const Study &study, RowRange range = {})
{
    return QString::fromUtf8(csvOf(trailTable(Project{{study.continued()}}.trailOf(study, range)), false));
}

QByteArray alarmsOf(const ControlStudy &chart)
{
    return csvOf(control::alarmListing(chart, chart.episodesIn()).table, false);
}

void setTolerance(DimensionStudy &study, Tolerance tolerance)
{
    dimension::Options options = study.options();
    options.sizes.front().tolerance = tolerance;
    study.setOptions(options);
}

} // namespace

class TestIssued : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const dimension::Simulation m_files = dimension::simulateMoulding(400, 2);
    DimensionStudy m_sizes;
    BurnStudy m_burns;
    Arrival m_images;

    /// With their sizes, which wait for them.
    Arrival shots(Index from, Index to) const { return {m_files.machine.slice(from, to)}; }

private slots:
    void initTestCase()
    {
        m_sizes.import({.shots = m_files.machine.slice(0, 150), .settings = m_files.settings, .sizes = m_files.sizes},
                       {});
        m_sizes.fit({});
        m_burns.replaceExamples(burn::Batch::ofFolder(writeParts(m_folder.filePath(u"taught"_s), 8, 0), {}), {});
        m_burns.train({});
        m_burns.tags.lot = u"77"_s;
        m_images.folder = writeParts(m_folder.filePath(u"lot"_s), 6, 500);
        for (const QString &file : burn::Batch::ofFolder(m_images.folder, {}).files)
            m_images.files.append(m_images.folder + u'/' + file);
    }

    void aChartsVerdictsStandUntilTheyAreJudgedAgain()
    {
        const auto chart = fittedChart();
        chart->receive({processRows(0, 200, 3)}, {});
        const QByteArray issued = csvOf(resultsOf(*chart, {201}), true), alarms = alarmsOf(*chart);
        chart->startStage({211, 320});
        chart->fit({});
        QCOMPARE(csvOf(resultsOf(*chart, {201}), true), issued);
        QCOMPARE(alarmsOf(*chart), alarms);
        QCOMPARE(chart->status().tone, Tone::Alarm);
        QCOMPARE(chart->standingCount(), 200);

        chart->judgeAgain({321}, u"New material"_s, {});
        const Table results = resultsOf(*chart, {321});
        QCOMPARE(countOf(results, u"earlier_alarm"_s, u"1"_s), 80);
        QVERIFY(countOf(results, u"alarm"_s, u"1"_s) < 20);
        QCOMPARE(chart->standingCount(), 120);
        VERIFY_CONTAINS(trailOf(*chart, {390}), u"New material");
        QVERIFY(!trailOf(*chart, {1, 300}).contains(u"New material"));
    }

    void rowsThatWereOnlyLookedAtFollowARefit()
    {
        const auto chart = fittedChart();
        chart->import(processRows(0, 200, 3), {});
        QCOMPARE(chart->issue({301}), 100);
        chart->setBaseline({1, 400});
        chart->fit({});
        QCOMPARE(countOf(resultsOf(*chart, {1, 300}), u"alarm"_s, u"1"_s), 0);
        QCOMPARE(countOf(resultsOf(*chart, {301}), u"alarm"_s, u"1"_s), 100);
    }

    void aReplayUnderAnotherChartKeepsWhatWasSaid()
    {
        const auto chart = fittedChart(), other = fittedChart();
        other->settings.variables = {u"x1"_s};
        other->fit({});
        Table rows = processRows(0, 100);
        rows.columns[2] = processRows(0, 100, 6).columns[2];
        const Outcome said = chart->receive({rows}, {});
        other->receive({.rows = rows, .issued = said.lines, .terms = said.terms}, {});
        QCOMPARE(csvOf(resultsOf(*other, {201}), true), csvOf(resultsOf(*chart, {201}), true));
        VERIFY_CONTAINS(other->status().verdict, u"x3 is off its baseline");
    }

    void acknowledgementsAndExclusionsStayWithTheirRowsOnAReload()
    {
        Table rows = processRows(-200, 0);
        rows.append(processRows(0, 30, 5));
        const QString path = writeFile(m_folder.filePath(u"log.csv"_s), csvOf(rows, true));
        ControlStudy chart;
        chart.import(readTable(path), {});
        chart.setBaseline({1, 200});
        chart.exclude({100, 100}, u"Probe"_s);
        chart.fit({});
        const control::Episode alarm = chart.episode(chart.episodeCount() - 1);
        chart.acknowledge(chart.acknowledgement(alarm, u"Heater"_s, {}));
        chart.issue({220});
        Rows kept = rowRange(0, 230);
        std::erase_if(kept, [](Index row) { return (row >= 10 && row < 50) || row == 225; });
        writeFile(path, csvOf(rows.selected(kept), true));
        chart.reload({});
        QCOMPARE(chart.history().count(), 190);
        QCOMPARE(chart.history().valueAt(chart.history().rows.columns[0], 100), rows.columns[0].values[99]);
        QCOMPARE(chart.acknowledgementOf(chart.episode(chart.episodeAt(alarm.first + 5).value()))->cause, u"Heater"_s);
        VERIFY_CONTAINS(trailOf(chart), u"no longer has: 40. They are: 11, 12,");
        VERIFY_CONTAINS(chart.history().rows.notes.join(u' '), u"verdicts were issued: 1");
    }

    void rowsThatAReloadDeletesAreNamedAndNoLongerCount()
    {
        Table rows = processRows(-200, 0);
        rows.append(processRows(0, 30, 5));
        const QString path = writeFile(m_folder.filePath(u"cut.csv"_s), csvOf(rows, true));
        ControlStudy chart;
        chart.import(readTable(path), {});
        chart.setBaseline({1, 200});
        chart.fit({});
        rows.removeRows(220, 222);
        writeFile(path, csvOf(rows, true));
        chart.reload({});
        QCOMPARE(chart.status().figures[1].value, u"28"_s);
        VERIFY_CONTAINS(trailOf(chart), u"221 (over the limit), 222 (over the limit)");
    }

    void archivedRowsAreNotAddedAgain()
    {
        ControlStudy chart;
        chart.import(timedRows(-200, 0), {});
        chart.fit({});
        chart.append(timedRows(0, 300), false, {});
        QCOMPARE(chart.archive(timedRows(250, 251).columns.back().values[0], u"old.plumb"_s, {}), 250);
        chart.append(timedRows(0, 305), false, {});
        chart.import(timedRows(0, 310), {});
        QCOMPARE(chart.itemCount(), 510);
    }

    void aReportedLotKeepsItsLimitsAndIsNotGreenUnderTighterOnes()
    {
        DimensionStudy study = m_sizes;
        setTolerance(study, {299, 301});
        study.issue({});
        const Paragraph capability = dimension::SizeView(study, u"Length"_s).capabilityVerdict();
        setTolerance(study, {299.99, 300.01});
        QCOMPARE(dimension::SizeView(study, u"Length"_s).capabilityVerdict().text, capability.text);
        VERIFY_CONTAINS(study.report({}, {}).status.verdict, u"outside the present ones");
    }

    void shelvedRowsAreInResultsAndAreNotAddedAgain()
    {
        ControlStudy chart;
        chart.import(timedRows(-200, 0), {});
        chart.fit({});
        ControlStudy whole = chart;
        whole.receive({timedRows(0, 3000)}, {});
        for (Index from = 0; from < 3000; from += 250) {
            chart.receive({timedRows(from, from + 250)}, {});
            chart.keepNewest(300);
        }
        QVERIFY(chart.history().count() < 800);
        QCOMPARE(csvOf(resultsOf(chart), true), csvOf(resultsOf(whole), true));
        QCOMPARE(csvOf(resultsOf(chart, {777, 1234}), true), csvOf(resultsOf(whole, {777, 1234}), true));
        chart.append(timedRows(500, 3005), false, {});
        chart.import(timedRows(0, 3010), {});
        QCOMPARE(chart.itemCount(), 3210);
        QVERIFY(chart.history().count() < 800);
    }

    void sizesKeepTheirVerdictsThroughARefitAndWiderLimits()
    {
        DimensionStudy study = m_sizes;
        setTolerance(study, {299.95, 300.05});
        study.receive(shots(150, 400), {});
        const Table issued = resultsOf(study, {151});
        const Index rejects = countOf(issued, u"verdict"_s, u"reject"_s),
                    scrap = study.countsOver(150, 400).measuredScrap;
        setTolerance(study, {299, 301});
        study.fit({});
        QCOMPARE(csvOf(resultsOf(study, {151}), true), csvOf(issued, true));
        QCOMPARE(study.countsOver(150, 400).measuredScrap, scrap);
        VERIFY_CONTAINS(trailOf(study, {200, 210}), u"was 299.95 to 300.05, now 299 to 301");

        study.judgeAgain({}, u"The drawing changed"_s, {});
        const Table again = resultsOf(study, {151});
        QCOMPARE(countOf(again, u"earlier_verdict"_s, u"reject"_s), rejects);
        QVERIFY(countOf(again, u"verdict"_s, u"reject"_s) < rejects / 2);
        VERIFY_CONTAINS(errorOf([&] { study.judgeAgain({}, {}, {}); }), u"nothing to judge again");
    }

    void shelvedShotsStillCountAndTakeLateMeasurements()
    {
        DimensionStudy study = m_sizes;
        setTolerance(study, {299.95, 300.05});
        DimensionStudy whole = study;
        for (Index from = 150; from < 400; from += 25) {
            whole.receive(shots(from, from + 25), {});
            study.receive(shots(from, from + 25), {});
            study.keepNewest(40);
        }
        QVERIFY(study.data().count() < 220 && whole.counts().measuredScrap > 5);
        const Table late{{{u"shot"_s, {1162}}, {u"Length"_s, {300.3}}}};
        for (DimensionStudy *each : {&study, &whole})
            each->import({.sizes = late}, {});
        QVERIFY(study.data().count() < 220);
        QCOMPARE(study.counts().forShelf(), whole.counts().forShelf());
        QCOMPARE(study.counts().shots, 400);
        QCOMPARE(csvOf(resultsOf(study), true), csvOf(resultsOf(whole), true));
        QCOMPARE(study.report({160, 300}, {}).status.figures[1].value,
                 whole.report({160, 300}, {}).status.figures[1].value);
        study.fit({});
        QCOMPARE(csvOf(resultsOf(study, {151}), true), csvOf(resultsOf(whole, {151}), true));
    }

    void aLotKeepsItsVerdictsThroughTrainingAndNewLimits()
    {
        BurnStudy study = m_burns;
        study.receive(m_images, {});
        const Table issued = resultsOf(study);
        QVERIFY(countOf(issued, u"verdict"_s, u"reject"_s) > 10);
        study.setLimits({.toleratedClasses = {u"spot"_s, u"line"_s, u"full"_s}});
        burn::Options options = study.options();
        options.method = burn::Method::Paper;
        study.setOptions(options);
        study.train({});
        QCOMPARE(csvOf(resultsOf(study), true), csvOf(issued, true));

        study.judgeAgain({}, u"Agreed with the customer"_s, {});
        QCOMPARE(countOf(resultsOf(study), u"verdict"_s, u"reject"_s), 0);
        QCOMPARE(countOf(resultsOf(study), u"earlier_verdict"_s, u"reject"_s),
                 countOf(issued, u"verdict"_s, u"reject"_s));
    }

    void deletedAndOverriddenRejectsAreInTheTrail()
    {
        BurnStudy study = m_burns;
        study.receive(m_images, {});
        const Index rejects = countOf(resultsOf(study), u"verdict"_s, u"reject"_s);
        study.remove({32, 33});
        QCOMPARE(countOf(resultsOf(study), u"verdict"_s, u"reject"_s), rejects);
        const Status lot = study.report({33, 34}, {}).status;
        QCOMPARE(lot.tone, Tone::Alarm);
        VERIFY_CONTAINS(lot.verdict, u"removed from the study since: 2");
        study.setLabel({34}, u"none"_s);
        VERIFY_CONTAINS(trailOf(study, {33}), u"full/1.jpg (Reject, lot 77), full/2.jpg (Reject, lot 77)");
        VERIFY_CONTAINS(trailOf(study, {33}), u"full/3.jpg (was “full”)");
        QVERIFY(!trailOf(study, {40}).contains(u"full/"));
        QCOMPARE(study.issuedCount(), 22);
    }

    void undecidedRejectsNeverLeaveMemoryAndGoodImagesStillCount()
    {
        BurnStudy study = m_burns;
        study.receive(m_images, {});
        const BurnStudy whole = study;
        study.keepNewest(2);
        QCOMPARE(study.shelves().count(), countOf(resultsOf(whole, {1, 54}), u"verdict"_s, u"accept"_s));
        QVERIFY(study.shelves().count() > 0);
        QCOMPARE(study.status().verdict, whole.status().verdict);
        QCOMPARE(csvOf(resultsOf(study), true), csvOf(resultsOf(whole), true));
        study.add(burn::Batch::ofFolder(m_images.folder, {}), burn::Purpose::Inspect, {});
        QCOMPARE(study.itemCount(), whole.itemCount());
    }
};

QTEST_GUILESS_MAIN(TestIssued)
#include "tst_issued.moc"
