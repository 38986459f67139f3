#include "models/burn/fit.h"

#include "models/burn/coverage.h"
#include "models/burn/mapteaching.h"
#include "models/burn/search.h"
#include "models/burn/shape.h"
#include "models/burn/summary.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/numeric/statistics.h"

namespace plumbline::burn {
namespace {

/// The weight of the map's shape beside that of the photograph's summary.
constexpr float shapeShare = 0.4F;

std::vector<double> powersOfTwo(int from, int to)
{
    std::vector<double> powers;
    for (int exponent = from; exponent <= to; exponent += 2)
        powers.push_back(std::ldexp(1.0, exponent));
    return powers;
}

SearchResult searchPublished(const Lesson &lesson, Examples examples, const Progress &progress)
{
    examples.features.resize(std::tuple_size_v<EightFeatures>, std::ssize(lesson.examples));
    for (Index i = 0; i < examples.features.cols(); ++i)
        examples.features.col(i) = asFeatures(lesson.examples[i].eight);
    const SearchPlan plan{.grid = {powersOfTwo(-5, 15), powersOfTwo(-15, 3)},
                          .scaling = [](const MatrixF &features, auto) { return Scaling::standard(features); },
                          .mostExamples = 1500,
                          .seed = lesson.seed};
    return searchClassifier(examples, plan, progress);
}

/// Puts the shape of each view's map below its summary. Each map comes from the network that has not seen the part,
/// so that the classifier learns what maps of new parts look like.
void addShapes(const Lesson &lesson, const TaughtMap &map, MatrixF &features, const Progress &progress)
{
    parallelFor(std::ssize(lesson.examples), progress, [&](Index example) {
        const auto views = lesson.views(example);
        for (Index view = 0; view < viewCount; ++view) {
            const Cells &cells = (*views)[view];
            features.col(example * viewCount + view).tail(shapeValues) =
                shapeOf(map.strangerTo(example).logOdds(cells), cells.across);
        }
    });
}

float certainOddsOf(const Examples &examples)
{
    const auto peaks = examples.features.row(summaryValues + peakInShape);
    float highest = 1;
    for (Index column = 0; column < peaks.size(); ++column) {
        if (examples.labels[column / viewCount] == examples.good)
            highest = std::max(highest, peaks[column]);
    }
    return highest + 1;
}

VectorF usualSharesOf(const Examples &examples, const std::vector<bool> &covering)
{
    std::vector<std::vector<double>> shares(examples.classCount);
    for (Index photo = 0; photo < std::ssize(examples.labels); ++photo)
        shares[examples.labels[photo]].push_back(examples.features(summaryValues + shareInShape, photo * viewCount));
    return VectorF::NullaryExpr(examples.classCount,
                                [&](Index label) { return covering[label] ? 1 : float(median(shares[label])); });
}

std::optional<Novelty> noveltyOfGood(const Lesson &lesson, const Progress &progress)
{
    const Lesson good = lesson.goodOnes(200);
    if (std::ssize(good.examples) < 2)
        return std::nullopt;
    std::vector<double> peaks;
    return Novelty::fit(good, good.parts(), peaks, progress);
}

/// The fewer the examples, the less their covariance is trusted.
Scaling whitening(const MatrixF &features, std::span<const int> labels)
{
    return Scaling::whitened(features, labels, std::min(0.15 + 60 / double(labels.size()), 0.6));
}

Scaling scalingWithShapes(const MatrixF &features, std::span<const int> labels)
{
    return Scaling::joined(whitening(features.topRows(summaryValues), labels),
                           Scaling::whitened(features.bottomRows(shapeValues), labels, 0.5), shapeShare);
}

SearchResult searchDefault(const Lesson &lesson, Examples examples, Model &model, const Progress &progress)
{
    // A crop may have lost a small defect, and would then teach that a good surface is defective.
    const Index views = examples.views = lesson.good ? viewCount : summaryCount;
    examples.features.resize(summaryValues + (lesson.good ? shapeValues : 0), std::ssize(lesson.examples) * views);
    for (Index i = 0; i < std::ssize(lesson.examples); ++i)
        examples.features.block(0, i * views, summaryValues, views) = lesson.examples[i].summaries->leftCols(views);
    SearchPlan plan{.grid = {powersOfTwo(0, 6), lesson.good ? powersOfTwo(-4, 0) : powersOfTwo(-3, 1)},
                    .preferred = 6, // C = 16 and the middle γ
                    .scaling = whitening,
                    .mostExamples = 4000,
                    .seed = lesson.seed};
    if (lesson.good) {
        progress.setStage(Text::tr("Learning where the burns are"));
        model.novelty = noveltyOfGood(lesson, progress.part(0, 0.06));
        const std::vector<bool> covering = coveringClasses(lesson, model.novelty, progress.part(0.06, 0.08));
        const TaughtMap map = teachMap(lesson, examples.parts, covering, progress.part(0.08, 0.58));
        addShapes(lesson, map, examples.features, progress.part(0.58, 0.7));
        model.network = Network::meanOf(map.networks);
        model.certainOdds = certainOddsOf(examples);
        model.usualShares = usualSharesOf(examples, map.covering);
        plan.scaling = scalingWithShapes;
    }
    progress.setStage(Text::tr("Choosing C and γ"));
    return searchClassifier(examples, plan, progress.part(lesson.good ? 0.7 : 0, 1));
}

void fitToGoodAlone(const Lesson &lesson, std::span<const int> parts, Fit &result, const Progress &progress)
{
    progress.setStage(Text::tr("Learning what good parts look like"));
    std::vector<double> peaks;
    result.model.novelty = Novelty::fit(lesson, parts, peaks, progress);
    result.validation = {.confusion = Confusion(2), .parts = *std::max_element(parts.begin(), parts.end()) + 1};
    for (const double peak : peaks) {
        result.heldOut.push_back(std::isnan(peak) ? std::nullopt : std::optional(judgementOfPeak(float(peak))));
        if (result.heldOut.back())
            ++result.validation.confusion.at(0, result.heldOut.back()->label);
    }
}

/// A few grey examples among many in colour do not teach what a burn looks like in grey.
bool needsColour(const Lesson &lesson)
{
    const auto grey = std::count_if(lesson.examples.begin(), lesson.examples.end(), std::mem_fn(&Example::isGrey));
    return lesson.method == Method::Auto && 10 * grey < std::ssize(lesson.examples);
}

} // namespace

Fit fit(const Lesson &lesson, const Progress &progress)
{
    std::vector<double> cellCounts;
    for (Index i = 0; i < std::ssize(lesson.examples); ++i)
        cellCounts.push_back(double(lesson.cellCount(i)));
    const Examples examples{
        .labels = lesson.labels(), .parts = lesson.parts(), .classCount = lesson.classCount, .good = lesson.good};
    Fit result{.model = {.method = lesson.method,
                         .region = lesson.region,
                         .good = lesson.good,
                         .usualCells = Index(median(cellCounts)),
                         .needsColour = needsColour(lesson)}};
    if (lesson.classCount == 1) {
        fitToGoodAlone(lesson, examples.parts, result, progress);
        return result;
    }

    const bool alone = lesson.method == Method::Paper;
    progress.setStage(Text::tr("Fitting the published method"));
    SearchResult search = searchPublished(lesson, examples, progress.part(0, alone ? 1 : 0.25));
    if (!alone) {
        result.published = search.validation;
        search = searchDefault(lesson, examples, result.model, progress.part(0.25, 1));
    }
    result.model.classifier = std::move(search.classifier);
    result.validation = std::move(search.validation);
    result.heldOut = std::move(search.heldOut);
    return result;
}

} // namespace plumbline::burn
