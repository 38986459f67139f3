#include "models/control/chart.h"

#include "models/control/baseline.h"
#include "models/control/guardfit.h"
#include "models/control/process.h"
#include "models/control/resampling.h"
#include "models/control/tails.h"
#include "models/control/whitening.h"
#include "models/core/error.h"
#include "models/core/parallel.h"
#include "models/core/rows.h"
#include "models/core/translate.h"
#include "models/numeric/distributions.h"
#include "models/numeric/linalg.h"
#include "models/numeric/statistics.h"

namespace plumbline::control {
namespace {

constexpr int folds = LaggedBaseline::stretchCount;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr std::size_t mostOutliers = 1000;

/// Measured from the mean of its own samples, a fold's scores say what the whole baseline's scorer will give new ones.
void centreOn(Scorer &scorer, const Samples &samples)
{
    scorer.rest += scorer.score(samples).colwise().mean().transpose();
}

/// Fits the steps of a chart that come after its baseline is prepared.
class Fitter {
public:
    Fitter(Chart &chart, const Baseline &baseline, const Progress &progress)
        : m_chart(chart), m_options(chart.options), m_baseline(baseline),
          m_lagged(baseline.samples, mayRemember() ? baseline.unbroken : rowRange(0, baseline.samples.rows()),
                   mayRemember() ? 2 : 0, progress)
    {
    }

    void fitDynamics(const Progress &progress);
    void findExtremes(const Progress &progress);
    /// Returns the held-out scores, in time order.
    Samples fitScores(const Progress &progress);
    void setLimit(const Simulation &future, const Samples &heldOut, const Progress &progress);

private:
    bool mayRemember() const { return m_options.kind == ChartKind::Auto && m_chart.testsAutocorrelation; }
    bool hasUnequalWeights() const;
    bool hasTextbookCovariance() const;
    Matrix covarianceFor(const Dynamics &dynamics) const;
    Whitening whiteningFor(const Dynamics &dynamics) const;
    Scorer fitScorer(const Dynamics &dynamics, int heldOut, const Progress &progress);
    Vector ownPull(const std::vector<Index> &samples, const Matrix &points) const;
    double textbookLimit(const Progress &progress) const;
    double phaseOneLimit() const;

