#include "models/records/join.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/example.h"
#include "models/studies/dimension/joins.h"
#include "tests/dimension/tables.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

namespace {

QStringList inputNames(const ShotData &data)
{
    QStringList names;
    for (const Input &input : InputPlan::of(data, {}).inputs)
        names.append(input.name());
    return names;
}

} // namespace

class TestDimensionData : public QObject {
    Q_OBJECT

private slots:
    void folderAndLongTableGiveTheSameFeatures()
    {
        const QTemporaryDir folder;
        const Table curves = simulateMoulding(70, 1).curves;
        writeCurveFiles(curves, folder.filePath(u"shots"_s));
        writeFile(folder.filePath(u"shots/mold_data_20200708120001_2000.csv"_s), {});
        const CurveSet fromFiles = readCurves(folder.filePath(u"shots"_s), {}, {});
        const CurveSet fromTable = readCurves(writeFile(folder.filePath(u"long.csv"_s), csv(curves)), {}, {});
        QCOMPARE(fromFiles.count(), 70);
        QCOMPARE(fromFiles.ids.values.toVector(), fromTable.ids.values.toVector());
        QCOMPARE(csv(fromFiles.features), csv(fromTable.features));
        QCOMPARE(fromFiles.features.notes, QStringList{u"mold_data_20200708120001_2000.csv is empty."_s});
    }

    void phasesAndClockTimesAreUnderstood()
    {
        const CurveSet set = reduceCurves(parsed("shot,SampleTime,Phase,p\n"
                                                 "7,2020-07-08 12:00:00,Fill,0\n7,2020-07-08 12:00:02,Fill,8\n"
                                                 "7,2020-07-08 12:00:03,Hold,5\n7,2020-07-08 12:00:09,Hold,3\n"),
                                          {}, {});
        QCOMPARE(set.cycle, 9.0);
        QCOMPARE(set.channels.size(), 1U);
        QCOMPARE(set.features.column(u"p · phase Fill"_s).values[0], 4.0);
        QCOMPARE(set.features.column(u"p · time of max"_s).values[0], 2.0);
    }

    void scatteredCurvesAreRefused()
    {
        VERIFY_CONTAINS(errorOf([] { reduceCurves(parsed("shot,t,p\n1,0,1\n2,0,1\n1,1,2\n"), {}, {}); }),
                        u"shot 1 are not together");
    }

    void settingsCarryForward()
    {
        for (const QByteArray &prefix : {QByteArray(), QByteArray("S")}) {
            const auto table = [&](QByteArray text) { return parsed(text.replace('#', prefix)); };
            DimensionStudy study;
            study.import({.shots = table("shot,a\n#1,5\n#2,3\n#3,6\n#4,2\n#5,1\n"),
                          .settings = table("shot,hold,cool\n#2,600,20\n#3,600,20\n#4,,25\n")},
                         {});
            const Shots shots = InputPlan::of(study.data(), {}).shots(study.data(), rowRange(0, 5));
            QCOMPARE(study.data().settings().count(), 2);
            QCOMPARE(csv({{{u"hold"_s, shots.inputs[1]}, {u"cool"_s, shots.inputs[2]}}}),
                     "hold,cool\n,\n600,20\n600,20\n600,25\n600,25\n");
            QCOMPARE(shots.inputs[3][4], std::log(2.0));
        }
    }

    void timesJoinAcrossZones()
    {
        const Column shots = parsed("t\n2021-10-31T02:30+02:00\n2021-10-31T02:30+01:00\n").columns[0];
        const Table later = parsed("t,speed\n2021-10-31T01:30Z,5\n");
        QCOMPARE(matchIds(later.columns[0], shots), Rows{1});
        dimension::SettingsLog log;
        log.add(later.columns[0], later, {{shots}}, {});
        QCOMPARE(log.inForce({{shots}}, {0, 1}).changes, (Rows{-1, 0}));
    }

    void whatDoesNotJoinIsToldAndKept()
    {
        DimensionStudy study;
        study.import({parsed("shot,a\n1,5\n2,3\n3,6\n"),
                      reduceCurves(parsed("shot,t,p\n2,0,1\n2,1,2\n4,0,1\n4,1,3\n"), {}, {}),
                      {},
                      parsed("shot,length\n1,10.5\n4,10.7\n")},
                     {});
        QCOMPARE(joinProblems(study.data()),
                 (QStringList{u"Shots without curves: 2 (1, 3)."_s, u"Curves without a shot: 1 (4)."_s,
                              u"Sizes without a shot: 1 (4)."_s}));
        study.import({.shots = parsed("shot,a\n3,6\n4,1\n")}, {});
        QCOMPARE(csv(study.data().table()), "shot,a,length\n1,5,10.5\n2,3,\n3,6,\n4,1,10.7\n");
        QCOMPARE(study.data().curveRows().back(), 1);
    }

