#include "models/live/jsonrows.h"
#include "models/records/roles.h"
#include "models/report/timeline.h"
#include "models/studies/burn/parts.h"
#include "models/studies/contrast.h"
#include "models/studies/control/controlplots.h"
#include "models/studies/dimension/sizeview.h"
#include "models/studies/groupstatistics.h"
#include "tests/burn/samples.h"
#include "tests/ledger/lines.h"
#include "tests/selection/week.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

namespace {

GroupStatistics statisticsOf(const std::vector<double> &values, Index bad = 0)
{
    std::vector<double> isBad(values.size());
    std::fill_n(isBad.begin(), bad, 1);
    return statisticsByGroup({{.values = values}, isBad}, std::vector<double>(values.size())).front();
}

} // namespace

class TestNarrowing : public QObject {
    Q_OBJECT

    DimensionStudy m_sizes;
    ControlStudy m_chart;

private slots:
    void initTestCase()
    {
        m_sizes.import({.shots = weekOfParts()}, {});
        m_sizes.setOptions({.sizes = {{u"Length"_s, {49.93, 50.07}}}});
        m_sizes.fit({});
        const Table rows = changed(weekOfShots(), u"Hold"_s,
                                   [](Index row, double hold) { return hold - 60 * (row / shotsADay == 5); });
        m_chart.import(rows.slice(0, 4 * shotsADay), {});
        m_chart.fit({});
        m_chart.receive({rows.slice(4 * shotsADay, rows.rowCount())}, {});
    }

    void allConditionsMustHold()
    {
        const Table context = contextOf(weekOfParts(), parseShiftStarts(u"22, 6:00; 14:00"_s));
        Selection night{.values = {{ColumnRole::Cavity, {u"3"_s}},
                                   {ColumnRole::Lot, {u"l71"_s}},
                                   {ColumnRole::Shift, {u"22:00-06:00"_s}}}};
        Selection period = tuesdayNight();
        period.values[ColumnRole::Cavity] = {u"03"_s};
        const Rows rows = selectedRows(context, night);
        QVERIFY(rows.size() == 16 && rows.front() == 80 * 4 + 2 && rows == selectedRows(context, period));
        QCOMPARE(selectedRows(context, {.search = u"5002"_s}), (Rows{4, 5, 6, 7}));
        night.values[ColumnRole::Machine] = {u"1"_s};
        QVERIFY(selectedRows(context, night).empty());
        VERIFY_CONTAINS(errorOf([&] { m_sizes.narrowed(night, {}); }), u"no column with the role Machine");
        QVERIFY(std::isnan(parseTypedTime(u"03/04/2026"_s)));
    }

    void aSelectionHasTheResultsOfItsRows()
    {
        Random random(5);
        for (int trial = 0; trial < 20; ++trial) {
            const double since = tuesdayNight().since + 86'400'000 * std::abs(random.normal());
            const Selection selection{
                since, since + 86'400'000 * (1 + trial % 5), missing, {{ColumnRole::Shift, {u"06:00-18:00"_s}}}};
            for (const std::shared_ptr<Study> &study : {m_sizes.continued(), m_chart.continued()}) {
                study->bookmarks.shiftStarts = parseShiftStarts(u"6 18"_s);
                const Rows rows = selectedRows(study->context(), selection);
                const QByteArray expected = csv(resultsOf(*study).selected(rows));
                study->keepNewest(10);
                const StudyPointer view = study->narrowed(selection, {});
                QCOMPARE(csv(resultsOf(*view)), expected);
                QVERIFY(!view->report({}, {}).body.empty());
            }
        }
    }

    void theVerdictIsThatOfTheSelection()
    {
        const auto statusOf = [](const Study &study, ColumnRole role, const QString &value) {
            return study.narrowed({.values = {{role, {value}}}}, {})->status();
        };
        VERIFY_CONTAINS(statusOf(m_sizes, ColumnRole::Cavity, u"3"_s).verdict, u"Measured as scrap: 16");
        QCOMPARE(statusOf(m_sizes, ColumnRole::Cavity, u"2"_s).figures[1].value, u"0"_s);
        const Status lot = statusOf(m_chart, ColumnRole::Lot, u"L75"_s);
        QCOMPARE(lot.tone, Tone::Alarm);
        VERIFY_CONTAINS(lot.verdict, u"Alarm from 2026-12-12 06:");
        QCOMPARE(statusOf(m_chart, ColumnRole::Lot, u"L70"_s).tone, Tone::Neutral);
    }

    void anAlarmKeepsItsTimeOnAShelf()
    {
        ControlStudy chart = m_chart;
        const auto sentence = [&] { return chart.unacknowledgedAlarms(0, 100)->second; };
        const QString before = sentence();
        chart.receive({weekOfShots(8).slice(7 * shotsADay, 7 * shotsADay + 12)}, {});
        chart.keepNewest(1);
        QVERIFY(chart.shelves().count() > 100);
        QCOMPARE(sentence(), before);
    }

