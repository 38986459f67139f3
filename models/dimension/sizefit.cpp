#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/dimension/failures.h"
#include "models/dimension/screening.h"
#include "models/dimension/sizemodel.h"
#include "models/numeric/statistics.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

/// The linear member's work grows with the cube of this.
constexpr Index mostInputs = 300;

/// Of the middle of the sizes, so that failed measurements do not count.
double spreadOf(std::span<const double> sizes)
{
    if (const double width = quantile(sizes, 0.84) - quantile(sizes, 0.16); width > 0)
        return width / 2;
    // The gauge is coarse, and a reading one step from the commonest is as good as any.
    const double commonest = median(sizes);
    double step = HUGE_VAL;
    for (const double size : sizes)
        step = size != commonest ? std::min(step, std::abs(size - commonest)) : step;
    if (std::isfinite(step))
        return step;
    throw Error(Text::tr("Every part has the same measured size, so there is nothing to learn."));
}

/// The correlation of each error with the next few.
double persistenceOf(const Vector &errors, double deviation)
{
    const Vector capped = errors.cwiseMin(3 * deviation).cwiseMax(-3 * deviation);
    const Index lags = std::min<Index>(5, errors.size() - 1);
    double sum = 0;
    for (Index lag = 1; lag <= lags; ++lag)
        sum += capped.head(errors.size() - lag).dot(capped.tail(errors.size() - lag));
    return sum / std::max(double(lags) * capped.squaredNorm(), 1e-30);
}

} // namespace

Training Training::prepare(const Shots &shots, std::span<const double> sizes, const Rows &rows,
                           const FitOptions &options, const Progress &progress)
{
    const std::vector<double> measured = valuesAt(sizes, rows);
    Training training{.scaling = Scaling::fit(shots.inputs, rows, options.offered, progress.part(0, 0.1)),
                      .centre = median(measured),
                      .spread = spreadOf(measured)};
    if (training.scaling.width() == 0)
        throw Error(Text::tr("No input varies from shot to shot, so there is nothing to predict from."));
    Examples &examples = training.examples;
    examples.z = training.scaling.scores(shots.inputs, rows);
    examples.y = ((asVector(measured).array() - training.centre) / training.spread).min(1e6).max(-1e6);
    if (examples.z.cols() > mostInputs) {
        std::vector<InputUse> uses(examples.z.cols(), InputUse::Weak);
        for (const Index j : greatest(rankStrengths(examples.z, examples.y, progress.part(0.1, 0.3)), mostInputs))
            uses[j] = InputUse::Kept;
        training.narrow(uses);
    }

    const Trust trust = judgeMeasurements(examples.z, examples.y, Random(options.seed, 50), progress.part(0.3, 1));
    Rows believed;
    for (Index i = 0; i < std::ssize(rows); ++i) {
        const bool failed = options.setAsideFailures && trust.failed[i];
        (failed ? training.failed : training.rows).push_back(rows[i]);
        if (!failed)
            believed.push_back(i);
        if (options.setAsideFailures && trust.weights[i] == 0)
            training.unexplained[rows[i]] = measured[i];
    }
    examples = {examples.z(believed, Eigen::all), examples.y(believed), trust.weights(believed)};
    if (!options.setAsideFailures)
        examples.weights = examples.weights.cwiseMax(0.25);
    return training;
}

void Training::narrow(const std::vector<InputUse> &uses)
{
    Rows kept;
    for (Index j = 0; j < std::ssize(uses); ++j) {
        if (uses[j] == InputUse::Kept)
            kept.push_back(j);
    }
    examples.z = examples.z(Eigen::all, kept).eval();
    scaling.narrow(uses);
}

SizeModel SizeModel::fit(Training training, const Shots &shots, const FitOptions &options, const Progress &progress)
{
    SizeModel model;
    model.m_doubtPerRadius = 0.25;
    model.m_centre = training.centre;
    model.m_spread = training.spread;
    model.m_meanSize = training.centre + training.spread * training.examples.y.mean();
    model.m_setAsideFailures = options.setAsideFailures;
    const Vector relevance = options.method == Method::Auto ? model.fitDefault(training, shots, options.seed, progress)
                                                            : model.fitPublished(training, options, progress);
    model.m_envelope = Envelope::fit(training.examples.z, relevance);
    model.m_scaling = std::move(training.scaling);
    model.measureBlankEffects(training.examples.z);
    model.findStepsIn(training, shots, progress.part(1, 1));
    return model;
}

