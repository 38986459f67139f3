#include "models/control/scorer.h"

#include "models/control/simd/panel.h"
#include "models/numeric/linalg.h"

namespace plumbline::control {
namespace {

/// Hands the rows to `map` a panel at a time, and gathers the panels that it fills.
template <class Map>
void byPanels(const SamplesView &rows, Eigen::Ref<Samples> result, const Map &map)
{
    Matrix input = Matrix::Zero(simd::lanes, rows.cols());
    Matrix output(simd::lanes, result.cols());
    for (Index first = 0; first < rows.rows(); first += simd::lanes) {
        const Index count = std::min(simd::lanes, rows.rows() - first);
        input.topRows(count) = rows.middleRows(first, count);
        map(input, output);
        result.middleRows(first, count) = output.topRows(count);
    }
}

} // namespace

Scorer Scorer::linear(Matrix whitening)
{
    Scorer scorer;
    scorer.rest = Vector::Zero(whitening.cols());
    scorer.whitening = std::move(whitening);
    return scorer;
}

void Scorer::score(const SamplesView &samples, Eigen::Ref<Samples> scores) const
{
    if (!sphere)
        return multiplyRows(samples, whitening, scores);
    Matrix white(simd::lanes, whitening.cols() + 2);
    Matrix bumps(simd::lanes, std::max(sphere->supportCount(), features ? features->centreCount() : 0));
    byPanels(samples, scores, [&](const Matrix &input, Matrix &output) {
        simd::multiplyPanel(input.data(), asBlock(whitening), white.data());
        simd::appendSquaredLengths(white.data(), whitening.cols());
        sphere->distancesSquaredOfPanel(white.data(), bumps.data(), output.data());
        if (features)
            features->mapPanel(white.data(), bumps.data(), output.col(1).data());
        else
            output = output.cwiseSqrt();
        for (Index j = 0; j < rest.size(); ++j)
            output.col(j).array() -= rest[j];
    });
}

Samples Scorer::score(const SamplesView &samples) const
{
    Samples scores(samples.rows(), width());
    score(samples, scores);
    return scores;
}

void multiplyRows(const SamplesView &rows, const Matrix &weights, Eigen::Ref<Samples> result)
{
    byPanels(rows, result, [&](const Matrix &input, Matrix &output) {
        simd::multiplyPanel(input.data(), asBlock(weights), output.data());
    });
}

} // namespace plumbline::control
