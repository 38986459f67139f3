#include "models/core/series.h"
#include "models/numeric/distributions.h"
#include "models/numeric/folds.h"
#include "models/numeric/linalg.h"
#include "models/numeric/random.h"
#include "models/numeric/simd/elementwise.h"
#include "models/numeric/smo.h"
#include "models/numeric/statistics.h"
#include "tests/support/support.h"

using namespace plumbline;

namespace {

Matrix normalMatrix(Index rows, Index columns)
{
    Random random(1);
    return Matrix::NullaryExpr(rows, columns, [&] { return random.normal(); });
}

} // namespace

class NumericTest : public QObject {
    Q_OBJECT

private slots:
    void productsAndSolvesAgreeWithTheirDefinitions()
    {
        const Matrix a = normalMatrix(40, 23);
        const Matrix square = gram(a);
        QVERIFY(square.isApprox(a.transpose().lazyProduct(a)));
        QVERIFY(square.isApprox(product(a, a, Transpose::Left)));
        const Matrix lower = cholesky(square).value();
        QVERIFY(product(lower, lower, Transpose::Right).isApprox(square));
        QVERIFY(solveCholesky(lower, square).isIdentity(1e-9));
        QVERIFY(product(invertLower(lower), lower).isIdentity(1e-9));
        QVERIFY(!cholesky(-square));
        const Spectrum spectrum = symmetricSpectrum(square);
        QVERIFY(product(square, spectrum.vectors).isApprox(spectrum.vectors * spectrum.values.asDiagonal()));
        COMPARE_NEAR(gaussianKernel(a, a.topRows(5), 0.01)(7, 3), std::exp(-0.01 * (a.row(7) - a.row(3)).squaredNorm()),
                     1e-12);
    }

    void aFunctionOfAValueIgnoresItsPlace()
    {
        std::vector<float> values(37, -0.3F);
        simd::applyExp(std::span(values).subspan(1));
        COMPARE_NEAR(values[1], std::exp(-0.3), 1e-6);
        QVERIFY(values[1] == values[36]);
        std::vector<float> slopes{-50, 0.5};
        simd::applyTanh(slopes);
        COMPARE_NEAR(slopes[0], -1, 1e-6);
        COMPARE_NEAR(slopes[1], std::tanh(0.5), 1e-6);
    }

    void expIsRightToItsLastDigits()
    {
        Random random(1);
        std::vector<double> values(100'003);
        for (double &value : values)
            value = random.uniform(-300, 700) * std::pow(random.uniform(), 8);
        const std::vector<double> arguments = values;
        simd::applyExp(values);
        double worst = 0;
        for (std::size_t i = 0; i < values.size(); ++i)
            worst = std::max(worst, std::abs(values[i] / std::exp(arguments[i]) - 1));
        QVERIFY(worst <= 3 * std::numeric_limits<double>::epsilon());

        std::vector<double> extremes{0, -HUGE_VAL, 1e9, missing};
        simd::applyExp(extremes);
        QVERIFY(extremes[0] == 1 && extremes[1] > 0 && extremes[1] < 1e-130 && extremes[2] > 1e304);
        QVERIFY(std::isnan(extremes[3]));
    }

    void statisticsPassOverBlanks()
    {
        const std::vector<double> values{4, missing, 1, 4, 7};
        QCOMPARE(mean(values), 4.0);
        QCOMPARE(standardDeviation(values), std::sqrt(6.0));
        QCOMPARE(quantile(values, 0.25), 3.25);
        QCOMPARE(ranks(values)[3], 2.5);
        QCOMPARE(correlation(values, std::vector<double>{-4, 9, -1, -4, -7}), -1.0);
        QVERIFY(std::isnan(median({})));
    }

    void distributionsMatchPrintedTables()
    {
        COMPARE_NEAR(normalQuantile(0.975), 1.95996, 1e-5);
        COMPARE_NEAR(chiSquaredQuantile(0.95, 10), 18.307, 1e-3);
        QVERIFY(std::isnan(chiSquaredQuantile(0.95, 0)));
    }

    void randomStreamsRepeatAndDiffer()
    {
        QCOMPARE(Random(3, 1)(), Random(3, 1)());
        QVERIFY(Random(3, 1)() != Random(3, 2)());
        const Matrix draws = normalMatrix(20'000, 1);
        COMPARE_NEAR(mean(asSpan(draws)), 0, 0.03);
        COMPARE_NEAR(standardDeviation(asSpan(draws)), 1, 0.03);
        QCOMPARE(Random(1).sample(10, 4).size(), 4U);
    }

    void contiguousFoldsHoldOutNeighbours()
    {
        const std::vector<Fold> folds = contiguousFolds(6, 3);
        QCOMPARE(folds[1].test, (std::vector<Index>{2, 3}));
        QCOMPARE(folds[1].train, (std::vector<Index>{0, 1, 4, 5}));
        QCOMPARE(contiguousFolds(2, 5).size(), 2U);
    }

    void anEvenSampleSpansTheWhole()
    {
        QCOMPARE(evenlySpread(10, 4), (std::vector<Index>{0, 2, 5, 7}));
        QCOMPARE(evenlySpread(2, 4), (std::vector<Index>{0, 1}));
    }

    void theSolverMeetsTheOptimalityConditions()
    {
        const Matrix points = normalMatrix(120, 2);
        const MatrixF kernel = gaussianKernel(points, points, 0.5).cast<float>();
        SmoProblem problem{.kernelRow = [&](Index i) { return kernel.col(i).data(); }, .tolerance = 1e-6};
        for (Index i = 0; i < points.rows(); ++i) {
            const double side = points(i, 0) * points(i, 1) > 0 ? 1 : -1;
            problem.targets.push_back(side);
            problem.lower.push_back(std::min(0.0, 4 * side));
            problem.upper.push_back(std::max(0.0, 4 * side));
            problem.start.push_back(0);
        }
        const SmoSolution solution = solveSmo(problem, {});
        QVERIFY(solution.converged);
        COMPARE_NEAR(asVector(solution.weights).sum(), 0, 1e-9);
        for (Index i = 0; i < points.rows(); ++i) {
            const double fitted = kernel.col(i).cast<double>().dot(asVector(solution.weights)) + solution.bias;
            QVERIFY(solution.weights[i] == problem.upper[i] || fitted > problem.targets[i] - 1e-4);
            QVERIFY(solution.weights[i] == problem.lower[i] || fitted < problem.targets[i] + 1e-4);
        }
    }
};

QTEST_GUILESS_MAIN(NumericTest)
#include "tst_numeric.moc"
