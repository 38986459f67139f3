#include "models/core/parallel.h"
#include "models/studies/dimension/advice.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/example.h"
#include "models/studies/dimension/sizefit.h"
#include "models/studies/dimension/sizeview.h"
#include "models/studies/dimension/whatif.h"
#include "tests/dimension/tables.h"

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

namespace {

const QString size = u"size"_s;

DimensionStudy fitted(const Table &shots, Options options = {})
{
    DimensionStudy study;
    study.import({.shots = shots}, {});
    options.sizes = {{size, {199.925, 200.075}}};
    study.setOptions(options);
    study.fit({});
    return study;
}

Table linesOf(DimensionStudy study, const Table &shots)
{
    return study.predict({.shots = shots}, {}).lines;
}

double errorOn(const DimensionStudy &study, const Table &shots, const Table &truth)
{
    return rmse(linesOf(study, shots).column(u"size_predicted"_s).values, truth.column(size).values);
}

Table inputsOf(const Table &shots)
{
    return withColumns(shots, {u"shot"_s, u"a"_s, u"b"_s, u"c"_s});
}

} // namespace

class TestDimensionModel : public QObject {
    Q_OBJECT

    const Table m_all = plainShots(2400);
    const Table m_early = m_all.slice(0, 400), m_later = m_all.slice(400, 2400);
    const DimensionStudy m_study = fitted(m_early);

private slots:
    void errorNearsTheNoiseAndIntervalsHold()
    {
        const Table lines = linesOf(m_study, inputsOf(m_later));
        const Series<double> truth = m_later.column(size).values;
        QVERIFY(rmse(lines.columns[1].values, truth) < 0.0118);
        double covered = 0, scrap = 0, risk = 0, unusual = 0;
        for (Index row = 0; row < truth.size(); ++row) {
            covered += lines.columns[2].values[row] <= truth[row] && truth[row] <= lines.columns[3].values[row];
            scrap += m_study.tolerance(size).excludes(truth[row]);
            risk += lines.columns[4].values[row];
            unusual += lines.columns[5].values[row];
        }
        COMPARE_NEAR(covered / 2000, 0.9, 0.045);
        COMPARE_NEAR(risk / scrap, 1, 0.1);
        QVERIFY(unusual < 10);
    }

    void shownErrorsNeverSawTheirShots()
    {
        const DimensionStudy shifted =
            fitted(changed(m_early, size, [](Index row, double y) { return row < 300 ? y : y + 0.03; }));
        QCOMPARE(m_study.counts().tallies[0].count, 100);
        QCOMPARE(shifted.results()[0].predicted.slice(300, 400).toVector(),
                 m_study.results()[0].predicted.slice(300, 400).toVector());
        QVERIFY(shifted.counts().tallies[0].error() > 0.025);
    }

    void noiseIsCalledNoBetterThanTheMean()
    {
        Random random(5);
        const DimensionStudy study =
            fitted(changed(m_early, size, [&](Index, double) { return 200 + 0.01 * random.normal(); }));
        VERIFY_CONTAINS(study.status().verdict, u"no better than by the mean: size");
        QVERIFY(!m_study.status().verdict.contains(u"no better"));
    }

    void failedMeasurementsAreFlaggedAndHarmless()
    {
        const DimensionStudy study = fitted(changed(m_early, size, [](Index row, double y) {
            return row % 20 != 7 ? y : row % 40 == 7 ? 0 : y + 0.4;
        }));
        for (Index row = 0; row < 400; ++row)
            QCOMPARE(study.results()[0].has(row, Failed), row % 20 == 7);
        QVERIFY(errorOn(study, inputsOf(m_later), m_later) < 1.05 * errorOn(m_study, inputsOf(m_later), m_later));
    }

    void aBadPartThatNothingExplainsStillCountsAsScrap()
    {
        Random random(6);
        const DimensionStudy study = fitted(changed(m_all.slice(0, 120), size, [&](Index row, double) {
            return row == 110 ? 200.08 : 200 + 0.01 * random.normal();
        }));
        QCOMPARE(study.counts().measuredScrap, 1);
        QCOMPARE(study.counts().tallies[0].missed, 1);
        VERIFY_CONTAINS(study.status().verdict, u"missed most");
    }

    void aRareButExplainedRegimeIsNoFailure()
    {
        const auto isRare = [](Index row) { return row % 100 < 6; };
        const Table shots = changed(changed(m_early, u"c"_s, [&](Index row, double) { return isRare(row); }), size,
                                    [&](Index row, double y) { return y + isRare(row); });
        const DimensionStudy study = fitted(shots);
        QCOMPARE(study.counts().toBeChecked, 0);
        QVERIFY(study.counts().tallies[0].error() < 0.02);
    }