    void newestFirstIsTurnedRound()
    {
        DimensionStudy study;
        study.import({.shots = parsed("shot,a\n3,6\n2,3\n1,5\n")}, {});
        QCOMPARE(csv(study.data().table()), "shot,a\n1,5\n2,3\n3,6\n");
    }

    void curvesAloneMakeShots()
    {
        const Simulation files = simulateMoulding(30, 1);
        DimensionStudy study;
        study.import({.curves = reduceCurves(files.curves, {}, {})}, {});
        QCOMPARE(study.itemCount(), 30);
        study.import({.shots = files.machine}, {});
        QCOMPARE(study.itemCount(), 30);
        QCOMPARE(study.data().table().column(u"Cushion"_s).values.toVector(),
                 files.machine.column(u"Cushion"_s).values.toVector());
    }

    void noSizeIdOrCounterIsAnInput()
    {
        DimensionStudy study;
        study.import({.shots = parsed("shot,clock,a,width,cavity\n1,100,5,3,A\n2,130,3,2,B\n3,170,6,4,A\n"),
                      .sizes = parsed("shot,length,width\n1,10.5,3\n")},
                     {});
        QCOMPARE(inputNames(study.data()), (QStringList{u"a"_s, u"cavity = A"_s, u"cavity = B"_s}));
    }

    void dfqFillsInTolerancesAndUnits()
    {
        DimensionStudy study;
        const QByteArray dfq = "K0100 1\r\nK2002/1 Length\r\nK2110/1 299.85\r\nK2111/1 300.15\r\nK2142/1 mm\r\n"
                               "K0001/1 300.02\r\nK0014/1 2\r\nK0001/1 299.98\r\nK0014/1 3\r\n";
        study.import({.shots = parsed("shot,a\n1,5\n2,3\n3,6\n"), .sizes = readTableBytes(dfq, u"parts.dfq"_s)}, {});
        QCOMPARE(study.options().sizes.size(), 1U);
        QVERIFY(study.tolerance(u"Length"_s) == (Tolerance{299.85, 300.15}));
        QCOMPARE(study.data().table().column(u"Length"_s).unit, u"mm");
        QCOMPARE(study.data().measured(u"Length"_s)[2], 299.98);
    }

    void reloadTakesCorrectionsAndDoublesNothing()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(u"shots.csv"_s), "shot,a\n1,5\n2,3\n");
        DimensionStudy study;
        study.import({.shots = readTable(path)}, {});
        writeFile(path, "shot,a\n1,5\n2,4\n3,6\n");
        study.reload({});
        study.reload({});
        QCOMPARE(csv(study.data().table()), readFile(path));
        QFile::remove(path);
        VERIFY_CONTAINS(errorOf([&] { study.reload({}); }), u"None of the files");
    }

    void aTypedCorrectionOutlastsAReload()
    {
        const QTemporaryDir folder;
        const QString path =
            writeFile(folder.filePath(u"shots.csv"_s), "shot,a,length\n1,5,10\n2,3,99\n3,4,9\n4,2,8\n5,7,13\n");
        DimensionStudy study;
        study.import({.shots = readTable(path)}, {});
        study.setOptions({.sizes = {{u"length"_s}}});
        study.measure(u"length"_s, 1, 11, {});
        writeFile(path, "shot,a,length\n1,5,10.5\n2,3,99\n3,4,9\n4,2,8\n5,7,13\n6,6,12\n");
        study.reload({});
        QCOMPARE(study.trusted(u"length"_s).toVector(), (std::vector<double>{10.5, 11, 9, 8, 13, 12}));
    }

    void aTypedCorrectionMovesWithItsShot()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(u"shots.csv"_s), "shot,a,length\n3,5,10\n4,3,99\n5,4,9\n");
        DimensionStudy study;
        study.import({.shots = readTable(path)}, {});
        study.setOptions({.sizes = {{u"length"_s}}});
        study.measure(u"length"_s, 1, 11, {});
        writeFile(path, "shot,a,length\n1,1,7\n2,8,8\n3,5,10\n4,3,99\n5,4,9\n");
        study.reload({});
        QCOMPARE(study.trusted(u"length"_s).toVector(), (std::vector<double>{7, 8, 10, 11, 9}));
    }

    void joiningNeedsAnId()
    {
        DimensionStudy study;
        study.import({.shots = parsed("a,b\n5,1\n3,2\n")}, {});
        VERIFY_CONTAINS(errorOf([&] { study.import({.sizes = parsed("shot,length\n1,10\n")}, {}); }), u"no id column");
    }
};

QTEST_GUILESS_MAIN(TestDimensionData)
#include "tst_dimensiondata.moc"
