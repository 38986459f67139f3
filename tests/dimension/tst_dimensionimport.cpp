#include "models/project/links.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/example.h"
#include "models/studies/dimension/inputs.h"
#include "models/studies/dimension/sizefit.h"
#include "tests/dimension/studies.h"

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

/// What a study makes of its files: the roles of columns, their joins, and the order of shots.
class TestDimensionImport : public QObject {
    Q_OBJECT

    const Table m_all = plainShots(400);
    DimensionStudy m_study = imported(m_all.slice(0, 100));

private slots:
    void initTestCase() { m_study.fit({}); }

    void otherMeasurementsAreNoInputs()
    {
        Table shots = changed(m_all, size, [](Index row, double y) { return row % 4 == 0 ? y : missing; });
        const Series<double> sampled = shots.column(size).values, all = m_all.column(size).values;
        shots.columns.insert(shots.columns.end(), {{u"M7"_s, sampled},
                                                   {u"Outer diameter"_s, all},
                                                   {u"OK/NOK"_s, all},
                                                   {u"Stroke length"_s, m_all.column(u"c"_s).values}});
        DimensionStudy study = imported(shots);
        study.fit({});
        QCOMPARE(study.basis().plan.sensors().join(u','), u"a,b,c,Stroke length");
        study.useAsInput(u"Outer diameter"_s);
        QVERIFY(study.isStale());
        study.import({.shots = shots}, {});
        QCOMPARE(InputPlan::of(study.data(), {}).sensors().join(u','), u"a,b,c,Outer diameter,Stroke length");
        VERIFY_CONTAINS(errorOf([&] { study.useAsInput(size); }), u"cannot be an input");
    }

    void anUntickedSizeIsAnInputAgainUnlessItIsKnownToBeMeasured()
    {
        Table shots = m_all.slice(0, 100);
        shots.columns[3].tolerance = {-3, 3};
        DimensionStudy study = imported(shots);
        const auto inputsAfterUnticking = [&] {
            study.setOptions({.sizes = {{size}}});
            return InputPlan::of(study.data(), {}).sensors().join(u',');
        };
        study.setOptions({.sizes = {{size}, {u"a"_s}}});
        study = reopened(study);
        QCOMPARE(inputsAfterUnticking(), u"a,b");

        study.setOptions({.sizes = {{size}, {u"a"_s}}});
        study.fit({});
        QCOMPARE(inputsAfterUnticking(), u"b");
        study.useAsInput(u"a"_s);
        QCOMPARE(inputsAfterUnticking(), u"a,b");
    }

    void olderShotsGoToTheirPlaceAfterAFit_data()
    {
        QTest::addColumn<int>("lastOlder");
        QTest::newRow("overlapping") << 130;
        QTest::newRow("adjoining") << 100;
    }
    void olderShotsGoToTheirPlaceAfterAFit()
    {
        QFETCH(int, lastOlder);
        DimensionStudy study = imported(m_all.slice(100, 200));
        study.setOptions({.sizes = {{size, {}, {5}}}});
        study.measure(size, 40, 200.01, {});
        study.fit({});
        const SizeResults before = study.results()[0];
        Link link{.feed = Feed::Predictions};
        QCOMPARE(takeFeed(study, link, {}).rowCount(), 100);

        study.import({.shots = m_all.slice(0, lastOlder)}, {});
        study = reopened(study);
        const SizeResults &after = study.results()[0];
        QCOMPARE(study.data().ids().values.toVector(), m_all.slice(0, 200).columns[0].values.toVector());
        QCOMPARE(after.predicted.slice(100, 104).toVector(), before.predicted.slice(0, 4).toVector());
        QCOMPARE(after.marks.slice(105, 200).toVector(), before.marks.slice(5, 100).toVector());
        QCOMPARE(after.fit->firstHeldOut, before.fit->firstHeldOut + 100);
        QVERIFY(rmse(after.predicted.slice(0, 100), m_all.column(size).values) < 0.025);
        QVERIFY(std::isnan(study.trusted(size)[104]) && !std::isnan(study.trusted(size)[4]));
        QCOMPARE(study.trusted(size)[140], 200.01);
        QVERIFY(study.isStale());

        study.receive({m_all.slice(200, 201)}, {});
        QCOMPARE(takeFeed(study, link, {}).columns[0].values.toVector(), std::vector{201.0});
    }

