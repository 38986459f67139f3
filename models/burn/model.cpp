#include "models/burn/model.h"

#include "models/burn/shape.h"
#include "models/burn/summary.h"

namespace plumbline::burn {
namespace {

/// The published classifier on each tile: the log odds of one class, or with `against`, of all the others.
BurnMap tileMap(const Model &model, Specimen &specimen, int label, bool against)
{
    const QImage &pixels = specimen.pixels();
    const int side = std::max(32, std::max(pixels.width(), pixels.height()) / 32);
    const int across = (pixels.width() + side - 1) / side;
    const int down = (pixels.height() + side - 1) / side;
    MatrixF features(std::tuple_size_v<EightFeatures>, across * down);
    for (int tile = 0; tile < features.cols(); ++tile) {
        const QPoint corner(std::min(tile % across * side, pixels.width() - side),
                            std::min(tile / across * side, pixels.height() - side));
        features.col(tile) = asFeatures(eightFeatures(pixels, QRect(corner, QSize(side, side)) & pixels.rect()));
    }
    const MatrixF margins = model.classifier->svm.margins(model.classifier->scaling(features));
    const VectorF odds = margins.row(label).transpose() * (against ? -4.0F : 4.0F);
    return BurnMap::fromOdds(odds, across, side, specimen.size(), model.region);
}

/// Doubts that the classifier cannot have by itself.
Doubt secondThoughts(const Model &model, int label, float burntShare, const CellInputs &cells)
{
    constexpr float widestGap = 0.4F;
    if (label != model.good) {
        const bool isOdd = model.usualShares.size() > 0 && std::abs(burntShare - model.usualShares[label]) > widestGap;
        return isOdd ? Doubt::OddArea : Doubt::None;
    }
    // Where the burns that were taught differ in tint, it has learnt to overlook tint, and may pass a new one.
    return model.novelty && model.novelty->isClearlyNovel(cells) ? Doubt::Unfamiliar : Doubt::None;
}

Judgement judgeWithMap(const Model &model, Specimen &specimen, const CellInputs &inputs, const VectorF &odds)
{
    const Cells &cells = inputs.cells();
    Index hottest = 0;
    const bool certain = odds.maxCoeff(&hottest) > model.certainOdds;
    VectorF features(summaryValues + shapeValues);
    // Averaged over a photograph far larger than those taught, a small burn would vanish.
    if (cells.count() > 4 * model.usualCells) {
        const QRect window = cells.around(hottest, model.usualCells);
        const Cells oddsThere = Cells{cells.across, cells.down, odds}.window(window);
        features << summaryOf(cells.window(window)), shapeOf(oddsThere.values, window.width());
    } else {
        features << specimen.summaries()->col(0), shapeOf(odds, cells.across);
    }
    Judgement judgement = model.classifier->judge(features, model.good, certain);
    if (judgement.doubt == Doubt::None)
        judgement.doubt = secondThoughts(model, judgement.label, features[summaryValues + shareInShape], inputs);
    return judgement;
}

} // namespace

VectorF asFeatures(const EightFeatures &eight)
{
    return asVector(eight).cast<float>();
}

Judgement judgementOfPeak(float logOdds)
{
    const float confidence = logistic(std::abs(logOdds));
    return {logOdds > 0 ? 1 : 0, confidence, logOdds, confidence < 0.75F ? Doubt::Unsure : Doubt::None};
}

Inspection Model::inspect(Specimen &specimen, const std::optional<Judgement> &given) const
{
    Inspection result;
    if (network || novelty) {
        const Cells &cells = specimen.cells();
        const CellInputs inputs = network ? network->inputsOf(cells) : CellInputs(cells, CellInputs::Local);
        const VectorF odds = network ? network->logOdds(inputs) : novelty->logOdds(inputs);
        result.judgement = given     ? *given
                           : network ? judgeWithMap(*this, specimen, inputs, odds)
                                     : judgementOfPeak(odds.maxCoeff());
        result.map = BurnMap::fromOdds(odds, cells.across, cellSide, specimen.size(), region);
    } else if (given) {
        result.judgement = *given;
    } else {
        result.judgement = classifier->judge(
            method == Method::Paper ? asFeatures(specimen.eight()) : VectorF(specimen.summaries()->col(0)), good);
    }
    if (needsColour && !given && specimen.isGrey())
        result.judgement.doubt = Doubt::Grey;
    if (good && method == Method::Paper)
        result.map = tileMap(*this, specimen, *good, true);
    if (result.map)
        result.map->agreeWith(result.judgement, *good);
    return result;
}

BurnMap Model::map(Specimen &specimen, const Judgement &judgement) const
{
    if (good)
        return *inspect(specimen, judgement).map;
    if (method == Method::Paper)
        return tileMap(*this, specimen, judgement.label, false);
    return BurnMap::fromOdds(standingOut(specimen.cells()), specimen.cells().across, cellSide, specimen.size(), region);
}

} // namespace plumbline::burn
