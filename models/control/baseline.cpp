#include "models/control/baseline.h"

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

void subtractMovingLevel(std::span<double> readings)
{
    double level = missing;
    for (double &reading : readings) {
        if (std::isnan(level))
            level = reading;
        reading -= level;
        level += std::isnan(reading) ? 0 : levelWeight * reading;
    }
}

void standardise(Matrix &samples, Chart &chart)
{
    const bool mayFollow = chart.options.kind == ChartKind::Auto && chart.options.followsWandering;
    chart.follows = chart.scales = Vector::Zero(samples.cols());
    for (Index j = 0; j < samples.cols(); ++j) {
        const Sensor &sensor = chart.sensors[j];
        double deviation = sensor.deviation;
        if (mayFollow && sensor.wanders) {
            chart.follows[j] = 1;
            subtractMovingLevel(asSpan(samples.col(j)));
            deviation = standardDeviation(asSpan(samples.col(j)));
        } else {
            samples.col(j).array() -= sensor.mean;
        }
        chart.scales[j] = deviation > 0 ? 1 / deviation : 0;
        samples.col(j) *= chart.scales[j];
    }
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

Baseline Baseline::prepare(Matrix readings, std::span<const double> subgroupLabels, Chart &chart,
                           const Progress &progress)
{
    requireEnough(readings.rows(), 1);
    chart.outliers = blankWildReadings(readings, chart.sensors, progress);
    Subgroups groups = Subgroups::of(readings, subgroupLabels, chart.options.subgroupSize);
    chart.subgroupSize = groups.size;
    if (groups.size > 1)
        chart.sensors = fitSensors(groups.means, progress);

    Baseline baseline;
    std::vector<Index> measured;
    for (Index sample = 0; sample < groups.means.rows(); ++sample) {
        if (!groups.means.row(sample).array().isNaN().all()) {
            measured.push_back(sample);
            baseline.endRows.push_back(groups.endRows[sample]);
        }
    }
    chart.baselineSamples = std::ssize(measured);
    requireEnough(chart.baselineSamples, groups.size);

    if (isTextbook(chart.options.kind))
        applyGivenValues(chart);
    standardise(groups.means, chart);
    if (chart.isFlat())
        return baseline;
    if (isTextbook(chart.options.kind))
        baseline.known = knownCovariance(readings, subgroupLabels, chart);
    baseline.samples.resize(chart.baselineSamples, readings.cols());
    parallelBlocks(chart.baselineSamples, 4096, progress.part(0, 0), [&](Index from, Index to) {
        for (Index i = from; i < to; ++i)
            baseline.samples.row(i) = groups.means.row(measured[i]);
    });
    baseline.lostVariances = fillAllBlanks(baseline.samples, progress);
    return baseline;
}

Extremes Baseline::extremes(const LaggedBaseline &lagged, const Dynamics &dynamics, const Progress &progress) const
{
    const Whitening whitening = Whitening::cautious(dynamics.covariance, dynamics.samples);
    const Matrix toSurprises = surpriseWeights(whitening.precision());
    // Tracy, Young and Mason (1992): within its own baseline, T² follows a beta distribution.
    const auto n = double(dynamics.samples);
    const auto p = double(whitening.rank);
    const double odds = fisherQuantile(1 - 0.05 / n, p, n - p - 1) * p / (n - p - 1);
    const double threshold = (n - 1) * (n - 1) / n * odds / (1 + odds);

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