    void theTimeAxisMarksStopsButNotWhatIsLeftOut()
    {
        ControlStudy chart;
        Table rows = weekOfShots(3);
        rows.removeRows(40, 60);
        chart.import(rows, {});
        const auto lastLayer = [&](const Selection &selection) {
            const StudyPointer view = chart.narrowed(selection, {});
            return onTimeAxis(
                       control::variablePlot(static_cast<const ControlStudy &>(*view), u"Hold"_s, view->extent()))
                .layers.back();
        };
        const Zones stops = std::get<Zones>(lastLayer({}));
        QCOMPARE(stops.from.toVector(), std::vector{rows.columns[0].values[39]});
        QCOMPARE(std::get<Line>(lastLayer({.inRowOrder = true})).x[40], 41);
        QCOMPARE(std::get<Line>(lastLayer({.values = {{ColumnRole::Lot, {u"L70"_s, u"L72"_s}}}})).x.back(),
                 rows.columns[0].values.back());
    }

    void theGroupThatDiffersIsNamed()
    {
        const Contrast night = contrastOfGroups(*m_sizes.narrowed(tuesdayNight(), {}), u"Length"_s, ColumnRole::Cavity);
        VERIFY_CONTAINS(night.finding.text, u"Cavity 3 differs most: its mean is 0.12");
        QCOMPARE(night.table.table.column(u"Scrap"_s).values.toVector(), (std::vector<double>{0, 0, 16, 0}));
        VERIFY_CONTAINS(contrastOfGroups(m_chart, u"Mould"_s, ColumnRole::Lot).finding.text,
                        u"No group's mean stands out");
    }

    void groupsAreRightAcrossBlocksOfRows()
    {
        constexpr Index count = 2'400'000;
        std::vector<double> values(count), keys(count);
        for (Index row = 0; row < count; ++row) {
            keys[row] = row == 2'000'000 ? missing : row % 2 ? 70'001 : 1;
            values[row] = 1e6 + double(row / 2 % 1001);
        }
        const std::vector<GroupStatistics> groups =
            statisticsByGroup({{.values = values}, std::vector<double>(count)}, keys);
        QVERIFY(groups.size() == 3 && groups[1].key == 70'001 && groups[1].count == count / 2 && groups[2].count == 1);
        COMPARE_NEAR(groups[1].deviation(), std::sqrt((1001 * 1001 - 1) / 12.0), 0.1);
        COMPARE_NEAR(groups[1].sample[groups[1].sample.size() / 4], 1e6 + 250, 5);
    }

    /// The limits of the means are SciPy's for Welch's test, and those of the shares Newcombe's example (1998).
    void differencesHaveTheirConfidenceLimits()
    {
        const Difference means = differenceOfMeans(statisticsOf({1, 2, 3, 4, 5}), statisticsOf({4, 6, 8, 10}));
        COMPARE_NEAR(means.low, 0.15536, 1e-4);
        const Difference shares =
            differenceOfBadShares(statisticsOf(std::vector<double>(80), 48), statisticsOf(std::vector<double>(70), 56));
        COMPARE_NEAR(shares.low, 0.0524, 1e-4);
        COMPARE_NEAR(shares.high, 0.3339, 1e-4);

        Random random(3);
        const auto sample = [&](double deviation) {
            std::vector<double> values(40);
            std::ranges::generate(values, [&] { return deviation * random.normal(); });
            return statisticsOf(values);
        };
        int sigmaHeld = 0, ppkHeld = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const GroupStatistics before = sample(2), after = sample(1);
            const Difference sigma = differenceOfDeviations(before, after),
                             ppk = differenceOfPpk(before, after, {std::nullopt, 6});
            sigmaHeld += sigma.low < -1 && sigma.high > -1;
            ppkHeld += ppk.low < 1 && ppk.high > 1;
        }
        COMPARE_NEAR(sigmaHeld, 950, 25);
        COMPARE_NEAR(ppkHeld, 950, 25);
    }

    void beforeAndAfterShareOneScale()
    {
        Selection cavity{.until = tuesdayNight().until, .values = {{ColumnRole::Cavity, {u"3"_s}}}};
        const Contrast page =
            contrastAcross(*m_sizes.narrowed(cavity, {}), u"Length"_s, {u"New insert"_s, tuesdayNight().since});
        QVERIFY(page.plots.size() == 2 && page.plots[0].x.range == page.plots[1].x.range &&
                page.plots[0].y.range == page.plots[1].y.range);
        VERIFY_CONTAINS(QString::fromUtf8(csv(page.table.table)), u"n,80,16,,");
        VERIFY_CONTAINS(page.finding.text, u"Scrap (%) rose from 0.0 to 100.0.");
    }

