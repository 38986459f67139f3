#include "models/control/boundary.h"
#include "models/control/comparison.h"
#include "models/numeric/distributions.h"
#include "models/table/readtable.h"
#include "tests/control/samples.h"

using namespace plumbline;
using namespace plumbline::test;

namespace {

Table oracle(const QString &name)
{
    return readTable(sharedPath(u"oracles/%1.csv"_s.arg(name)));
}

double cell(const Table &table, const char *column, Index row)
{
    return table.column(QString::fromLatin1(column)).values[row];
}

Samples pointsOf(const Table &table)
{
    return readingsOf(table, table.names());
}

ComparisonOptions mewmaStudy(int variables, double lambda, double arl0)
{
    return {{ChartKind::Mewma}, {Shape::Normal}, {variables}, {0}, {}, {}, {.arl0 = arl0, .lambda = lambda}, 6000};
}

} // namespace

/// The mathematics against values from R's spc, scikit-learn and Lowry et al. (1992), and against closed forms.
class TestControlOracles : public QObject {
    Q_OBJECT

private slots:
    void svddAgreesWithLibsvm()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Table summary = oracle(u"svdd_summary"_s);
        QCOMPARE(summary.rowCount(), 6);
        for (Index row = 0; row < summary.rowCount(); ++row) {
            const QString set = u"svdd_"_s + summary.column(u"dataset"_s).text(row);
            const SvddOptions options{cell(summary, "s", row), cell(summary, "f", row), 1e-9};
            const Svdd sphere = Svdd::fit(pointsOf(oracle(set + u"_train"_s)), options, {});
            COMPARE_NEAR(sphere.radiusSquared(), cell(summary, "R2", row), 1e-6);
            QCOMPARE(sphere.supportCount(), Index(cell(summary, "n_sv", row)));
            const Table expected =
                oracle(u"%1_s%2_f%3_test_d2"_s.arg(set).arg(options.width).arg(options.outsideFraction));
            const Vector distances = sphere.distancesSquared(pointsOf(oracle(set + u"_test"_s)));
            for (Index i = 0; i < expected.rowCount(); ++i)
                COMPARE_NEAR(distances[i], cell(expected, "d2", i), 1e-6);
        }
    }

    void mewmaAgreesWithLowry()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Table lowry = oracle(u"lowry_mewma"_s);
        const Matrix values = readingsOf(lowry, {u"x1"_s, u"x2"_s});
        const std::vector known{1.0, 0.5, 0.5, 1.0};
        for (const auto &[column, exact, covariance] : {std::tuple("t2_exact_cov", true, known),
                                                        {"t2_asymptotic_cov", false, known},
                                                        {"t2_exact_samplecov", true, {}}}) {
            ChartOptions options{.kind = ChartKind::Mewma,
                                 .arl0 = 50,
                                 .exactCovariance = exact,
                                 .givenMean = {0, 0},
                                 .givenCovariance = covariance};
            // Weights that differ by a hair go through the general formula, and must give the same.
            for (const std::vector<double> &weights : {std::vector<double>(), {0.1, 0.1 + 1e-12}}) {
                options.weights = weights;
                const Verdicts verdicts = watch(chartOf(values, options), values);
                for (Index row = 0; row < lowry.rowCount(); ++row)
                    COMPARE_NEAR(verdicts.statistics[row], cell(lowry, column, row), 1e-6);
            }
        }
    }

    void mewmaLimitsAndRunLengthsAgreeWithSpc()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Table spc = oracle(u"mewma_arl"_s);
        constexpr Index shiftsEach = 6;
        for (Index first = 0; first < spc.rowCount(); first += 5 * shiftsEach) {
            ComparisonOptions options =
                mewmaStudy(int(cell(spc, "p", first)), cell(spc, "lambda", first), cell(spc, "arl0", first));
            options.shifts = spc.column(u"shift"_s).values.slice(first, first + shiftsEach).toVector();
            Index row = first;
            for (const ComparisonCell &found : compareCharts(options, {}, {})) {
                COMPARE_NEAR(found.limit / cell(spc, "h", row), 1, 0.012);
                COMPARE_NEAR(found.arl, cell(spc, "arl", row), 4 * found.standardError + 0.015 * found.arl);
                ++row;
            }
            QCOMPARE(row, first + shiftsEach);
        }
    }

    void oneVariableAgreesWithSpcEwma()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const Table spc = oracle(u"xewma_arl"_s);
        int compared = 0;
        for (Index row = 0; row < spc.rowCount(); ++row) {
            if (cell(spc, "shift", row) != 1 || cell(spc, "arl0", row) != 200)
                continue;
            ComparisonOptions options = mewmaStudy(1, cell(spc, "lambda", row), 200);
            options.chart.exactCovariance = spc.column(u"limits"_s).text(row) == u"vacl";
            options.shifts = {1};
            const ComparisonCell found = compareCharts(options, {}, {}).front();
            COMPARE_NEAR(std::sqrt(found.limit) / cell(spc, "L", row), 1, 0.008);
            COMPARE_NEAR(found.arl, cell(spc, "arl", row), 4 * found.standardError + 0.01 * found.arl);
            ++compared;
        }
        QVERIFY(compared >= 4);
    }

    void twoPointsShareTheSphere()
    {
        const Samples points{{-1, 0}, {1, 0}};
        const Svdd sphere = Svdd::fit(points, {2, 0.1, 1e-9}, {});
        const double far = 1 + (1 + std::exp(-1)) / 2;
        COMPARE_NEAR(sphere.radiusSquared(), (1 - std::exp(-1)) / 2, 1e-7);
        const Vector distances = sphere.distancesSquared(Samples{{0, 0}, {100, 0}});
        COMPARE_NEAR(distances[0], far - 2 * std::exp(-0.25), 1e-7);
        COMPARE_NEAR(distances[1], far, 1e-7);
    }

    void hotellingHasItsClosedForms()
    {
        // With two variables, chi-squared is exponential.
        ChartOptions options{.kind = ChartKind::Hotelling, .givenMean = {1, 0}, .givenCovariance = {4, 0, 0, 1}};
        const Chart known = chartOf(simulated(30, 2, 1), options);
        COMPARE_NEAR(known.limit, 2 * std::log(200), 1e-9);
        COMPARE_NEAR(watch(known, Matrix{{5, 3}}).statistics[0], 4 + 9, 1e-9);

        const Chart estimated = chartOf(simulated(30, 2, 1), {ChartKind::Hotelling});
        COMPARE_NEAR(estimated.limit, 2.0 * 31 * 29 / (30 * 28) * fisherQuantile(0.995, 2, 28), 1e-9);
        const Chart grouped = chartOf(simulated(100, 2, 1), {.kind = ChartKind::Hotelling, .subgroupSize = 5});
        COMPARE_NEAR(grouped.limit, 2.0 * 21 * 4 / 79 * fisherQuantile(0.995, 2, 79), 1e-9);

        const std::vector<ComparisonCell> cells =
            compareCharts({.charts = {ChartKind::Hotelling}, .shifts = {}, .spreads = {1.5}}, {}, {});
        COMPARE_NEAR(cells[0].arl, std::pow(200, 1 / 2.25), 4 * cells[0].standardError);
    }

    void weightedMewmaKeepsItsFalseAlarmRate()
    {
        const Chart chart =
            chartOf(simulated(5000, 2, 1), {.kind = ChartKind::Mewma, .arl0 = 50, .weights = {0.05, 0.4}});
        VERIFY_WITHIN(runLength(chart, simulated(40'000, 2, 2)), 43, 57);
    }

    void allChartsAreComparedAtTheSameTrueRate()
    {
        const ComparisonOptions options{.shapes = {Shape::Skewed, Shape::Curved, Shape::Baseline},
                                        .shifts = {0, 2},
                                        .spreads = {},
                                        .chart = {.arl0 = 50},
                                        .runs = 2000,
                                        .baselineRows = 300};
        const std::vector<ComparisonCell> cells = compareCharts(options, simulated(200, 3, 1, Shape::HeavyTailed), {});
        QCOMPARE(cells.size(), 3 * 4 * 2);
        for (const ComparisonCell &found : cells) {
            if (found.shift == 0)
                COMPARE_NEAR(found.arl, 50, 6 * found.standardError);
            else if (found.chart == ChartKind::Auto || found.chart == ChartKind::Mewma)
                QVERIFY(found.arl < 8);
        }
    }

    void theBoundaryOfARingHasTwoEdges()
    {
        Matrix ring(400, 2);
        for (Index row = 0; row < ring.rows(); ++row) {
            const double radius = 9 + double(row % 3);
            ring(row, 0) = 100 + radius * std::cos(double(row));
            ring(row, 1) = radius * std::sin(double(row));
        }
        const Boundary boundary = Boundary::of(ring, {0.8, 0.025}, {});
        QCOMPARE(std::count_if(boundary.x.begin(), boundary.x.end(), [](double x) { return std::isnan(x); }), 2);
        for (std::size_t i = 0; i < boundary.x.size(); ++i) {
            if (!std::isnan(boundary.x[i]))
                VERIFY_WITHIN(std::hypot(boundary.x[i] - 100, boundary.y[i]), 7.5, 11.5);
        }
    }
};

QTEST_GUILESS_MAIN(TestControlOracles)
#include "tst_controloracles.moc"