void SizeModel::measureBlankEffects(const MatrixF &z)
{
    const MatrixF sample = z(evenlySpread(z.rows(), 32), Eigen::all);
    const VectorF usual = m_scaling.usualScores();
    const Vector whole = sizesOf(sample);
    m_blankEffects.resize(sample.rows(), z.cols());
    MatrixF blanked = sample;
    for (Index j = 0; j < z.cols(); ++j) {
        blanked.col(j).setConstant(usual[j]);
        // So few shots scatter more or less than all do.
        const auto scatter = [&](const MatrixF &scores) {
            return std::sqrt((scores.col(j).array() - usual[j]).square().mean());
        };
        const double scale = scatter(z) / std::max(scatter(sample), 0.5F * scatter(z) + 1e-9F) / m_spread;
        m_blankEffects.col(j) = (scale * (whole - sizesOf(blanked))).cast<float>();
        blanked.col(j) = sample.col(j);
    }
}

void SizeModel::findStepsIn(const Training &training, const Shots &shots, const Progress &progress)
{
    std::map<Index, double> errorOfShot;
    for (const auto &[row, measured] : training.unexplained) {
        if (!isImpossible(measured))
            errorOfShot[row] = (measured - predict(shots, {row}, {}, progress).front().value) / m_spread;
    }
    if (errorOfShot.empty())
        return;
    for (const Index row : training.rows) {
        if (!training.unexplained.contains(row))
            errorOfShot[row] = missing;
    }
    std::vector<double> positions, errors;
    for (const auto &[row, error] : errorOfShot) {
        positions.push_back(shots.places[row].position);
        errors.push_back(error);
    }
    m_steps = findSteps(positions, errors);
}

Vector SizeModel::fitDefault(Training &training, const Shots &shots, Seed seed, const Progress &progress)
{
    const Examples &examples = training.examples;
    EnsembleFit fit = fitEnsemble(examples, seed, progress);
    m_ensemble = std::move(fit.ensemble);
    std::vector<Place> places;
    for (const Index row : training.rows)
        places.push_back(shots.places[row]);

    for (const Horizon horizon : horizons) {
        m_shares[horizon] = blendShares(fit.heldOut[horizon], examples.y, examples.weights);
        Vector errors(examples.count()), disagreements(examples.count());
        for (Index row = 0; row < examples.count(); ++row) {
            const Blend blended = blend(fit.heldOut, horizon, row);
            errors[row] = examples.y[row] - blended.value;
            disagreements[row] = blended.disagreement;
        }
        if (horizon == Horizon::Between) {
            m_neighbours = Neighbours::fit(places, asSpan(errors));
            for (Index row = 0; row < examples.count(); ++row) {
                progress.check();
                errors[row] -= m_neighbours.expectedError(places[row]);
            }
        }
        m_calibrations[horizon] = Calibration::fit(errors, disagreements, horizon);
        if (horizon == Horizon::Ahead)
            m_persistence = persistenceOf(errors, m_calibrations.ahead.deviation);
    }
    return fit.relevance;
}

Vector SizeModel::fitPublished(Training &training, const FitOptions &options, const Progress &progress)
{
    const Examples &examples = training.examples;
    training.narrow(publishedScreening(examples.z, examples.y, progress.part(0, 0.05)));
    const std::optional<double> norm = options.method == Method::PlainBls ? std::optional(2.0) : std::nullopt;
    const BlsSearch search = searchBls(examples.z, examples.y, norm, options.seed, progress.part(0.05, 0.95));
    m_published = Bls::fit(examples.z, examples.y, search.best, options.seed, progress);
    m_searchErrors = search.errors * m_spread;
    m_shares = {Vector::Ones(1), Vector::Ones(1)};
    const Vector errors = examples.y.tail(search.heldOut.size()) - search.heldOut.cast<double>();
    m_calibrations.ahead = m_calibrations.between =
        Calibration::fit(errors, Vector::Zero(errors.size()), Horizon::Ahead);
    m_persistence = persistenceOf(errors, m_calibrations.ahead.deviation);
    return Vector::Ones(examples.z.cols());
}

} // namespace plumbline::dimension
