#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/example.h"
#include "models/studies/dimension/inputs.h"
#include "models/studies/dimension/sizefit.h"
#include "tests/dimension/studies.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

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
        const Table shots = plainShots(16'100, 2).slice(100, 16'100);
        for (const bool learn : {false, true}) {
            DimensionStudy whole = m_study;
            dimension::Options options = whole.options();
            options.learn = learn;
            whole.setOptions(options);
            DimensionStudy inPieces = whole;
            Outcome pieces;
            for (Index first = 0; first < shots.rowCount(); first += 4000) {
                const Outcome more = inPieces.predict({.shots = shots.slice(first, first + 4000)}, {});
                pieces.lines.append(more.lines);
                pieces.alarms += more.alarms;
            }
            const Outcome all = whole.predict({.shots = shots}, {});
            QCOMPARE(all.lines.rowCount(), shots.rowCount());
            QVERIFY(csv(all.lines) == csv(pieces.lines));
            QVERIFY(!all.alarms.isEmpty() && all.alarms == pieces.alarms);
            QVERIFY(resultsOf(whole) == resultsOf(inPieces));
        }
    }

    void thirtyFiveAwkwardRowsFit()
    {
        Table shots = changed(m_all.slice(0, 35), u"c"_s, [](Index, double) { return 7; });
        shots.columns.push_back({u"twin"_s, shots.column(u"a"_s).values});
        shots.columns.push_back({u"blank"_s, std::vector(35, missing)});
        shots = changed(shots, u"b"_s, [](Index row, double b) { return row == 4 ? missing : b; });
        for (const Method method : {Method::Auto, Method::Paper}) {
            DimensionStudy study = imported(shots);
            study.setOptions({.sizes = {{size}}, .method = method});
            study.fit({});
            QVERIFY(study.results()[0].fit->model.scaling().uses() ==
                    (std::vector{InputUse::Kept, InputUse::Kept, InputUse::Constant, InputUse::Duplicate,
                                 InputUse::Empty}));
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
        QCOMPARE(late.results().front().predicted.toVector(), onTime.results().front().predicted.toVector());
        // What was said of the shots in between, before those measurements came, stands.
        QVERIFY(late.verdicts(size).predicted(late.data().count() - 1) !=
                onTime.verdicts(size).predicted(late.data().count() - 1));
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
        QCOMPARE(section.status.figures[1].detail, u"of 10 shots");
        VERIFY_CONTAINS(std::get<Paragraph>(section.body[1]).text, u"on 10 later");
        QCOMPARE(section.origins.size(), 1U);
        QVERIFY(m_study.report({500, 600}, {}).body.empty());
    }

    void aCorrectedMeasurementOfAFittedShotIsJudgedAfresh()
    {
        DimensionStudy study = m_study;
        study.measure(size, 90, 2000.1, {});
        QCOMPARE(study.counts().toBeChecked, 1);
        QVERIFY(study.counts().tallies[0].error() < 0.03);
        study.fit({});
        study.import({.sizes = withColumns(m_all, {u"shot"_s, size}).slice(90, 91)}, {});
        QCOMPARE(study.counts().toBeChecked, 0);
        QVERIFY(study.isStale());
    }

    void shotsLieSideBySideWhereIdsJump()
    {
        QVERIFY(SizeView(m_study, size).overTime().x.timeline.places.empty());
        const DimensionStudy study =
            imported(changed(m_all, u"shot"_s, [](Index row, double id) { return row < 300 ? id : id + 5000; }));
        QCOMPARE(shotAxis(study.data())[300], 301);
        QCOMPARE(SizeView(study, size).overTime().x.timeline.ids.text(300), u"5301");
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
