#include "models/dimension/sizemodel.h"

#include "models/core/parallel.h"
#include "models/dimension/failures.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

/// Batches are padded to whole vectors, so that no shot is left to scalar code that might round differently.
constexpr Index vectorWidth = 16;
/// No power of two, or the columns would compete for the same lines of the cache.
constexpr Index shotsInBatch = 15 * vectorWidth;
constexpr double deviationsInHalfWidth = 1.645;

double widened(double halfWidth, double deviation)
{
    return deviation > 0 ? std::hypot(halfWidth, deviationsInHalfWidth * deviation) : halfWidth;
}

std::span<const Index> batchOf(const Rows &rows, Index first)
{
    return std::span(rows).subspan(first, std::min(shotsInBatch, std::ssize(rows) - first));
}

} // namespace

/// What the fitted model alone says of some shots.
struct SizeModel::Batch {
    std::vector<Prediction> predictions;
    std::vector<double> positions;
    std::vector<bool> isInStep;
    MatrixF opinions;
    MatrixF whitened;
};

Opinions SizeModel::opinions(const MatrixF &z) const
{
    if (m_ensemble)
        return m_ensemble->opinions(z);
    const MatrixF values = m_published->predict(z);
    return {values, values};
}

SizeModel::Blend SizeModel::blend(const Opinions &opinions, Horizon horizon, Index row) const
{
    const Vector &shares = m_shares[horizon];
    Blend result;
    for (Index member = 0; member < shares.size(); ++member)
        result.value += shares[member] * opinions[horizon](row, member);
    for (Index member = 0; member < shares.size(); ++member) {
        const double dissent = opinions[horizon](row, member) - result.value;
        result.disagreement += shares[member] * dissent * dissent;
    }
    return result;
}

double SizeModel::blankVariance(const Rows &blanks) const
{
    // Without the effects, each input is taken to explain its share of the size's whole spread.
    if (blanks.empty() || m_blankEffects.size() == 0)
        return double(blanks.size()) / double(m_scaling.width());
    return m_blankEffects(Eigen::all, blanks).rowwise().sum().cast<double>().array().square().mean();
}

SizeModel::Batch SizeModel::evaluate(const Shots &shots, std::span<const Index> rows) const
{
    const Index count = std::ssize(rows);
    const MatrixF z = m_scaling.scores(shots.inputs, rows, (count + vectorWidth - 1) / vectorWidth * vectorWidth);
    Opinions all = opinions(z);
    Batch batch{.whitened = m_envelope.whitened(z)};
    const std::vector<bool> outliers = m_scaling.outliers(shots.inputs, rows);
    VectorF radii = VectorF::Zero(z.rows());
    for (Index j = 0; j < batch.whitened.cols(); ++j)
        radii += batch.whitened.col(j).cwiseAbs2();

    for (Index i = 0; i < count; ++i) {
        const Place &place = shots.places[rows[i]];
        const Blend ahead = blend(all, Horizon::Ahead, i);
        double value = ahead.value, halfWidth = m_calibrations.ahead.halfWidth(ahead.disagreement);
        halfWidth = widened(
            halfWidth, m_doubtPerRadius * std::max(0.0, std::sqrt(double(radii[i])) - std::sqrt(m_envelope.limit / 2)));
        if (const double closeness = m_neighbours.closeness(place); closeness > 0) {
            const Blend between = blend(all, Horizon::Between, i);
            value = std::lerp(value, between.value + m_neighbours.expectedError(place), closeness);
            halfWidth = std::lerp(halfWidth, m_calibrations.between.halfWidth(between.disagreement), closeness);
        }
        const auto step = std::ranges::find_if(m_steps, [&](const Step &one) { return one.covers(place); });
        batch.isInStep.push_back(step != m_steps.end());
        value += step != m_steps.end() ? step->offset : 0;
        const double ofBlanks = std::sqrt(blankVariance(m_scaling.blanksOf(shots.inputs, rows[i])));
        batch.predictions.push_back({m_centre + m_spread * value, m_spread * widened(halfWidth, ofBlanks),
                                     outliers[i] || radii[i] > m_envelope.limit, ofBlanks > halfWidth / 3});
        batch.positions.push_back(place.position);
    }
    batch.opinions = std::move(all.ahead);
    return batch;
}

