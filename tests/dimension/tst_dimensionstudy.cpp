#include "models/core/archive.h"
#include "models/project/links.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/example.h"
#include "models/studies/dimension/roles.h"
#include "models/studies/dimension/sizeview.h"
#include "tests/dimension/tables.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

namespace {

const QString size = u"size"_s;

DimensionStudy imported(const Table &shots)
{
    DimensionStudy study;
    study.import({.shots = shots}, {});
    study.setOptions({.sizes = {{size, {199.925, 200.075}}}});
    return study;
}

DimensionStudy reopened(const DimensionStudy &study)
{
    Encoder encoder;
    Decoder decoder;
    DimensionStudy copy;
    copy.decode(decoder, QCborValue::fromCbor(study.encode(encoder).toCbor()));
    return copy;
}

QByteArray resultsOf(const DimensionStudy &study)
{
    return csv(SizeView(study, study.results().front().name).shots().table);
}

} // namespace

class TestDimensionStudy : public QObject {
    Q_OBJECT

    const Table m_all = plainShots(400);
    const Table m_later =
        changed(m_all.slice(100, 400), size, [](Index row, double y) { return row % 7 == 0 ? y + 0.01 : missing; });
    DimensionStudy m_study = imported(m_all.slice(0, 100));

private slots:
    void initTestCase() { m_study.fit({}); }

    void tooFewRowsAreRefusedClearly()
    {
        VERIFY_CONTAINS(errorOf([&] { imported(m_all.slice(0, 0)); }), u"has no rows");
        for (const Index rows : {1, 2, 19}) {
            DimensionStudy study = imported(m_all.slice(0, rows));
            QVERIFY(!study.report({}, {}).body.empty());
            VERIFY_CONTAINS(errorOf([&] { study.fit({}); }), u"needs at least 20");
        }
        QVERIFY(DimensionStudy().report({}, {}).body.empty());
    }

