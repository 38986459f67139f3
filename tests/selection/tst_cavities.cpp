#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/joins.h"
#include "models/studies/dimension/sizefit.h"
#include "tests/dimension/studies.h"
#include "tests/selection/week.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

class TestCavities : public QObject {
    Q_OBJECT

    const QString m_length = u"Length"_s;
    const Table m_shots = weekOfShots(), m_parts = weekOfParts();

    DimensionStudy fitted(const std::vector<ShotFiles> &imports) const
    {
        DimensionStudy study;
        for (const ShotFiles &files : imports)
            study.import(files, {});
        study.setOptions({.sizes = {{m_length, {49.93, 50.07}}}});
        study.fit({});
        return study;
    }

    DimensionStudy fittedOnFiveDays() const
    {
        return fitted({{.shots = m_shots.slice(0, 240), .sizes = sizesOf(m_parts.slice(0, 960))}});
    }

    Table ofCavity(int cavity) const
    {
        Rows rows = rowRange(0, m_parts.rowCount());
        std::erase_if(rows, [&](Index row) { return row % 4 != cavity - 1; });
        return m_parts.selected(rows);
    }

private slots:
    void everyLayoutGivesTheSameParts()
    {
        Table inBlocks, wide = m_shots;
        std::vector<ShotFiles> fileByFile{{.shots = m_shots}}, namedFiles = fileByFile;
        for (int cavity = 1; cavity <= 4; ++cavity) {
            inBlocks.append(ofCavity(cavity));
            wide.columns.push_back({u"Length cav %1"_s.arg(cavity), ofCavity(cavity).column(m_length).values});
            fileByFile.push_back({.sizes = sizesOf(ofCavity(cavity))});
            namedFiles.push_back({.sizes = withColumns(ofCavity(cavity), {u"Shot"_s, m_length})});
            namedFiles.back().sizes->origins = {{.path = u"sizes_cavity%1.csv"_s.arg(cavity)}};
        }
        Table wideSizes = wide;
        std::erase_if(wideSizes.columns, [](const Column &column) {
            return column.name != u"Shot" && !column.name.startsWith(u"Length");
        });
        const std::vector<std::vector<ShotFiles>> layouts{
            {{.shots = m_shots, .sizes = sizesOf(m_parts)}},
            {{.shots = m_shots}, {.sizes = sizesOf(inBlocks)}},
            {{.shots = m_parts.slice(0, 800)}, {.shots = m_parts}},
            {{.shots = inBlocks}},
            {{.shots = wide}, {.shots = wide}},
            {{.shots = m_shots.slice(0, 100), .sizes = wideSizes}, {.shots = m_shots}},
            fileByFile,
            namedFiles};
        for (const std::vector<ShotFiles> &imports : layouts) {
            const DimensionStudy study = reopened(fitted(imports));
            QCOMPARE(study.data().measured(m_length).toVector(), m_parts.column(m_length).values.toVector());
            QCOMPARE(study.counts().measuredScrap, 16);
            QVERIFY(study.status().tone != Tone::Good && unjoinedData(study.data()).isEmpty());
        }
    }

    void eachPartIsPredictedAndCountedOnce()
    {
        DimensionStudy study = fittedOnFiveDays(), live = study;
        const Table later = m_shots.slice(240, 336), truth = m_parts.slice(960, 1344);
        const Table lines = study.predict({.shots = later}, {}, DimensionStudy::Keep::Yes).lines;
        QCOMPARE(lines.column(u"cavity"_s).values.toVector(), truth.column(u"Cavity"_s).values.toVector());
        QVERIFY(rmse(lines.column(u"Length_predicted"_s).values, truth.column(m_length).values) < 0.004);
        study.predict({.shots = later, .sizes = sizesOf(truth)}, {}, DimensionStudy::Keep::Yes);
        for (Index shot = 0; shot < later.rowCount(); ++shot)
            QCOMPARE(live.receive({later.slice(shot, shot + 1)}, {}).lines.rowCount(), 4);
        live.receive({sizesOf(truth)}, {});
        for (const DimensionStudy *each : {&study, &live})
            QCOMPARE(each->data().measured(m_length).toVector(), m_parts.column(m_length).values.toVector());
    }

    void aSizeOfNoKnownCavityMakesNoPartGood()
    {
        DimensionStudy study = fittedOnFiveDays();
        VERIFY_CONTAINS(errorOf([&] { DimensionStudy(study).import({.sizes = parsed("Shot,Length\n5081,50\n")}, {}); }),
                        u"which cavity");
        study.receive({parsed("Shot,Cavity,Length\n5001,9,49\n")}, {});
        VERIFY_CONTAINS(study.status().verdict, u"could not be joined to a shot: 1");

        DimensionStudy single = fitted({{.shots = m_shots, .sizes = withColumns(ofCavity(1), {u"Shot"_s, m_length})}});
        VERIFY_CONTAINS(errorOf([&] { single.predict({.shots = m_shots, .sizes = sizesOf(m_parts)}, {}); }),
                        u"several cavities");
    }

