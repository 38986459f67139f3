#include "models/studies/dimension/sizeview.h"
#include "tests/dimension/tables.h"

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

namespace {

const QString size = u"size"_s;

DimensionStudy fitted(const Table &shots, Tolerance tolerance = {199.7, 200.3})
{
    DimensionStudy study;
    study.import({.shots = shots}, {});
    study.setOptions({.sizes = {{size, tolerance}}});
    study.fit({});
    return study;
}

Table inputsOf(const Table &shots)
{
    return withColumns(shots, {u"shot"_s, u"a"_s, u"b"_s, u"c"_s});
}

/// From this row on, the parts are short by so much, and no input shows it.
Table withBrokenCore(const Table &shots, Index first, double by)
{
    return changed(shots, size, [=](Index row, double y) { return row >= first ? y - by : y; });
}

Index countOf(const Table &lines, const QString &verdict)
{
    const Column &verdicts = lines.column(u"verdict"_s);
    return std::ranges::count_if(rowRange(0, lines.rowCount()),
                                 [&](Index row) { return verdicts.text(row) == verdict; });
}

double coverageOf(const Table &lines, const Table &truth)
{
    const auto isCovered = [&](Index row) {
        const double y = truth.column(size).values[row];
        return lines.column(u"size_low"_s).values[row] <= y && y <= lines.column(u"size_high"_s).values[row];
    };
    return double(std::ranges::count_if(rowRange(0, lines.rowCount()), isCovered)) / double(lines.rowCount());
}

} // namespace

class TestHiddenScrap : public QObject {
    Q_OBJECT

    const Table m_all = plainShots(1000);

private slots:
    void aBrokenCoreCountsAndThePartsAfterItAreNotAccepted()
    {
        DimensionStudy study = fitted(withBrokenCore(m_all, 285, 0.6).slice(0, 300));
        QCOMPARE(study.counts().measuredScrap, 15);
        QVERIFY(study.status().verdict.startsWith(u"Measured as scrap: 15."));
        VERIFY_CONTAINS(SizeView(study, size).capabilityVerdict().text, u"is not capable");
        QCOMPARE(countOf(study.predict({.shots = inputsOf(m_all.slice(300, 340))}, {}).lines, u"reject"_s), 40);
    }

    void aStepAfterTheFitIsFollowedAndDoubtedUntilItIsConfirmed()
    {
        DimensionStudy study = fitted(m_all.slice(0, 300), {199, 201});
        const Table later = withBrokenCore(m_all, 320, 0.6).slice(300, 400);
        const Table lines = study.receive({later}, {}).lines;
        QCOMPARE(countOf(lines.slice(0, 21), u"accept"_s), 21);
        QCOMPARE(countOf(lines.slice(21, 28), u"measure"_s), 7);
        QVERIFY(countOf(lines.slice(28, 100), u"accept"_s) > 68);
        QVERIFY(coverageOf(lines.slice(23, 100), later.slice(23, 100)) > 0.75);
    }

    void impossibleReadingsAreToBeCheckedAndMoveNothing()
    {
        DimensionStudy study =
            fitted(changed(m_all.slice(0, 300), size, [](Index row, double y) { return row < 296 ? y : 0; }));
        QCOMPARE(study.counts().toBeChecked, 4);
        VERIFY_CONTAINS(study.status().verdict, u"no part could have them: 4");
        VERIFY_CONTAINS(SizeView(study, size).capabilityVerdict().text, u"cannot be called capable");
        QVERIFY(countOf(study.predict({.shots = inputsOf(m_all.slice(300, 340))}, {}).lines, u"accept"_s) > 37);
    }

    void aCoarseGaugesOtherReadingsAreSound()
    {
        const auto coarse = [](Index, double y) { return std::round((y - 200.01) / 0.22) * 0.22 + 200; };
        const DimensionStudy study = fitted(changed(m_all.slice(0, 400), size, coarse));
        for (Index row = 0; row < 400; ++row)
            QVERIFY(!study.results()[0].has(row, Failed));
    }

    void aDeadSensorWidensTheIntervalAndIsNamed()
    {
        DimensionStudy study = fitted(m_all.slice(0, 400), {199.93, 200.09});
        const Table later = m_all.slice(400, 1000);
        const Table lines =
            study.predict({.shots = changed(inputsOf(later), u"a"_s, [](Index, double) { return missing; })}, {}).lines;
        COMPARE_NEAR(coverageOf(lines, later), 0.9, 0.05);
        QCOMPARE(countOf(lines, u"accept"_s), 0);
        VERIFY_CONTAINS(study.status().verdict, u"inputs were blank: 600. The last of them lacks a.");
    }

    void theIntervalGrowsWithTheDistanceFromTraining()
    {
        // c does nothing within the range that was taught, and bends the size beyond it.
        DimensionStudy study = fitted(m_all.slice(0, 400));
        const Table far = changed(changed(m_all.slice(400, 600), u"c"_s, [](Index, double c) { return 8 + c; }), size,
                                  [](Index, double y) { return y + 0.03; });
        QVERIFY(coverageOf(study.predict({.shots = inputsOf(far)}, {}).lines, far) > 0.7);
    }
};

QTEST_GUILESS_MAIN(TestHiddenScrap)
#include "tst_hiddenscrap.moc"