    Chart &m_chart;
    const ChartOptions &m_options;
    const Baseline &m_baseline;
    LaggedBaseline m_lagged;
    Dynamics m_dynamics;
    /// For each sample, how much further it would be from the default chart's sphere, had that been fitted without it.
    Vector m_leftOutRises;
};

bool Fitter::hasUnequalWeights() const
{
    const auto weights = asVector(m_options.weights);
    return m_options.kind == ChartKind::Mewma && weights.size() > 0 && weights.minCoeff() < weights.maxCoeff();
}

/// With about as many variables as samples, the textbook's inverse covariance and its limits do not exist.
bool Fitter::hasTextbookCovariance() const
{
    return isTextbook(m_options.kind) &&
           (m_baseline.known || m_chart.baselineSamples * (folds - 1) / folds > m_chart.variableCount() + 1);
}

Matrix Fitter::covarianceFor(const Dynamics &dynamics) const
{
    Matrix covariance = m_baseline.known ? m_baseline.known->covariance : dynamics.covariance;
    // The other charts' limits come from held-out scores, which have such blanks too.
    if (isTextbook(m_options.kind) && !m_baseline.known)
        covariance.diagonal() += m_baseline.lostVariances;
    // How fast a wandering variable moves is itself unsteady, so it is allowed twice the baseline's deviation.
    covariance.diagonal().array() *= 1 + 3 * m_chart.follows.array();
    return covariance;
}

Whitening Fitter::whiteningFor(const Dynamics &dynamics) const
{
    return hasTextbookCovariance() ? Whitening::exact(covarianceFor(dynamics))
                                   : Whitening::cautious(covarianceFor(dynamics), dynamics.samples);
}

void Fitter::fitDynamics(const Progress &progress)
{
    const Index variables = m_chart.variableCount();
    m_chart.memory = m_lagged.chooseMemory(progress);
    m_dynamics = m_lagged.fit(m_chart.memory, -1);
    const Index lags = m_chart.memory.order * variables;
    m_chart.forecast.resize(lags + 1, variables);
    m_chart.forecast << -m_dynamics.toResidual.middleRows(variables, lags), -m_dynamics.toResidual.bottomRows(1);
    if (isTextbook(m_options.kind) && !m_options.givenMean.empty())
        m_chart.forecast.setZero();

    const Whitening whitening = whiteningFor(m_dynamics);
    m_chart.precision = whitening.precision();
    if (lags > 0) {
        const Matrix unforecast = covarianceFor(m_lagged.fit({}, -1));
        m_chart.opening = product(Whitening::cautious(unforecast, m_dynamics.samples).forward, whitening.backward);
    }
}

void Fitter::findExtremes(const Progress &progress)
{
    const Extremes extremes = m_baseline.extremes(m_lagged, m_dynamics, progress);
    if (m_options.kind == ChartKind::Auto) {
        // Even with tails that fall as slowly as 1 / x³, this adds only about one false alarm to twenty.
        const double beyond = std::cbrt(20 * m_options.arl0 / double(m_dynamics.samples));
        m_chart.spikeLimit = std::max(7.0, std::max(beyond, 1.0) * extremes.largestSurprise);
    }
    std::vector<Outlier> &outliers = m_chart.outliers;
    outliers.insert(outliers.end(), extremes.outliers.begin(), extremes.outliers.end());
    std::stable_sort(outliers.begin(), outliers.end(), [](auto &a, auto &b) { return a.distance > b.distance; });
    outliers.resize(std::min(outliers.size(), mostOutliers));
}

Scorer Fitter::fitScorer(const Dynamics &dynamics, int heldOut, const Progress &progress)
{
    const Matrix identity = Matrix::Identity(m_chart.variableCount(), m_chart.variableCount());
    const bool published = m_options.kind == ChartKind::Paper;
    Scorer scorer = Scorer::linear(published || hasUnequalWeights() ? identity : whiteningFor(dynamics).forward);
    if (isTextbook(m_options.kind))
        return scorer;

    // More samples than these hardly move the sphere, but each adds to the cost of every later row.
    const std::vector<Index> samples = m_lagged.trainingSamples(heldOut, published ? 3000 : 1500);
    const Samples errors = m_lagged.residuals(dynamics, samples);
    if (published) {
        scorer.sphere = Svdd::fit(errors, {m_options.kernelWidth, m_options.outsideFraction, 1e-5}, progress);
        scorer.rest = Vector::Zero(1);
        centreOn(scorer, errors);
        return scorer;
    }
    scorer.whitening /= medianDistance(scorer.score(errors));
    if (heldOut < 0) {
        const Samples points = scorer.score(errors);
        Vector rises;
        scorer.sphere = Svdd::fit(points, {1, m_options.outsideFraction}, progress, &rises);
        scorer.features = KernelMap::features(points, 2, std::clamp<Index>(3 * points.cols(), 32, 320));
        m_leftOutRises.setZero(m_baseline.samples.rows());
        m_leftOutRises(samples) = rises;
    } else {
        // A sphere rests on a few extreme samples, so a fold's own would have other tails than the one to be used.
        scorer.sphere = m_chart.scorer.sphere;
        scorer.features = m_chart.scorer.features;
    }
    scorer.rest = Vector::Zero(1 + scorer.features->outputCount());
    centreOn(scorer, errors);
    return scorer;
}

/// How much nearer the samples, which a fold has put at these points, are to the sphere for having helped to fit it.
Vector Fitter::ownPull(const std::vector<Index> &samples, const Matrix &points) const
{
    const Matrix fitted = product(m_lagged.residuals(m_dynamics, samples), m_chart.scorer.whitening);
    return m_leftOutRises(samples).array() * (-(points - fitted).rowwise().squaredNorm().array()).exp();
}

Samples Fitter::fitScores(const Progress &progress)
{
    m_chart.scorer = fitScorer(m_dynamics, -1, progress.part(0, 0.1));
    const Index mostOfFold = Index(std::max(10'000.0, 50 * m_options.arl0)) / folds;
    std::vector<Samples> scores(folds);
    parallelFor(folds, progress.part(0.1, 1), [&](Index fold) {
        Dynamics dynamics = m_lagged.fit(m_chart.memory, int(fold));
        if (isTextbook(m_options.kind) && !m_options.givenMean.empty())
            dynamics.toResidual.bottomRows(1).setZero();
        const std::vector<Index> samples = m_lagged.samplesOf(int(fold), mostOfFold);
        const Samples errors = m_lagged.residuals(dynamics, samples);
        const Scorer scorer = fitScorer(dynamics, int(fold), progress.part(0, 0));
        scores[fold] = scorer.score(errors);
        if (m_options.kind == ChartKind::Auto)
            scores[fold].col(0) += ownPull(samples, product(errors, scorer.whitening));
    });
    Samples heldOut(0, m_chart.scorer.width());
    for (const Samples &part : scores) {
        heldOut.conservativeResize(heldOut.rows() + part.rows(), Eigen::NoChange);
        heldOut.bottomRows(part.rows()) = part;
    }
    if (!isTextbook(m_options.kind)) {
        const Vector rest = heldOut.colwise().mean();
        heldOut.rowwise() -= rest.transpose();
        m_chart.scorer.rest += rest;
    }
    return heldOut;
}

/// The limit for independent, normal samples.
double Fitter::textbookLimit(const Progress &progress) const
{
    const Matrix covariance = covarianceFor(m_dynamics);
    if (m_options.kind == ChartKind::Mewma) {
        const Process process = Process::normal(covariance);
        const auto runs = Index(std::clamp(2e6 / m_options.arl0, 400.0, 10'000.0));
        Simulation simulation = process.simulation(m_chart.scorer, {}, runs, m_options.arl0, m_options.seed);
        simulation.longestArl0 = 20'000;
        return limitFor(m_chart.averaging, simulation, progress);
    }
    const double level = 1 - 1 / m_options.arl0;
    const auto p = double(Whitening::exact(covariance).rank);
    const auto samples = double(m_chart.baselineSamples);
    const double forEstimatedMean = m_options.givenMean.empty() ? (samples + 1) / samples : 1;
    const double degrees = m_baseline.known ? double(m_baseline.known->degrees) : samples - 1;
    if (degrees == 0)
        return forEstimatedMean * chiSquaredQuantile(level, p);
    return forEstimatedMean * p * degrees / (degrees - p + 1) * fisherQuantile(level, p, degrees - p + 1);
}

/// The baseline's own samples helped to set the mean and the covariance, and so lie nearer than later ones.
double Fitter::phaseOneLimit() const
{
    const double level = 1 - 1 / m_options.arl0;
    const auto p = double(Whitening::exact(covarianceFor(m_dynamics)).rank);
    const auto samples = double(m_chart.baselineSamples);
    if (!m_options.givenMean.empty())
        return missing;
    return m_baseline.known ? m_chart.limit * (samples - 1) / (samples + 1) : phaseOneQuantile(level, p, samples);
}

/// Gives the spread and the shift the same false-alarm rate, and the two together a limit of 1.
void balanceLimits(Averaging &averaging, const Simulation &future, const Progress &progress)
{
    Simulation alone = future.thinned(6);
    alone.arl0 *= 2;
    alone.byMedian = false;
    Averaging spreadOnly = averaging;
    Averaging shiftOnly = averaging;
    spreadOnly.shiftLimit = shiftOnly.spreadLimit = infinity;
    constexpr double least = 1e-9;
    averaging.spreadLimit = std::max(least, limitFor(spreadOnly, alone, progress.part(0, 0.2)));
    averaging.shiftLimit = std::max(least, limitFor(shiftOnly, alone, progress.part(0.2, 0.4)));
    const double together = std::max(least, limitFor(averaging, future, progress.part(0.4, 1)));
    averaging.spreadLimit *= together;
    averaging.shiftLimit *= together;
}

void Fitter::setLimit(const Simulation &future, const Samples &heldOut, const Progress &progress)
{
    Averaging &averaging = m_chart.averaging;
    const double lambda = m_options.lambda;
    averaging = Averaging::mewma(heldOut.cols(), lambda, false);
    switch (m_options.kind) {
    case ChartKind::Auto:
        averaging.form = Averaging::Form::SpreadOrShift;
        averaging.restingShift =
            heldOut.rightCols(heldOut.cols() - 1).rowwise().squaredNorm().mean() * lambda / (2 - lambda);
        balanceLimits(averaging, future, progress);
        m_chart.limit = 1;
        return;
    case ChartKind::Paper:
        averaging.form = Averaging::Form::Distance;
        averaging.restingDistance = m_chart.scorer.rest[0];
        break;
    case ChartKind::Mewma:
        averaging.exactCovariance = m_options.exactCovariance;
        averaging.lambda = m_options.weights.empty() ? lambda : m_options.weights.front();
        if (hasUnequalWeights()) {
            const Matrix root = whiteningFor(m_dynamics).backward;
            averaging = Averaging::weighted(asVector(m_options.weights), gram(root), m_options.exactCovariance);
        }
        break;
    case ChartKind::Hotelling:
        averaging.lambda = 1;
        break;
    }
    m_chart.limit = hasTextbookCovariance() ? textbookLimit(progress) : limitFor(averaging, future, progress);
    if (m_options.kind == ChartKind::Hotelling && hasTextbookCovariance())
        m_chart.phaseOneLimit = phaseOneLimit();
}

/// Resampling never draws a sample further out than the baseline's furthest, but a long run meets some. One alone must
/// not lift the spread over its limit; the guards judge single readings.
void allowForUnseenExtremes(Chart &chart, const Samples &heldOut)
{
    const Vector spreads = heldOut.col(0);
    const double extreme = predictionLimits(asSpan(spreads), double(spreads.size()), 0.1 / chart.options.arl0).second;
    const double bound = chart.scorer.sphere->farthestSquared() - chart.scorer.rest[0];
    chart.averaging.spreadLimit =
        std::max(chart.averaging.spreadLimit, chart.options.lambda * std::min(extreme, bound));
}

FalseAlarms countFalseAlarms(const Chart &chart, const Simulation &future, const Samples &heldOut,
                             const Progress &progress)
{
    std::vector<double> lengths = runLengthsOfGroups(chart.averaging, chart.limit, future, progress);
    for (double &length : lengths)
        length *= chart.options.arl0 / future.arl0;
    FalseAlarms found{median(lengths), quantile(lengths, 0.05), quantile(lengths, 0.95), heldOut.rows()};
    // An unsettled process visits all its levels in time, so its limit was set for their mean rate.
    if (!future.byMedian)
        found.typical = std::max(chart.options.arl0, found.low);
    found.dependent = areSeriallyDependent(heldOut);
    Averages averages;
    averages.restart(heldOut.cols());
    for (Index sample = 0; sample < heldOut.rows(); ++sample) {
        if (chart.averaging.add(averages, heldOut.row(sample).data()) > chart.limit) {
            ++found.heldOutAlarms;
            averages.restart(heldOut.cols());
        }
    }
    // The fit left the wild readings out, but later ones like them will alarm.
    found.heldOutAlarms += std::count_if(chart.outliers.begin(), chart.outliers.end(),
                                         [](const Outlier &outlier) { return std::isinf(outlier.distance); }) *
                           heldOut.rows() / std::max(heldOut.rows(), chart.baselineSamples - 2);
    return found;
}

/// Its statistic stays at 0, until a constant that moves lifts it over the limit.
Chart completedAsFlat(Chart chart)
{
    const Index variables = chart.variableCount();
    chart.forecast.setZero(1, variables);
    chart.precision.setZero(variables, variables);
    chart.scorer = Scorer::linear(chart.precision);
    chart.averaging = Averaging::mewma(variables, chart.options.lambda, false);
    chart.limit = 1;
    chart.falseAlarms.heldOutSamples = chart.baselineSamples;
    chart.falseAlarms.heldOutAlarms = std::ssize(chart.outliers);
    return chart;
}

} // namespace

Chart Chart::fit(BaselineRows rows, const ChartOptions &options, const Progress &progress)
{
    options.validate(rows.readings.cols());
    Chart chart;
    chart.options = options;
    chart.subgroupSize = subgroupSizeOf(rows.subgroupLabels, options.subgroupSize);
    progress.setStage(Text::tr("Studying the baseline"));
    const Baseline baseline = Baseline::prepare(std::move(rows), chart, progress.part(0, 0.1));
    if (chart.isFlat())
        return completedAsFlat(std::move(chart));
    Fitter fitter(chart, baseline, progress.part(0.1, 0.2));
    fitter.fitDynamics(progress);
    fitter.findExtremes(progress.part(0.2, 0.2));
    progress.setStage(Text::tr("Scoring held-out rows"));
    const Samples heldOut = fitter.fitScores(progress.part(0.2, 0.6));
    progress.setStage(Text::tr("Setting the limit"));
    const bool isGuarded = options.kind == ChartKind::Auto;
    const Simulation future =
        resampled(heldOut, !chart.follows.isZero(), options.arl0 * (isGuarded ? longerRunOfAverages : 1), options.seed);
    fitter.setLimit(future, heldOut, progress.part(0.6, 0.9));
    chart.falseAlarms = countFalseAlarms(chart, future, heldOut, progress.part(0.9, 1));
    if (Index &alarms = chart.falseAlarms.heldOutAlarms; isGuarded)
        alarms = std::max(alarms, baseline.beyondGuards * heldOut.rows() / chart.baselineSamples);
    if (isGuarded && options.arl0 >= 1000)
        allowForUnseenExtremes(chart, heldOut);
    return chart;
}

void Chart::addGuards(BaselineRows rows)
{
    guards.resize(variableCount());
    correlations.setZero(variableCount(), variableCount());
    testsAutocorrelation = baselineSamples >= fewestSamplesForDynamics;
    Chart fresh{.options = options, .subgroupSize = subgroupSize};
    try {
        Baseline::prepare(std::move(rows), fresh, {});
    } catch (const Error &) {
        // An earlier stage's baseline may have left the project. Its chart then stays as it was.
        return;
    }
    guards = fresh.guards;
    correlations = fresh.correlations;
    pace = fresh.pace;
    for (Index j = 0; j < variableCount(); ++j) {
        sensors[j].hasTwoClusters = fresh.sensors[j].hasTwoClusters;
        if (sensors[j].isConstant() && fresh.sensors[j].isConstant())
            sensors[j].reach = fresh.sensors[j].reach;
    }
}

} // namespace plumbline::control