    void aShotsCurvesServeAllItsParts()
    {
        QByteArray samples = "Shot,t,p\n";
        for (int shot = 0; shot < 3; ++shot) {
            for (int t = 0; t < 25; ++t)
                samples += QString::asprintf("%d,%d,%d\n", 5001 + shot, t, 100 + shot).toLatin1();
        }
        const ShotFiles curves{.curves = reduceCurves(parsed(samples), {u"Shot"_s}, {})},
            sizes{.sizes = sizesOf(m_parts.slice(0, 8))};
        for (const auto &[first, second] : {std::pair(curves, sizes), std::pair(sizes, curves)}) {
            DimensionStudy study;
            for (const ShotFiles &files :
                 {ShotFiles{.shots = m_shots.slice(0, 2)}, first, second, ShotFiles{.shots = m_shots.slice(0, 3)}})
                study.import(files, {});
            QCOMPARE(study.data().curveRows().toVector(), (Rows{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2}));
        }
    }

    void aRepeatMeasurementKeepsBothValues()
    {
        DimensionStudy study = fittedOnFiveDays();
        const QString first = study.data().table().column(m_length).text(2);
        for (int times = 0; times < 2; ++times)
            study.import({.sizes = parsed("Shot,Cavity,Length\n5001,3,49.8\n5001,3,49.81\n")}, {});
        study = reopened(study);
        QCOMPARE(study.data().measured(m_length).slice(2, 4).toVector(),
                 (std::vector{49.81, m_parts.column(m_length).values[3]}));
        VERIFY_CONTAINS(SizeView(study, m_length).describeShot(2), u"Shot 5001, cavity 3");
        VERIFY_CONTAINS(SizeView(study, m_length).describeShot(2), u"counts. Earlier: %1; 49.8."_s.arg(first));
    }

    void scrapThatPassesWhenMeasuredAgainNeedsAPerson()
    {
        DimensionStudy study = fitted({{.shots = m_shots.slice(0, 80), .sizes = sizesOf(m_parts.slice(0, 320))}});
        QCOMPARE(study.status().tone, Tone::Good);
        const Table twice = parsed("Shot,Cavity,Length\n5001,3,49.8\n5001,3,49.99\n");
        study.import({.sizes = twice}, {});
        study = reopened(study);
        QVERIFY(study.verdicts(m_length).verdict(2) == Verdict::Measure && study.status().tone == Tone::Warning);
        VERIFY_CONTAINS(SizeView(study, m_length).capabilityVerdict().text, u"cannot be called capable");
        study.measure(m_length, 2, 49.99, {});
        study.import({.sizes = twice}, {});
        QCOMPARE(reopened(study).counts().disputed, 0);
    }

    void aBlankCavityIsRefusedFromTheStart()
    {
        const Table sizes = parsed("Shot,Cavity,Length\n5001,1,50\n5001,2,49\n5002,,50\n5002,2,49\n");
        VERIFY_CONTAINS(errorOf([&] { DimensionStudy().import({.shots = m_shots, .sizes = sizes}, {}); }),
                        u"which cavity it is from, at shot 5002");
    }

    void cavitiesWithLimitsOfTheirOwnStaySizesOfTheirOwn()
    {
        const Table wide =
            parsed("Shot,Length cav 1,Length cav 2\nUSL,50.1,50.05\nLSL,49.9,49.95\n5001,50,50.08\n5002,50,50\n");
        QCOMPARE(withRowForEachCavity(wide, Holds::Sizes, {}).names(), wide.names());
    }

    void scrapThatWaitsForItsShotIsNamed()
    {
        DimensionStudy study = fittedOnFiveDays();
        for (const char *reading : {"49", "50"})
            study.receive({parsed("Shot,Cavity,Length\n5241,1,"_ba + reading + '\n')}, {});
        VERIFY_CONTAINS(study.status().verdict, u"have no shot yet: 1");
        study.receive({m_shots.slice(240, 241)}, {});
        VERIFY_CONTAINS(SizeView(study, m_length).describeShot(960), u"Earlier: 49.");
    }

    void aMeasurementFindsItsShotOnAShelf()
    {
        DimensionStudy study = fittedOnFiveDays();
        study.receive({m_shots.slice(240, 336)}, {});
        study.keepNewest(8);
        QVERIFY(study.shelves().count() > 0);
        study.receive({parsed("Shot,Cavity,Length\n5250,2,49\n")}, {});
        study.keepNewest(8);
        QVERIFY(study.counts().measuredScrap == 17 && study.data().waitingSizes().rowCount() == 0);
    }

    void aReloadLeavesNoTraceOnTypedValues()
    {
        const QTemporaryDir folder;
        DimensionStudy study =
            fitted({{.shots = readTable(writeFile(folder.filePath(u"a.csv"_s), csv(m_parts)), {}, {})}});
        study.measure(m_length, 5, 50.02, {});
        const Index entries = study.changes().size();
        study.reload({});
        QVERIFY(study.changes().size() == entries && study.data().measured(m_length)[5] == 50.02);
    }

    void contextIsNoInput()
    {
        const DimensionStudy study =
            fitted({{.shots = m_parts, .settings = parsed("Shot,Shift,Speed\n5001,1,40\n5100,2,45\n5200,3,40\n")}});
        QCOMPARE(study.basis().plan.sensors().join(u' '), u"Mould Hold Cavity Speed Shots since a setting changed"_s);
    }
};

QTEST_GUILESS_MAIN(TestCavities)
#include "tst_cavities.moc"