    void aLongFileIsPredictedAsItsPiecesAre()
    {
        const Table shots = withColumns(plainShots(33'000, 2).slice(100, 33'000), {u"shot"_s, u"a"_s, u"b"_s, u"c"_s});
        DimensionStudy whole = m_study;
        DimensionStudy inPieces = m_study;
        Table lines = inPieces.predict({.shots = shots.slice(0, 20'000)}, {}).lines;
        lines.append(inPieces.predict({.shots = shots.slice(20'000, shots.rowCount())}, {}).lines);
        const Table all = whole.predict({.shots = shots}, {}).lines;
        QCOMPARE(all.rowCount(), shots.rowCount());
        QVERIFY(rmse(all.column(u"size_predicted"_s).values, lines.column(u"size_predicted"_s).values) < 1e-7);
    }

    void thirtyFiveAwkwardRowsFit()
    {
        Table shots = changed(m_all.slice(0, 35), u"c"_s, [](Index, double) { return 7; });
        shots.columns.push_back({u"twin"_s, shots.column(u"a"_s).values});
        shots.columns.push_back({u"blank"_s, std::vector(35, missing)});
        shots = changed(shots, u"b"_s, [](Index row, double b) { return row == 4 ? missing : b; });
        for (const Method method : {Method::Default, Method::Published}) {
            DimensionStudy study = imported(shots);
            study.setOptions({.sizes = {{size}}, .method = method});
            study.fit({});
            QVERIFY(study.results()[0].fit->model.scaling().fates() ==
                    (std::vector{Fate::Kept, Fate::Kept, Fate::Constant, Fate::Duplicate, Fate::Empty}));
            const Table lines = study.predict({.shots = parsed("b,shot,a\n,36,1\n")}, {}).lines;
            COMPARE_NEAR(lines.column(u"size_predicted"_s).values[0], 200.06, 0.03);
            QVERIFY(std::isnan(lines.column(u"size_risk"_s).values[0]));
        }
    }

    void aConstantSizeIsRefused()
    {
        DimensionStudy study = imported(changed(m_all, size, [](Index, double) { return 200; }));
        VERIFY_CONTAINS(errorOf([&] { study.fit({}); }), u"same measured size");
    }

    void columnsAreMatchedByName()
    {
        const auto linesFor = [&](const QString &names) {
            return csv(DimensionStudy(m_study).predict({.shots = withColumns(m_later, names.split(u' '))}, {}).lines);
        };
        QCOMPARE(linesFor(u"c b shot a"_s), linesFor(u"shot a b c"_s));
        VERIFY_CONTAINS(errorOf([&] { linesFor(u"shot a c"_s); }), u"no column “b”");
    }

    void liveEqualsBatchAcrossSaves()
    {
        DimensionStudy batch = m_study, live = m_study;
        const Outcome whole = batch.predict({.shots = m_later}, {});
        Outcome pieces;
        for (Index row = 0; row < m_later.rowCount(); ++row) {
            const Outcome one = live.receive({m_later.slice(row, row + 1)}, {});
            pieces.lines.append(one.lines);
            pieces.alarms += one.alarms;
            if (row % 100 == 50)
                live = reopened(live);
        }
        QCOMPARE(csv(pieces.lines), csv(whole.lines));
        QVERIFY(!whole.alarms.isEmpty());
        QCOMPARE(pieces.alarms, whole.alarms);
        QCOMPARE(resultsOf(reopened(live)), resultsOf(batch));
        QCOMPARE(live.status().verdict, batch.status().verdict);
        QVERIFY(!live.isStale());
    }

    void lateMeasurementsCountAsIfOnTime()
    {
        DimensionStudy onTime = m_study, late = m_study;
        onTime.receive({m_later}, {});
        late.receive({withColumns(m_later, {u"shot"_s, u"a"_s, u"b"_s, u"c"_s})}, {});
        late.measure(size, 100, 250, {});
        for (Index row = 294; row >= 0; row -= 7)
            QCOMPARE(late.receive({withColumns(m_later, {u"shot"_s, size}).slice(row, row + 1)}, {}).lines.rowCount(),
                     0);
        QCOMPARE(resultsOf(late), resultsOf(onTime));
    }

    void aShotSentTwiceCountsOnceButARestartedCounterIsNew()
    {
        DimensionStudy study = m_study;
        study.receive({m_later}, {});
        const QByteArray once = resultsOf(study);
        study.receive({m_later.slice(294, 295)}, {});
        QCOMPARE(resultsOf(study), once);
        study.receive({plainShots(5, 9)}, {});
        QCOMPARE(study.itemCount(), 405);
    }

    void curveFilesArriveOneByOne()
    {
        const QTemporaryDir folder;
        const Simulation files = simulateMoulding(90, 1);
        const QStringList paths = writeCurveFiles(files.curves, folder.path());
        DimensionStudy live;
        live.import({.curves = readCurveFiles(paths.mid(0, 75), {}, {}),
                     .sizes = withColumns(files.sizes, {u"shot"_s, u"Length"_s}).slice(0, 50)},
                    {});
        live.fit({});
        DimensionStudy batch = live;
        Table lines;
        for (const QString &path : paths.mid(75))
            lines.append(live.receive({.files = {path}}, {}).lines);
        QCOMPARE(lines.rowCount(), 15);
        QCOMPARE(csv(lines), csv(batch.receive({.files = paths.mid(75)}, {}).lines));
        QCOMPARE(live.receive({.files = {writeFile(folder.filePath(u"x_5.csv"_s), {})}}, {}).problems,
                 QStringList{u"x_5.csv is empty."_s});

        live.tryWithoutSensors(u"Length"_s, {});
        QCOMPARE(live.results()[0].errorsWithout.size(), 3U);
        QVERIFY(live.results()[0].errorsWithout[0] > 0);
        live.keepNewest(4);
        QCOMPARE(live.data().curves().count(), 79);
        QCOMPARE(live.data().curves().ids.text(live.data().curveRows().back()), u"1090");
    }

    void changesMakeResultsStale()
    {
        DimensionStudy study = m_study;
        study.import({.shots = m_all.slice(0, 100)}, {});
        study.setOptions({.sizes = {{size, {.high = 200}}}});
        QVERIFY(!study.isStale());
        QVERIFY(study.counts().predictedScrap > 2 * m_study.counts().predictedScrap);
        study.setOptions({.sizes = {{size}}, .ignored = {u"c"_s}});
        QVERIFY(study.isStale());
        study.setOptions(m_study.options());
        QVERIFY(!study.isStale());
        study.import({.shots = m_all.slice(90, 101)}, {});
        QVERIFY(reopened(study).isStale());
        QCOMPARE(study.results()[0].predicted.size(), 101);
        study.fit({});
        QVERIFY(!study.isStale());
        study.measure(size, 3, 200.01, {});
        QVERIFY(study.isStale());
    }

    void feedsKeepTheirNumberingAndHideSeenErrors()
    {
        DimensionStudy study = m_study;
        study.receive({m_later}, {});
        const Table errors = study.feed(Feed::Errors, 0, {});
        QCOMPARE(errors.columns[0].role, ColumnRole::Id);
        QVERIFY(std::isnan(errors.columns[1].values[74]));
        QCOMPARE(errors.columns[1].values[75], m_all.column(size).values[75] - study.results()[0].predicted[75]);
        QCOMPARE(study.feed(Feed::Features, 398, {}).names(), (QStringList{u"shot"_s, u"a"_s, u"b"_s, u"c"_s}));
        const QByteArray newest = csv(study.feed(Feed::Predictions, 380, {}));
        study.keepNewest(20);
        QCOMPARE(study.data().count(), 120);
        QCOMPARE(study.feed(Feed::Predictions, 0, {}).rowCount(), 400);
        QCOMPARE(csv(study.feed(Feed::Predictions, 380, {})), newest);
    }

    void reportCoversItsRange()
    {
        const Section section = m_study.report({81, 90}, {});
        QCOMPARE(section.status.figures[0].detail, u"of 10 shots");
        VERIFY_CONTAINS(std::get<Paragraph>(section.body[1]).text, u"on 10 later");
        QCOMPARE(section.origins.size(), 1U);
        QVERIFY(m_study.report({500, 600}, {}).body.empty());
    }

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
            QCOMPARE(study.counts().failed, 1);
            QCOMPARE(study.results()[0].has(103, Learnt), learn);
            QVERIFY(study.counts().tallies[0].error() < 0.05 && !study.isStale());
            study.predict({.shots = inputs.slice(120, 130), .sizes = parsed("shot,size\n7,0\n")}, {});
            QCOMPARE(study.counts().failed, 2);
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

    void aCorrectedMeasurementOfAFittedShotIsJudgedAfresh()
    {
        DimensionStudy study = m_study;
        study.measure(size, 90, 2000.1, {});
        QCOMPARE(study.counts().failed, 1);
        QVERIFY(study.counts().tallies[0].error() < 0.03);
        study.fit({});
        study.import({.sizes = withColumns(m_all, {u"shot"_s, size}).slice(90, 91)}, {});
        QCOMPARE(study.counts().failed, 0);
        QVERIFY(study.isStale());
    }

    void shotsLieSideBySideWhereIdsJump()
    {
        QVERIFY(SizeView(m_study, size).overTime().x.categories.isEmpty());
        const DimensionStudy study =
            imported(changed(m_all, u"shot"_s, [](Index row, double id) { return row < 300 ? id : id + 5000; }));
        QCOMPARE(shotAxis(study.data())[300], 301);
        QCOMPARE(SizeView(study, size).overTime().x.categories[300], u"5301");
    }

    void aWildValueDoesNotFlattenTheChart()
    {
        QVERIFY(!SizeView(m_study, size).overTime().y.range);
        const DimensionStudy study =
            imported(changed(m_all, size, [](Index row, double y) { return row == 9 ? 0 : y; }));
        COMPARE_NEAR(SizeView(study, size).overTime().y.range.value().from, 199.8, 0.1);
    }

    void capabilityIsPutInWords()
    {
        DimensionStudy study = m_study;
        VERIFY_CONTAINS(SizeView(study, size).capabilityVerdict().text, u"not capable");
        VERIFY_CONTAINS(study.report({}, {}).status.verdict, u"Not capable");
        study.setOptions({.sizes = {{size, {.high = 201}}}});
        QVERIFY(!study.report({}, {}).status.verdict.contains(u"Not capable"));
        QCOMPARE(SizeView(study, size).capabilityVerdict().tone, Tone::Good);
    }

    void thePlainBlsHasTheSquaredNorm()
    {
        DimensionStudy study = m_study;
        study.setOptions({.sizes = {{size}}, .method = Method::PlainBls});
        study.fit({});
        QCOMPARE(study.results()[0].fit->model.published()->shape.norm, 2);
    }

    void fitCanBeCancelled()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, imported(m_all).fit(progress));
    }
};

QTEST_GUILESS_MAIN(TestDimensionStudy)
#include "tst_dimensionstudy.moc"
