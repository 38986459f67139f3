#include "models/burn/novelty.h"

#include "models/core/parallel.h"
#include "models/core/series.h"
#include "models/numeric/folds.h"
#include "models/numeric/linalg.h"
#include "models/numeric/statistics.h"

namespace plumbline::burn {
namespace {

constexpr Index sampledCells = 40'000;
constexpr float logOddsPerSpread = 2;

/// The same number of cells from each view of each example, in their order.
MatrixF sampleCells(const Lesson &lesson, std::span<const Index> examples, const Progress &progress)
{
    const Index each = sampledCells / (std::ssize(examples) * viewCount) + 1;
    MatrixF sample(Index(CellInputs::Local), std::ssize(examples) * viewCount * each);
    parallelFor(std::ssize(examples), progress, [&](Index i) {
        Random random(lesson.seed, i);
        const auto views = lesson.views(examples[i]);
        for (Index view = 0; view < viewCount; ++view) {
            std::vector<Index> cells(each);
            for (Index &cell : cells)
                cell = random.below((*views)[view].count());
            sample.middleCols((i * viewCount + view) * each, each) =
                CellInputs((*views)[view], CellInputs::Local).at(cells);
        }
    });
    return sample;
}

Novelty fitTo(const MatrixF &cells)
{
    return {Scaling::whitened(cells, std::vector<int>(cells.cols()), 0.2)};
}

} // namespace

Novelty Novelty::fit(const Lesson &lesson, std::span<const int> parts, std::vector<double> &heldOutPeaks,
                     const Progress &progress)
{
    const std::vector<Index> examples = lesson.affordable(1000);
    const MatrixF sample = sampleCells(lesson, examples, progress.part(0, 0.3));
    const Index each = sample.cols() / std::ssize(examples);
    const std::vector<int> allFolds = foldsByPart(parts, lesson.labels(), 5);
    std::vector<int> foldNumbers;
    for (const Index example : examples)
        foldNumbers.push_back(allFolds[example]);
    std::vector<Fold> folds = foldsFrom(foldNumbers);
    if (folds.size() == 1)
        folds = contiguousFolds(std::ssize(examples), 5);

    heldOutPeaks.assign(lesson.examples.size(), missing);
    parallelFor(std::ssize(folds), progress.part(0.3, 1), [&](Index number) {
        std::vector<Index> columns;
        for (const Index i : folds[number].train) {
            for (Index cell = 0; cell < each; ++cell)
                columns.push_back(i * each + cell);
        }
        const Novelty stranger = fitTo(columnsOf(sample, columns));
        for (const Index i : folds[number].test) {
            progress.check();
            const auto views = lesson.views(examples[i]);
            heldOutPeaks[examples[i]] = stranger.logOdds(views->front()).maxCoeff() / logOddsPerSpread;
        }
    });

    Novelty novelty = fitTo(sample);
    const auto count = double(examples.size());
    novelty.spread = float(std::max(robustDeviation(heldOutPeaks), 0.1));
    novelty.limit = float(median(heldOutPeaks) + (2 + 4 / std::sqrt(count)) * novelty.spread);
    for (double &peak : heldOutPeaks)
        peak = logOddsPerSpread * (peak - novelty.limit) / novelty.spread;
    return novelty;
}

VectorF Novelty::logOdds(const CellInputs &cells) const
{
    const VectorF whiteCentre = productF(whitening.transform, whitening.centre);
    return cells.scored(whitening.transform.transpose(), [&](const MatrixF &white, const VectorF &shared) -> VectorF {
        VectorF squares = VectorF::Constant(white.rows(), 1e-3F);
        for (Index value = 0; value < white.cols(); ++value)
            squares.array() += (white.col(value).array() + (shared[value] - whiteCentre[value])).square();
        return (squares.array().log() - limit) * (logOddsPerSpread / spread);
    });
}

bool Novelty::isClearlyNovel(const CellInputs &cells) const
{
    constexpr float logMargin = 0.5F;
    return logOdds(cells).maxCoeff() > logMargin * logOddsPerSpread / spread;
}

} // namespace plumbline::burn
