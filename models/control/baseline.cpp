#include "models/control/baseline.h"

#include "models/control/guardfit.h"
#include "models/control/readings.h"
#include "models/control/whitening.h"
#include "models/core/error.h"
#include "models/core/parallel.h"
#include "models/core/series.h"
#include "models/core/translate.h"
#include "models/numeric/distributions.h"
#include "models/numeric/folds.h"
#include "models/numeric/linalg.h"
#include "models/numeric/statistics.h"

namespace plumbline::control {
namespace {

std::vector<Sensor> fitSensors(Matrix &readings, const Progress &progress)
{
    std::vector<Sensor> sensors(readings.cols());
    parallelFor(readings.cols(), progress, [&](Index j) { sensors[j] = Sensor::fit(asSpan(readings.col(j))); });
    return sensors;
}

std::vector<Outlier> blankWildReadings(Matrix &readings, std::vector<Sensor> &sensors, const Progress &progress)
{
    const Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic> wasBlank = readings.array().isNaN();
    sensors = fitSensors(readings, progress);
    std::vector<Outlier> wild;
    for (int j = 0; j < readings.cols(); ++j) {
        for (Index row = 0; row < readings.rows() && std::isfinite(sensors[j].reach); ++row) {
            if (std::isnan(readings(row, j)) && !wasBlank(row, j))
                wild.push_back({row, j, std::numeric_limits<double>::infinity()});
        }
    }
    return wild;
}

void requireEnough(Index samples, Index subgroupSize)
{
    if (samples >= fewestBaselineSamples)
        return;
    const QString message = subgroupSize > 1
                                ? Text::tr("The baseline has too few subgroups: %1, and a chart needs at least %2.")
                                : Text::tr("The baseline has too few rows: %1, and a chart needs at least %2.");
    throw Error(message.arg(samples).arg(fewestBaselineSamples));
}

void applyGivenValues(Chart &chart)
{
    const ChartOptions &options = chart.options;
    for (Index j = 0; j < chart.variableCount(); ++j) {
        Sensor &sensor = chart.sensors[j];
        if (!options.givenMean.empty()) {
            sensor.reach += std::abs(options.givenMean[j] - sensor.mean);
            sensor.mean = options.givenMean[j];
        }
        if (!options.givenCovariance.empty()) {
            const double variance = options.givenCovariance[j * (chart.variableCount() + 1)];
            sensor.deviation = std::sqrt(variance / double(chart.subgroupSize));
            sensor.reach = std::max(sensor.reach, 100 * sensor.deviation);
        }
    }
}

void standardise(Subgroups &groups, Chart &chart)
{
    Matrix &samples = groups.means;
    chart.scales = chart.lastLevels = Vector::Zero(samples.cols());
    for (Index j = 0; j < samples.cols(); ++j) {
        const Sensor &sensor = chart.sensors[j];
        const std::span readings = asSpan(samples.col(j));
        chart.lastLevels[j] = chart.follows[j] > 0 ? subtractMovingLevel(readings, groups.followsGap) : sensor.mean;
        if (chart.follows[j] == 0)
            samples.col(j).array() -= sensor.mean;
        for (Index i = 0; groups.size > 1 && i < samples.rows(); ++i)
            readings[i] *= chart.guards[j].evening(std::max(groups.counts(i, j), 1.0), groups.size);
        const double deviation = chart.follows[j] > 0 ? standardDeviation(readings) : sensor.deviation;
        chart.scales[j] = deviation > 0 ? 1 / deviation : 0;
        samples.col(j) *= chart.scales[j];
    }
}

/// Does to the rows what an Intake will do to later ones, and returns whether each follows a gap.
std::vector<bool> admitRows(BaselineRows &rows, Chart &chart)
{
    const Index count = rows.readings.rows();
    chart.pace = rows.pace(chart.subgroupSize);
    std::vector<bool> followsGap(count), isSetAside(count);
    Clock clock;
    for (Index row = 0; row < count; ++row) {
        const Clock::Tick tick = clock.advance(chart.pace, rows.clockAt(chart.pace, row), chart.options.startUpRows);
        isSetAside[row] = tick.isStartUp || cellOf(rows.exclusions, row) > 0;
        followsGap[row] = tick.followsGap || isSetAside[row];
        if (isSetAside[row])
            rows.readings.row(row).setConstant(missing);
    }
    chart.lastClock = chart.pace.isTimed ? clock : Clock();
    chart.guards.resize(rows.readings.cols());
    for (Index j = 0; j < rows.readings.cols(); ++j) {
        Guards &guards = chart.guards[j];
        const std::span readings = asSpan(rows.readings.col(j));
        guards.limits = rows.rules[j].limits;
        guards.silentAfter = rows.rules[j].mayBeBlank ? 0 : silenceLimit(readings, isSetAside, chart.options.arl0);
        if (std::isnan(cellOf(rows.defectUnits, j)))
            continue;
        const DefectRate &rate = guards.defects.emplace(DefectRate::of(readings, rows.lotSizes, rows.defectUnits[j]));
        for (Index row = 0; row < count; ++row)
            readings[row] = rate.residual(readings[row], rows.lotSizes[row]);
    }
    return followsGap;
}

/// Notes the samples that have any reading, and returns their positions.
std::vector<Index> takeMeasured(const Subgroups &groups, Baseline &baseline)
{
    std::vector<Index> measured;
    Index sinceGap = 0;
    for (Index sample = 0; sample < groups.means.rows(); ++sample) {
        sinceGap = groups.followsGap[sample] ? 0 : sinceGap;
        if (groups.means.row(sample).array().isNaN().all())
            continue;
        if (sinceGap++ >= 2)
            baseline.unbroken.push_back(std::ssize(measured));
        measured.push_back(sample);
        baseline.endRows.push_back(groups.endRows[sample]);
    }
    return measured;
}

Matrix correlationsOf(const Samples &samples)
{
    const Matrix covariance = covarianceOf(samples(evenlySpread(samples.rows(), 5000), Eigen::all));
    const Vector scales = (covariance.diagonal().array() > 0).select(covariance.diagonal().array().rsqrt(), 0);
    return scales.asDiagonal() * covariance * scales.asDiagonal();
}

/// Each round fills the blanks from the correlations that the round before left. Returns the lost variances.
Vector fillAllBlanks(Samples &samples, const Progress &progress)
{
    std::vector<Index> gappy;
    for (Index row = 0; row < samples.rows(); ++row) {
        if (samples.row(row).hasNaN())
            gappy.push_back(row);
    }
    if (gappy.empty())
        return Vector::Zero(samples.cols());
    const Vector blanks = samples.array().isNaN().cast<double>().colwise().sum();
    const Vector blanksPerReading = blanks.array() / (double(samples.rows()) - blanks.array()).max(1);
    Vector lost;
    const Samples original = samples(gappy, Eigen::all);
    samples = samples.array().isNaN().select(0, samples);
    for (int round = 0; round < 5; ++round) {
        const Matrix covariance = covarianceOf(samples(evenlySpread(samples.rows(), 10'000), Eigen::all));
        const Matrix precision = Whitening::cautious(covariance, samples.rows()).precision();
        parallelFor(std::ssize(gappy), progress, [&](Index i) {
            samples.row(gappy[i]) = original.row(i);
            fillBlanks(asSpan(samples.row(gappy[i])), precision);
        });
        lost = (precision.diagonal().array() > 0).select(blanksPerReading.cwiseQuotient(precision.diagonal()), 0);
    }
    return lost;
}

std::optional<PooledCovariance> knownCovariance(const Matrix &readings, std::span<const double> labels,
                                                const Chart &chart)
{
    PooledCovariance known;
    if (!chart.options.givenCovariance.empty()) {
        known.covariance = asVector(chart.options.givenCovariance).reshaped(readings.cols(), readings.cols());
    } else {
        if (chart.subgroupSize > 1)
            known = PooledCovariance::of(readings, labels, chart.subgroupSize);
        if (known.degrees < readings.cols() + 2)
            return std::nullopt;
    }
    known.covariance =
        chart.scales.asDiagonal() * known.covariance * chart.scales.asDiagonal() / double(chart.subgroupSize);
    return known;
}

} // namespace

Baseline Baseline::prepare(BaselineRows rows, Chart &chart, const Progress &progress)
{
    Matrix &readings = rows.readings;
    requireEnough(readings.rows(), 1);
    rows.rules.resize(readings.cols());
    const std::vector<bool> followsGap = admitRows(rows, chart);
    chart.outliers = blankWildReadings(readings, chart.sensors, progress);
    Subgroups groups = Subgroups::of(readings, rows.subgroupLabels, followsGap, chart.subgroupSize);
    if (groups.size > 1)
        chart.sensors = fitSensors(groups.means, progress);

    Baseline baseline;
    const std::vector<Index> measured = takeMeasured(groups, baseline);
    chart.baselineSamples = std::ssize(measured);
    chart.testsAutocorrelation = std::ssize(baseline.unbroken) + 2 >= fewestSamplesForDynamics;
    requireEnough(chart.baselineSamples, groups.size);

    chart.follows.resize(readings.cols());
    std::vector<Index> beyond(readings.cols());
    parallelFor(readings.cols(), progress.part(0, 0), [&](Index j) {
        chart.follows[j] =
            chart.options.kind == ChartKind::Auto && rows.rules[j].mayWander && chart.sensors[j].deviation > 0;
        beyond[j] = fitGuards(chart, j, asSpan(readings.col(j)), groups, chart.follows[j] > 0);
    });
    baseline.beyondGuards = std::ranges::max(beyond);
    if (isTextbook(chart.options.kind))
        applyGivenValues(chart);
    standardise(groups, chart);
    chart.correlations.setZero(readings.cols(), readings.cols());
    if (chart.isFlat())
        return baseline;
    if (isTextbook(chart.options.kind))
        baseline.known = knownCovariance(readings, rows.subgroupLabels, chart);
    baseline.samples.resize(chart.baselineSamples, readings.cols());
    parallelBlocks(chart.baselineSamples, 4096, progress.part(0, 0), [&](Index from, Index to) {
        for (Index i = from; i < to; ++i)
            baseline.samples.row(i) = groups.means.row(measured[i]);
    });
    baseline.lostVariances = fillAllBlanks(baseline.samples, progress);
    chart.correlations = correlationsOf(baseline.samples);
    return baseline;
}

double phaseOneQuantile(double probability, double variables, double samples)
{
    const double spare = samples - variables - 1;
    const double odds = fisherQuantile(probability, variables, spare) * variables / spare;
    return (samples - 1) * (samples - 1) / samples * odds / (1 + odds);
}

Extremes Baseline::extremes(const LaggedBaseline &lagged, const Dynamics &dynamics, const Progress &progress) const
{
    const Whitening whitening = Whitening::cautious(dynamics.covariance, dynamics.samples);
    const Matrix toSurprises = surpriseWeights(whitening.precision());
    const auto n = double(dynamics.samples);
    const double threshold = phaseOneQuantile(1 - 0.05 / n, double(whitening.rank), n);

    constexpr Index blockSize = 1000;
    const std::vector<Index> all = lagged.trainingSamples(-1, samples.rows());
    std::vector<Extremes> ofBlock((std::ssize(all) + blockSize - 1) / blockSize);
    parallelBlocks(std::ssize(all), blockSize, progress, [&](Index from, Index to) {
        Extremes &found = ofBlock[from / blockSize];
        const Matrix errors = lagged.residuals(dynamics, {all.begin() + from, all.begin() + to});
        const Vector squares = product(errors, whitening.forward).rowwise().squaredNorm();
        const Matrix surprises = product(errors, toSurprises).cwiseAbs();
        found.largestSurprise = surprises.maxCoeff();
        for (Index i = 0; i < squares.size(); ++i) {
            if (squares[i] > threshold) {
                found.outliers.push_back({endRows[all[from + i]], 0, std::sqrt(squares[i])});
                surprises.row(i).maxCoeff(&found.outliers.back().variable);
            }
        }
    });
    Extremes found;
    for (const Extremes &part : ofBlock) {
        found.outliers.insert(found.outliers.end(), part.outliers.begin(), part.outliers.end());
        found.largestSurprise = std::max(found.largestSurprise, part.largestSurprise);
    }
    return found;
}

} // namespace plumbline::control
