#include "models/dimension/calibration.h"
#include "models/dimension/capability.h"
#include "models/dimension/curvefeatures.h"
#include "models/dimension/forest.h"
#include "models/dimension/published.h"
#include "models/dimension/screening.h"
#include "tests/support/support.h"

using namespace plumbline;
using namespace plumbline::dimension;

namespace {

MatrixF normalScores(Index rows, Index columns, Random &random)
{
    MatrixF z(rows, columns);
    for (float &value : asSpan(z))
        value = float(random.normal());
    return z;
}

} // namespace

class TestDimensionMaths : public QObject {
    Q_OBJECT

private slots:
    void triangleHasItsWorkedFeatures()
    {
        // Up to 8 at time 2, and down to 0 at time 10.
        const auto features = Curve(std::array{0.0, 2.0, 10.0}, std::array{0.0, 8.0, 0.0}).features(250);
        QCOMPARE(features[Mean], 4.0);
        QCOMPARE(features[Maximum], 8.0);
        QCOMPARE(features[TimeOfMaximum], 2.0);
        QCOMPARE(features[HalfwayTime], 1.0);
        QCOMPARE(features[FirstWindow], 2.0);
        QCOMPARE(features[FirstWindow + 1], 6.0);
        QCOMPARE(features[FirstWindow + 2], 7.0);
        QCOMPARE(features[FirstWindow + 4], 1.0);
        QCOMPARE(features[FirstWindow + 5], 0.0);
    }

    void sampleRateAndBlanksDoNotMoveTheMeans()
    {
        const auto coarse = Curve(std::array{0.0, 2.0, 10.0}, std::array{0.0, 8.0, 0.0}).features(25);
        const auto fine =
            Curve(std::array{0.0, 0.1, 0.2, 1.0, 2.0, 6.0, 10.0}, std::array{0.0, 0.4, missing, 4.0, 8.0, 4.0, 0.0})
                .features(25);
        COMPARE_NEAR(fine[Mean], coarse[Mean], 1e-12);
        for (int window = 0; window < windowCount; ++window)
            COMPARE_NEAR(fine[FirstWindow + window], coarse[FirstWindow + window], 1e-12);
        QVERIFY(std::isnan(Curve(std::array{0.0}, std::array{missing}).features(25)[Mean]));
    }

    void capabilityMatchesAWorkedCase()
    {
        // Mean 10, standard deviation 1, and moving ranges 2, 2, 2, 1.
        const std::array sizes{9.0, 11.0, missing, 9.0, 11.0, 10.0};
        const Capability found = capabilityOf(sizes, {4, 13});
        COMPARE_NEAR(found.pp.value, 1.5, 1e-12);
        COMPARE_NEAR(found.ppk.value, 1, 1e-12);
        COMPARE_NEAR(found.cpk.value, 1.128 / 1.75, 1e-12);
        COMPARE_NEAR(found.pp.low, 1.5 * std::sqrt(0.484419 / 4), 1e-5);
        COMPARE_NEAR(found.ppk.high, 1 + 1.959964 * std::sqrt(1.0 / 45 + 1.0 / 8), 1e-5);
        const Capability oneSided = capabilityOf(sizes, {.low = 4});
        QVERIFY(std::isnan(oneSided.cp.value));
        COMPARE_NEAR(oneSided.ppk.value, 2, 1e-12);
    }

    void riskAgreesWithTheInterval()
    {
        COMPARE_NEAR(ScrapRisk({9, 11}, 4)(10, 1), 0.1, 1e-9);
        COMPARE_NEAR(ScrapRisk({.high = 11}, 30)(10, 1), 0.05, 1e-9);
        COMPARE_NEAR(ScrapRisk({.low = 10}, 6)(10, 1), 0.5, 1e-9);
        QVERIFY(std::isnan(ScrapRisk({}, 6)(10, 1)));
    }

    void normsGiveTheirKnownCentres()
    {
        const Vector y{{0, 1, 2, 3, 14}};
        const Chunks ones{Matrix::Ones(3, 1), Matrix::Ones(2, 1)};
        COMPARE_NEAR(minimiseNorm(ones, y, 2, {})[0], 4, 1e-6);
        COMPARE_NEAR(minimiseNorm(ones, y, 1, {})[0], 2, 0.1);
        const double centre = minimiseNorm(ones, y, 4, {})[0];
        COMPARE_NEAR((y.array() - centre).cube().sum(), 0, 2);
    }

    void screeningKeepsTheStrongAndDropsTheDrifting()
    {
        Random random(1);
        MatrixF z = normalScores(300, 30, random);
        z.col(0) += VectorF::LinSpaced(300, 0, 10);
        const Vector y = (z.col(0) + 3 * z.col(29)).cast<double>();
        const std::vector<InputUse> uses = publishedScreening(z, y, {});
        QCOMPARE(uses[0], InputUse::Drifting);
        QCOMPARE(uses[29], InputUse::Kept);
        QCOMPARE(std::count(uses.begin(), uses.end(), InputUse::Kept), 20);
        COMPARE_NEAR(spearman(std::array{1.0, 2.0, 3.0, 4.0, 9.0}, std::array{1.0, 8.0, 7.0, 50.0, missing}), 0.8,
                     1e-12);
    }

    void nestedSearchScoresWhatAPlainFitGives()
    {
        Random random(2);
        const MatrixF z = normalScores(400, 3, random);
        const Vector y =
            (z.col(0).array().square() + z.col(1).array() + 0.2F * normalScores(400, 1, random).array()).cast<double>();
        const BlsSearch search = searchBls(z, y, 2.0, 1, {});
        const double refitted = (y.tail(100) - search.heldOut.cast<double>()).norm() / 10;
        COMPARE_NEAR(search.errors.minCoeff(), refitted, 2e-3);
        QVERIFY(refitted < 0.3);
    }

    void treesFindAStep()
    {
        Random random(3);
        Examples examples{normalScores(300, 40, random)};
        examples.y = (examples.z.col(35).array() > 0.5F).cast<double>();
        std::vector<int> rows(200);
        std::iota(rows.begin(), rows.end(), 0);
        for (const TreeShape shape : {TreeShape::Shallow, TreeShape::Deep}) {
            const GrownForest grown = growForest(examples, shotByShot(examples.z), rows, shape, Random(1), {});
            QVERIFY((grown.values.cast<double>() - examples.y).tail(100).norm() / 10 < 0.15);
            QVERIFY(grown.gains[35] > 0.8 * grown.gains.sum());
            QVERIFY(grown.forest.predict(examples.z).isApprox(grown.values));
        }
    }
};

QTEST_GUILESS_MAIN(TestDimensionMaths)
#include "tst_dimensionmaths.moc"