    void aRestartedCounterIsToldFromOlderShots()
    {
        const auto firstId = [](const QByteArray &header, const QByteArray &known, const QByteArray &more) {
            DimensionStudy study;
            study.import({.shots = parsed(header + known)}, {});
            study.import({.shots = parsed(header + more)}, {});
            return study.data().ids().values.front();
        };
        QCOMPARE(firstId("shot,a\n", "901,5\n902,3\n", "1,4\n2,7\n"), 901);
        QCOMPARE(firstId("shot,a\n", "901,5\n902,3\n", "801,4\n802,7\n"), 801);
        const QByteArray header = "shot,when\n", known = "901,2024-05-02 10:00\n902,2024-05-02 10:01\n";
        QCOMPARE(firstId(header, known, "1,2024-05-01 10:00\n2,2024-05-01 10:01\n"), 1);
        QCOMPARE(firstId(header, known, "801,2024-05-03 10:00\n802,2024-05-03 10:01\n"), 901);
    }

    void sizesThatComeWithLaterShotsAreCheckedForFailure()
    {
        const Table inputs = withColumns(m_all, {u"shot"_s, u"a"_s, u"b"_s, u"c"_s});
        for (const bool learn : {false, true}) {
            DimensionStudy study = m_study;
            study.setLearning(learn, {});
            study.predict({.shots = inputs.slice(100, 110)}, {});
            study.predict({.shots = inputs.slice(110, 120), .sizes = parsed("shot,size\n103,0\n104,200\n")}, {});
            QCOMPARE(study.counts().toBeChecked, 1);
            QCOMPARE(study.results()[0].has(103, Learnt), learn);
            QVERIFY(study.counts().tallies[0].error() < 0.05 && !study.isStale());
            study.predict({.shots = inputs.slice(120, 130), .sizes = parsed("shot,size\n7,0\n")}, {});
            QCOMPARE(study.counts().toBeChecked, 2);
            QVERIFY(study.isStale());
        }
    }

    void aShotWithoutCurvesTakesItsPlaceInTime()
    {
        const Simulation files = simulateMoulding(30, 1);
        const CurveSet curves = reduceCurves(files.curves, {}, {});
        Rows present = rowRange(0, 30);
        std::erase(present, 7);
        DimensionStudy study;
        study.import({.curves = curves.selected(present)}, {});
        study.import({.shots = files.machine}, {});
        QCOMPARE(study.data().ids().values.toVector(), files.machine.columns[0].values.toVector());
        QCOMPARE(study.data().curveRows().slice(6, 9).toVector(), (std::vector<Index>{6, -1, 7}));
        QCOMPARE(study.data().table().origins.size(), files.machine.origins.size());
    }

    void theVerdictNamesShotsThatNoCurvesJoined()
    {
        const Simulation files = simulateMoulding(130, 1);
        const CurveSet curves = reduceCurves(files.curves, {}, {});
        DimensionStudy study;
        study.import({.shots = files.machine.slice(0, 120),
                      .curves = curves.selected(rowRange(0, 120)),
                      .sizes = files.sizes.slice(0, 70)},
                     {});
        study.fit({});
        QVERIFY(!study.status().verdict.contains(u"curves"));
        study.predict({.shots = files.machine.slice(120, 130), .curves = curves.selected(rowRange(120, 126))}, {});
        VERIFY_CONTAINS(study.status().verdict, u"no curves could be joined to: 4");
    }

    void aReadingLoggedNowAndThenIsNoSetting()
    {
        Table shots = changed(m_all, u"b"_s, [](Index row, double) { return std::floor(double(row) / 50); });
        shots = changed(shots, u"c"_s, [](Index row, double) { return row % 40 == 7 ? 13 : 0; });
        QCOMPARE(InputPlan::of(imported(shots).data(), {}).settings(), Rows{1});
    }

    void curvesAreToldFromShots()
    {
        const Simulation files = simulateMoulding(60, 1);
        QVERIFY(holdsCurves(files.curves));
        QVERIFY(!holdsCurves(files.machine));
        Table lots = changed(withColumns(m_all, {u"a"_s, u"shot"_s, u"b"_s}), u"a"_s,
                             [](Index row, double) { return std::floor(double(row) / 50); });
        lots.columns[1].name = u"n"_s;
        QVERIFY(!holdsCurves(lots));
    }

    void sizesJoinByAnIdOfAnotherName()
    {
        Table sizes = withColumns(m_all, {size, u"shot"_s});
        sizes.columns[1].name = u"Cycle no."_s;
        DimensionStudy study;
        study.import({.shots = withColumns(m_all, {u"shot"_s, u"a"_s}), .sizes = sizes}, {});
        QCOMPARE(study.data().measured(size).toVector(), m_all.column(size).values.toVector());
        sizes.columns[1].name = u"Line"_s;
        VERIFY_CONTAINS(errorOf([&] { study.import({.sizes = sizes}, {}); }), u"role Id");
    }
};

QTEST_GUILESS_MAIN(TestDimensionImport)
#include "tst_dimensionimport.moc"
