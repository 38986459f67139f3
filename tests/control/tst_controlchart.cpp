#include "models/core/parallel.h"
#include "models/numeric/statistics.h"
#include "tests/control/samples.h"

using namespace plumbline;
using namespace plumbline::test;

namespace {

constexpr std::array allKinds{ChartKind::Auto, ChartKind::Paper, ChartKind::Mewma, ChartKind::Hotelling};

/// A short ARL0 keeps the fits quick.
ChartOptions quick(ChartKind kind)
{
    return {kind, 50};
}

bool allFinite(const Verdicts &verdicts)
{
    return finiteValues(verdicts.statistics).size() == verdicts.statistics.size();
}

Matrix withRandomWalk(Matrix values)
{
    values.col(0) = autocorrelated(values.col(0), 1);
    return values;
}

} // namespace

class TestControlChart : public QObject {
    Q_OBJECT

private slots:
    void theFalseAlarmRateIsTrue_data()
    {
        QTest::addColumn<int>("shape");
        QTest::addColumn<double>("carry");
        QTest::newRow("normal") << int(Shape::Normal) << 0.0;
        QTest::newRow("heavy tails") << int(Shape::HeavyTailed) << 0.0;
        QTest::newRow("skewed") << int(Shape::Skewed) << 0.0;
        QTest::newRow("curved") << int(Shape::Curved) << 0.0;
        QTest::newRow("autocorrelated") << int(Shape::Normal) << 0.8;
    }
    void theFalseAlarmRateIsTrue()
    {
        QFETCH(int, shape);
        QFETCH(double, carry);
        const Matrix later = autocorrelated(simulated(20'000, 2, 99, Shape(shape)), carry);
        std::vector<double> lengths;
        for (Seed seed = 1; seed <= 3; ++seed) {
            const Chart chart = chartOf(autocorrelated(simulated(3000, 2, seed, Shape(shape)), carry), {.arl0 = 100});
            lengths.push_back(runLength(chart, later));
            QVERIFY(chart.falseAlarms.low < 100 && chart.falseAlarms.high > 100);
        }
        VERIFY_WITHIN(median(lengths), 75, 135);
    }

    void aTextbookChartOwnsUpToAutocorrelation()
    {
        const Chart chart = chartOf(autocorrelated(simulated(1000, 2, 1), 0.8), {ChartKind::Mewma});
        const double truth = runLength(chart, autocorrelated(simulated(20'000, 2, 2), 0.8));
        QVERIFY(truth < 25 && chart.falseAlarms.dependent);
        COMPARE_NEAR(chart.falseAlarms.typical, truth, 5);
    }

    void aUnitShiftIsCaughtSoonerThanPublished()
    {
        const Matrix baseline = simulated(2000, 2, 1);
        const Matrix later = shifted(simulated(4000, 2, 2), 0, std::sqrt(0.75));
        QVERIFY(runLength(chartOf(baseline), later) < 13);
        const Chart published = chartOf(baseline, {ChartKind::Paper});
        VERIFY_WITHIN(runLength(published, later), 25, 90);
        VERIFY_WITHIN(runLength(published, simulated(20'000, 2, 3)), 130, 300);
    }

    void anAlarmSaysWhatChangedAndWhen()
    {
        const Chart chart = chartOf(simulated(1000, 6, 1), {.arl0 = 2000});
        for (int variable = 0; variable < 6; ++variable) {
            const double sign = variable % 2 == 0 ? 1 : -1;
            const Episode episode =
                watch(chart, shifted(simulated(120, 6, 10 + variable), variable, 2 * sign, 50)).episodes.back();
            QCOMPARE(episode.suspects.front().variable, variable);
            QCOMPARE(episode.suspects.front().symptom, sign > 0 ? Symptom::High : Symptom::Low);
            QVERIFY(episode.suspects.front().share > 0.6);
            COMPARE_NEAR(episode.began, 51, 4);
            QVERIFY(episode.first >= episode.began && episode.last == 120);
        }
        // Rows that are already a little noisier than the baseline do not pass for the start of the change.
        Matrix noisier = shifted(simulated(120, 6, 21), 2, 12, 100);
        noisier.col(2).head(100) *= 1.2;
        QCOMPARE(watch(chart, noisier).episodes.back().began, 101);
        Matrix erratic = simulated(200, 6, 20);
        erratic.col(3) *= 4;
        const Suspect suspect = watch(chart, erratic).episodes.back().suspects.front();
        QCOMPARE(suspect.variable, 3);
        QCOMPARE(suspect.symptom, Symptom::Erratic);
    }

    void dynamicsAreChosenFromTheBaseline()
    {
        int mistaken = 0;
        for (Seed seed = 1; seed <= 10; ++seed)
            mistaken += chartOf(simulated(300, 3, seed), {.arl0 = 10}).memory.order > 0;
        QVERIFY(mistaken <= 2);
        const Memory own = chartOf(autocorrelated(simulated(1000, 3, 1), 0.7), quick(ChartKind::Auto)).memory;
        QVERIFY(own.order == 1 && !own.coupled);
        Matrix driven = simulated(1000, 3, 1);
        driven.col(1).tail(999) += 2 * driven.col(0).head(999);
        QVERIFY(chartOf(driven, quick(ChartKind::Auto)).memory.coupled);
    }

    void aWanderingVariableAlarmsOnlyWhenItJumps()
    {
        const Matrix baseline = withRandomWalk(simulated(500, 3, 1));
        const Matrix later = withRandomWalk(simulated(5000, 3, 2));
        const Chart chart = chartOf(baseline, {}, {{.mayWander = true}});
        QVERIFY(chart.sensors[0].wanders && !chart.sensors[1].wanders);
        QVERIFY(runLength(chart, later) > 120);
        QVERIFY(runLength(chartOf(baseline), shifted(later, 0, 300)) < 100);
        QVERIFY(runLength(chart, shifted(later, 0, 300)) > 120);
        const Verdicts jump = watch(chart, shifted(later.topRows(100), 0, 30, 50));
        QCOMPARE(jump.causes[51], 0);
        QVERIFY(runLength(chart, shifted(later, 1, 1.5)) < 15);
    }

    void aWildReadingAlarmsOnceAndLeavesNoTrace()
    {
        for (const ChartKind kind : allKinds) {
            Matrix baseline = autocorrelated(simulated(300, 3, 1), 0.5);
            Matrix later = autocorrelated(simulated(60, 3, 2), 0.5);
            baseline(100, 1) = later(20, 2) = missing;
            const Verdicts blank = watch(chartOf(baseline, quick(kind)), later);
            QVERIFY(allFinite(blank));
            baseline(100, 1) = 1e30;
            later(20, 2) = -1e300;
            const Chart chart = chartOf(baseline, quick(kind));
            QVERIFY(chart.outliers.front().row == 100 && chart.outliers.front().variable == 1);
            Verdicts wild = watch(chart, later);
            QCOMPARE(wild.causes[20], 2);
            wild.statistics[20] = blank.statistics[20];
            QCOMPARE(wild.statistics, blank.statistics);
        }
    }

    void theStepsOfACoarseSensorAreNotWild()
    {
        for (const double share : {0.01, 0.05, 0.2}) {
            Matrix values = simulated(6000, 2, 1);
            Random random(2);
            for (Index row = 0; row < values.rows(); ++row)
                values(row, 0) = 32 + 0.001 * values(row, 0) + (random.uniform() < share);
            const Chart chart = chartOf(values.topRows(1000));
            QVERIFY(chart.sensors[0].reach > 2);
            QVERIFY(runLength(chart, values.bottomRows(5000)) > 120);
        }
    }

    void aBaselinesWildReadingsCountAsItsAlarms()
    {
        Matrix baseline = simulated(300, 2, 1);
        for (Index row = 0; row < baseline.rows(); row += 20)
            baseline(row, 0) = 1e30;
        const Chart chart = chartOf(baseline);
        QVERIFY(chart.sensors[0].deviation < 2 && chart.falseAlarms.heldOutAlarms >= 15);
    }

    void aBaselineInWhichNothingMovesAlarmsOnAnyMove()
    {
        for (const ChartKind kind : allKinds) {
            Matrix later = Matrix::Ones(30, 2);
            later(5, 0) = missing;
            later(20, 1) = 1.001;
            const Verdicts verdicts = watch(chartOf(Matrix::Ones(40, 2), quick(kind)), later);
            QVERIFY(allFinite(verdicts));
            QCOMPARE(alarmCount(verdicts), 1);
            QCOMPARE(verdicts.causes[20], 1);
        }
    }

    void oneSpikeAlarmsAmongManyVariables()
    {
        const Chart chart = chartOf(simulated(1000, 20, 1), {.arl0 = 500});
        for (const double size : {10, -60})
            QCOMPARE(watch(chart, shifted(simulated(10, 20, 2), 7, size, 5, 6)).causes[5], 7);
    }

    void aBlankDoesNotBreakACloseRelation()
    {
        Matrix values = simulated(1400, 3, 1);
        values.col(1) = values.col(0) + 0.01 * values.col(1);
        for (Index row = 0; row < values.rows(); row += 7)
            values(row, row % 2) = missing;
        values.row(1000).setConstant(missing);
        const Chart chart = chartOf(values.topRows(700));
        const Verdicts verdicts = watch(chart, values.bottomRows(700), true);
        QVERIFY(alarmCount(verdicts) < 10);
        QVERIFY(std::isnan(verdicts.statistics[300]) && !std::isnan(verdicts.statistics[301]));
        QVERIFY(runLength(chart, shifted(values.bottomRows(700), 1, 0.03)) < 10);
    }

    void aRarelyMeasuredVariableRaisesNoExtraAlarms()
    {
        Matrix values = simulated(12'000, 3, 1);
        for (Index row = 0; row < values.rows(); ++row)
            values(row, 2) = row % 10 == 0 ? values(row, 2) : missing;
        for (const ChartKind kind : {ChartKind::Auto, ChartKind::Hotelling})
            QVERIFY(runLength(chartOf(values.topRows(2000), {kind, 100}), values.bottomRows(10'000)) > 70);
    }

    void constantIdenticalAndEmptyColumnsDoNoHarm()
    {
        Matrix values = simulated(1400, 5, 1);
        values.col(1).setConstant(0.1);
        values.col(3) = values.col(2);
        values.col(4).head(400).setConstant(missing);
        for (const ChartKind kind : allKinds) {
            const Chart chart = chartOf(values.topRows(400), quick(kind));
            Matrix later = values.bottomRows(1000);
            QVERIFY(allFinite(watch(chart, later)));
            VERIFY_WITHIN(runLength(chart, later), 25, 120);
            later(0, 1) = 0.1001;
            QCOMPARE(watch(chart, later.topRows(1)).episodes.at(0).suspects.front().symptom, Symptom::NoLongerConstant);
        }
        const Chart chart = chartOf(values.topRows(400), quick(ChartKind::Auto));
        QVERIFY(runLength(chart, shifted(values.bottomRows(1000), 3, 0.05)) < 5);
    }

    void moreVariablesThanRowsStillChart()
    {
        for (const ChartKind kind : allKinds) {
            const Chart chart = chartOf(simulated(35, 60, 1), {kind, 50, 0.1, 0.025, 10});
            QVERIFY(allFinite(watch(chart, simulated(50, 60, 2))));
            QVERIFY(runLength(chart, simulated(1000, 60, 3)) > 10);
            QVERIFY(runLength(chart, 3 * simulated(200, 60, 4)) < 5);
        }
    }

    void aStuckSensorIsNoticed()
    {
        Matrix coarse = simulated(1500, 3, 1);
        coarse.col(2) = (0.6 * coarse.col(2)).array().round();
        const Chart chart = chartOf(coarse.topRows(500), {.arl0 = 5000});
        Matrix later = coarse.bottomRows(1000);
        QVERIFY(alarmCount(watch(chart, later)) < 20);
        for (Index row = 500; row < 600; ++row)
            later(row, 0) = 0.1 + 1e-4 * double(row % 3);
        const Episode episode = watch(chart, later.topRows(600)).episodes.back();
        QVERIFY(episode.suspects.front().variable == 0 && episode.suspects.front().symptom == Symptom::Stuck);
        QCOMPARE(episode.began, 501);
        QVERIFY(episode.first <= 520);
    }

    void subgroupsAreChartedByTheirMeans()
    {
        std::vector<double> labels;
        for (int group = 0; group < 400; ++group)
            labels.insert(labels.end(), 4, group);
        const Chart chart = Chart::fit({simulated(1600, 2, 1), labels}, quick(ChartKind::Auto), {});
        QVERIFY(chart.subgroupSize == 4 && chart.baselineSamples == 400);
        std::vector<double> lengths;
        for (Seed seed = 1; seed <= 7; ++seed) {
            const Chart another = Chart::fit({simulated(1600, 2, seed), labels}, quick(ChartKind::Auto), {});
            lengths.push_back(runLength(another, simulated(20'000, 2, 99)) / 4);
        }
        VERIFY_WITHIN(median(lengths), 35, 75);
        QVERIFY(runLength(chart, shifted(simulated(2000, 2, 3), 0, 1)) / 4 < 4);

        // The short second subgroup is known to be over only when the third begins.
        const Verdicts verdicts =
            watch(chart, simulated(10, 2, 4), false, std::vector<double>{1, 1, 1, 1, 2, 2, 3, 3, 3, 3});
        for (const int row : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
            QCOMPARE(!std::isnan(verdicts.statistics[row]), row == 3 || row == 6 || row == 9);
    }

    void threadsDoNotChangeResults()
    {
        const Matrix values = autocorrelated(simulated(3000, 4, 1), 0.5);
        setThreadCount(1);
        const Verdicts alone = watch(chartOf(values, quick(ChartKind::Auto)), values);
        setThreadCount(3);
        QCOMPARE(watch(chartOf(values, quick(ChartKind::Auto)), values).statistics, alone.statistics);
        setThreadCount(0);
    }

    void impossibleRequestsAreExplained()
    {
        for (const Index rows : {0, 1, 2, 9})
            VERIFY_CONTAINS(errorOf([&] { chartOf(simulated(rows, 2, 1)); }), u"too few rows");
        QCOMPARE(chartOf(simulated(10, 2, 1), quick(ChartKind::Auto)).baselineSamples, 10);
        const Matrix baseline = simulated(40, 2, 1);
        VERIFY_CONTAINS(errorOf([&] { chartOf(baseline, {.subgroupSize = 5}); }), u"too few subgroups");
        VERIFY_CONTAINS(errorOf([&] { chartOf(Matrix::Ones(40, 301)); }), u"from 1 to 300");
        VERIFY_CONTAINS(errorOf([&] { chartOf(baseline, {.kind = ChartKind::Mewma, .weights = {0.1}}); }), u"needs 2");
        VERIFY_CONTAINS(
            errorOf([&] { chartOf(baseline, {.kind = ChartKind::Mewma, .givenCovariance = {1, 2, 2, 1}}); }),
            u"positive definite");
    }
};

QTEST_GUILESS_MAIN(TestControlChart)
#include "tst_controlchart.moc"