    void aMessagesLotComesAlong()
    {
        ControlStudy chart = *fittedChart();
        JsonRows rows(chart.expectedColumns(), {});
        rows.add(R"({"x1": 10, "x2": 10, "x3": 10})");
        rows.add(R"([{"x1": 10, "x2": 10, "x3": 10, "lot": 77}, {"x1": 10, "x2": 10, "x3": 10, "lot": "12E3"}])");
        QVERIFY(!errorOf([&] { rows.add(R"({"lot": 78})"); }).isEmpty());
        chart.receive({rows.take()}, {});
        QCOMPARE(chart.valuesOf(ColumnRole::Lot), QStringList({u"77"_s, u"12E3"_s}));
        QCOMPARE(chart.narrowed({.values = {{ColumnRole::Lot, {u"77"_s}}}}, {})->extent().first, baselineRows + 2);
    }

    void contextComesUnderAnyOfItsNames()
    {
        JsonRows rows(parsed("x,Lot,Cavity\n1,7,1\n"), {});
        rows.add(
            R"([{"x": 1, "Lot": 7, "Cavity": 1}, {"x": 1, "Charge": "08", "Nest": "B"}, {"x": 1, "lot": 9, "cav": 2}])");
        QCOMPARE(csv(rows.take()), "x,Lot,Cavity\n1,7,1\n1,08,B\n1,9,2\n");
    }

    void aDateAloneLiesInNoShift()
    {
        QVERIFY(!columnWithRole(contextOf(parsed("Day,a\n2026-12-07,1\n2026-12-08,2\n"), parseShiftStarts(u"6, 22"_s)),
                                ColumnRole::Shift));
    }

    void severalPhotographsGiveOneVerdict()
    {
        const QTemporaryDir folder;
        BurnStudy study;
        study.replaceExamples(burn::Batch::ofFolder(writeParts(folder.filePath(u"taught"_s), 8, 0), {}), {});
        study.train({});
        const QString all = writeParts(folder.filePath(u"all"_s), 1, 0);
        const auto photograph = [&](const QString &file, const QString &kind) {
            writeFile(folder.filePath(file), readFile(all + u'/' + kind + u"/1.jpg"_s));
        };
        for (int tooth = 1; tooth <= 3; ++tooth) {
            photograph(u"77/G101/tooth%1.jpg"_s.arg(tooth), u"none"_s);
            photograph(u"77/G102/tooth%1.jpg"_s.arg(tooth), tooth > 1 ? u"full"_s : u"none"_s);
        }
        photograph(u"78/G101/tooth1.jpg"_s, u"none"_s);
        for (const QString &lot : {u"77"_s, u"78"_s}) {
            study.tags.lot = lot;
            study.addAndIssue(burn::Batch::ofFolder(folder.filePath(lot), {}), {});
        }
        QStringList sentences;
        for (const burn::PartResult &part : burn::partsOf(study))
            sentences.append(part.sentence());
        QCOMPARE(sentences,
                 QStringList({u"G101: accept, 3 of 3 seen"_s, u"G102: reject, tooth2 and tooth3, 3 of 3 seen"_s,
                              u"G101: review, 1 of 3 seen"_s}));
        const Status lot = study.narrowed({.values = {{ColumnRole::Lot, {u"78"_s}}}}, {})->report({}, {}).status;
        QCOMPARE(lot.tone, Tone::Warning);
        VERIFY_CONTAINS(lot.verdict, u"lack some of their images: 1");

        const Status goodTooth = study.narrowed({.search = u"G102/tooth1"_s}, {})->status();
        QVERIFY(goodTooth.tone == Tone::Alarm && goodTooth.verdict.contains(u"Parts rejected: 1 of 1"));

        for (const char *view : {"1", "2", "2 (1)"})
            photograph(u"79/G103/tooth%1.jpg"_s.arg(QLatin1String(view)), u"none"_s);
        for (const char *view : {"1", "2", "3"})
            photograph(u"79/G104/tooth%1.jpg"_s.arg(QLatin1String(view)), u"none"_s);
        writeFile(folder.filePath(u"79/G104/tooth4.jpg"_s), "cut off");
        study.tags.lot = u"79"_s;
        study.addAndIssue(burn::Batch::ofFolder(folder.filePath(u"79"_s), {}), {});
        QCOMPARE(burn::partsOf(study)[3].sentence(), u"G103: review, 2 of 3 seen"_s);
        QCOMPARE(burn::partsOf(study)[4].sentence(), u"G104: review, tooth4, 3 of 3 seen"_s);
        VERIFY_CONTAINS(study.status().verdict, u"could not be judged: 1");
    }
};

QTEST_GUILESS_MAIN(TestNarrowing)
#include "tst_narrowing.moc"
