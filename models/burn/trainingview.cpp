#include "models/burn/trainingview.h"

#include "models/burn/classifier.h"
#include "models/burn/opencv.h"

namespace plumbline::burn {
namespace {

float quantileOf(VectorF values, double probability)
{
    const auto place = values.begin() + Index(probability * double(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

template <class Test>
std::vector<Index> cellsWhere(const VectorF &grid, Test holds)
{
    std::vector<Index> cells;
    for (Index cell = 0; cell < grid.size(); ++cell) {
        if (holds(grid[cell]))
            cells.push_back(cell);
    }
    return cells;
}

VectorF resized(VectorF grid, QSize from, QSize to)
{
    VectorF result(Index(to.width()) * to.height());
    const cv::Mat target(to.height(), to.width(), CV_32F, result.data());
    cv::resize(cv::Mat(from.height(), from.width(), CV_32F, grid.data()), target, target.size(), 0, 0, cv::INTER_AREA);
    return result;
}

} // namespace

TrainingView TrainingView::of(const Lesson &lesson, Index example, Index view)
{
    const QSize grid = gridOfView(lesson.grid(example), view);
    const VectorF &painted = lesson.examples[example].painted;
    return {.example = example,
            .across = grid.width(),
            .painted = painted.sum() > 0 ? resized(painted, lesson.grid(example), grid) : VectorF(),
            .odds = VectorF::Zero(Index(grid.width()) * grid.height())};
}

float TrainingView::height(const SoundLevels &levels) const
{
    const double hottestShare = std::min(0.02, 16 / double(odds.size()));
    return quantileOf(odds, 1 - hottestShare) - levels.usual;
}

float TrainingView::evenness(const SoundLevels &levels) const
{
    return (quantileOf(odds, 0.1) - levels.usual) / std::max(height(levels), 1.0F);
}

void TrainingView::markAll(bool isBurnt)
{
    burnt = cellsWhere(odds, [&](float) { return isBurnt; });
    sound = cellsWhere(odds, [&](float) { return !isBurnt; });
}

void TrainingView::markAsPainted()
{
    // Cells that a burn only grazes count as sound, or every outline would run outside its burn.
    const float enough = std::min(0.45F, painted.maxCoeff());
    burnt = cellsWhere(painted, [&](float share) { return share >= enough; });
    sound = cellsWhere(painted, [&](float share) { return share < 0.9F * enough; });
}

void TrainingView::markPeak(const SoundLevels &levels)
{
    constexpr float clearHeight = 8;
    const float peak = height(levels);
    if (peak < clearHeight) {
        // A low peak may be a warm background; a tiny burn is the place that stands out from it.
        burnt = {winnerOf(odds - 0.7F * backgroundOf(odds, across))};
        sound = {};
        return;
    }
    burnt = cellsWhere(odds, [&](float own) { return own >= levels.usual + 0.8F * peak; });
    sound = cellsWhere(odds, [&](float own) { return own < levels.usual + 0.62F * peak; });
}

void TrainingView::markDeceptive(const SoundLevels &levels)
{
    deceptive.clear();
    std::copy_if(sound.begin(), sound.end(), std::back_inserter(deceptive),
                 [&](Index cell) { return odds[cell] > levels.deceptive; });
    // A large photograph has thousands of mildly deceptive cells, which would drown the few that cause false rejects.
    const Index count = std::min<Index>(std::ssize(deceptive), 200);
    std::partial_sort(deceptive.begin(), deceptive.begin() + count, deceptive.end(),
                      [&](Index a, Index b) { return odds[a] > odds[b]; });
    deceptive.resize(count);
}

} // namespace plumbline::burn