    void farShotsAreUnusualAndStillScrap()
    {
        const Table lines = linesOf(m_study, parsed("shot,a,b,c\n901,0,0,0\n902,5.5,0,0\n903,0,0,40\n904,,,\n"));
        QCOMPARE(lines.column(u"unusual"_s).values.toVector(), (std::vector{0.0, 1.0, 1.0, 1.0}));
        QVERIFY(lines.column(u"size_risk"_s).values[1] > 0.8);
    }

    void learningFollowsAnOffset()
    {
        const Table truth = changed(m_later.slice(0, 600), size, [](Index, double y) { return y + 0.03; });
        const Table sampled = changed(truth, size, [](Index row, double y) { return row % 10 == 0 ? y : missing; });
        QVERIFY(errorOn(m_study, sampled, truth) < 0.7 * errorOn(m_study, inputsOf(truth), truth));
        DimensionStudy fixed = m_study;
        fixed.setLearning(false, {});
        QCOMPARE(csv(linesOf(fixed, sampled)), csv(linesOf(m_study, inputsOf(truth))));
    }

    void neighboursExplainAHiddenDrift()
    {
        const Table truth = changed(m_all.slice(0, 600), size,
                                    [](Index row, double y) { return y + 0.04 * std::sin(double(row) / 15); });
        const DimensionStudy study =
            fitted(changed(truth, size, [](Index row, double y) { return row % 2 ? missing : y; }));
        Rows between = rowRange(0, 600);
        std::erase_if(between, [](Index row) { return row % 2 == 0; });
        QVERIFY(errorOn(study, inputsOf(truth.selected(between)), truth.selected(between)) < 0.018);
    }

    void threadsDoNotChangeTheModel()
    {
        for (const Method method : {Method::Auto, Method::Paper}) {
            std::vector<QByteArray> results;
            for (const int threads : {1, 3}) {
                setThreadCount(threads);
                const DimensionStudy study = fitted(m_all.slice(0, 120), {.method = method});
                QVERIFY(errorOn(study, inputsOf(m_later), m_later) < 0.025);
                results.push_back(csv(linesOf(study, m_later)));
            }
            QCOMPARE(results[0], results[1]);
        }
        setThreadCount(0);
    }

    void driversAndPushesNameTheCause()
    {
        const SizeResults &results = m_study.results()[0];
        QCOMPARE(importancePlot(m_study, results).y.categories.mid(0, 2), (QStringList{u"a"_s, u"b"_s}));
        QVERIFY(spearmanMatrix(m_study, results, 3).values[1] > 0.9);
        const Series<double> a = m_early.column(u"a"_s).values;
        const Index lowest = std::min_element(a.begin(), a.end()) - a.begin();
        const Plot pushes = SizeView(m_study, size).pushes(lowest);
        QCOMPARE(pushes.y.categories.front(), u"a");
        COMPARE_NEAR(std::get<Bars>(pushes.layers[0]).lengths[0], 0.05 * a[lowest], 0.03);
    }

    void everyRivalBeatsTheMean()
    {
        DimensionStudy study = m_study;
        study.compareModels(size, {});
        const Table table = comparisonTable(study, study.results()[0]).table;
        QCOMPARE(table.rowCount(), 16);
        QCOMPARE(table.columns[0].text(15), u"Mean");
        QVERIFY2(table.columns[1].values[14] < 0.6 * table.columns[1].values[15], csv(table));
        COMPARE_NEAR(rmse(study.results()[0].comparison->entries[0].predicted, study.results()[0].comparison->measured),
                     study.counts().tallies[0].error(), 1e-12);
    }

    void whatIfFollowsTheSimulatedPhysics()
    {
        const Simulation files = simulateMoulding(480, 2);
        DimensionStudy study;
        study.import({.shots = files.machine, .settings = files.settings, .sizes = files.sizes}, {});
        study.fit({});
        const WhatIf whatIf(study);
        QCOMPARE(whatIf.settings().size(), 4U);
        const Outlook loose = whatIf.outlook({540, 12, 51, 40}), packed = whatIf.outlook({660, 12, 51, 40});
        COMPARE_NEAR(packed.sizes[0].value - loose.sizes[0].value, 0.13, 0.05);
        QVERIFY(whatIf.outlook(whatIf.safest({})).risk < loose.risk / 4);
        for (const Suggestion &part : partsToMeasure(study, 3))
            QCOMPARE(part.row % 3, 2);
    }
};

QTEST_GUILESS_MAIN(TestDimensionModel)
#include "tst_dimensionmodel.moc"