Evidence SizeModel::evidence(const Batch &batch, Index row) const
{
    const double deviation = m_calibrations.ahead.deviation;
    const double value = (batch.predictions[row].value - m_centre) / m_spread;
    return {batch.positions[row], batch.whitened.row(row).transpose().cast<double>(),
            (batch.opinions.row(row).transpose().cast<double>().array() - value) / deviation, value / deviation};
}

Prediction SizeModel::corrected(const Batch &batch, Index row, const Learner &learner) const
{
    Prediction prediction = batch.predictions[row];
    prediction.value += m_spread * learner.steps.offset();
    prediction.unusual |= learner.steps.isInDoubt(batch.isInStep[row]);
    if (learner.measurements() > 0) {
        prediction.value += m_spread * m_calibrations.ahead.deviation * learner.correction(evidence(batch, row));
        prediction.halfWidth *= learner.widthFactor();
    }
    return prediction;
}

std::vector<Prediction> SizeModel::predict(const Shots &shots, const Rows &rows, const Learner &learner,
                                           const Progress &progress) const
{
    std::vector<Prediction> predictions(rows.size());
    parallelBlocks(std::ssize(rows), shotsInBatch, progress, [&](Index first, Index end) {
        const Batch batch = evaluate(shots, batchOf(rows, first));
        for (Index i = first; i < end; ++i)
            predictions[i] = corrected(batch, i - first, learner);
    });
    return predictions;
}

std::vector<Prediction> SizeModel::predictAndLearn(const Shots &shots, const Rows &rows, std::span<const double> sizes,
                                                   Learner &learner, const Progress &progress) const
{
    const Calibration &calibration = m_calibrations.ahead;
    std::vector<Prediction> predictions(rows.size());
    const auto learnFrom = [&](const Batch &batch, Index first) {
        for (Index i = 0; i < std::ssize(batch.predictions); ++i) {
            const Prediction &plain = batch.predictions[i];
            const Prediction &given = predictions[first + i] = corrected(batch, i, learner);
            const double size = sizes[first + i];
            if (!std::isfinite(size) || isImpossible(size))
                continue;
            if (isFailure(size, given)) {
                learner.steps.addUnexplained((size - given.value) / m_spread);
                continue;
            }
            learner.steps.addSound();
            const double error = (size - plain.value) / m_spread - learner.steps.offset();
            learner.learn(evidence(batch, i), error / calibration.deviation, m_persistence,
                          errorShare(size - given.value, plain.halfWidth) / calibration.usualShare);
        }
    };
    parallelInTurns(std::ssize(rows), shotsInBatch, progress, [&](Index first, Index, const InTurn &inTurn) {
        const Batch batch = evaluate(shots, batchOf(rows, first));
        inTurn([&] { learnFrom(batch, first); });
    });
    return predictions;
}

Vector SizeModel::sizesOf(const MatrixF &z) const
{
    const Opinions all = opinions(z);
    Vector sizes(z.rows());
    for (Index row = 0; row < z.rows(); ++row)
        sizes[row] = m_centre + m_spread * blend(all, Horizon::Ahead, row).value;
    return sizes;
}

bool SizeModel::isImpossible(double measured) const
{
    return m_setAsideFailures && std::abs(measured - m_centre) > std::max(30 * m_spread, 0.9 * std::abs(m_centre));
}

bool SizeModel::isFailure(double measured, const Prediction &prediction) const
{
    const double error = std::abs(measured - prediction.value);
    return m_setAsideFailures && hasFailed(error / m_spread, std::abs(measured - m_centre) / m_spread,
                                           deviationsInHalfWidth * error / prediction.halfWidth);
}

} // namespace plumbline::dimension
