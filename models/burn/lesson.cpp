#include "models/burn/lesson.h"

#include "models/burn/opencv.h"

#include <numeric>

namespace plumbline::burn {

std::vector<int> Lesson::labels() const
{
    std::vector<int> all;
    for (const Example &example : examples)
        all.push_back(example.label());
    return all;
}

std::vector<int> Lesson::parts() const
{
    std::vector<Provenance> provenances;
    for (const Example &example : examples)
        provenances.push_back(example.provenance);
    return partNumbers(provenances);
}

QSize Lesson::grid(Index example) const
{
    return gridSize(region.frame(examples[example].size).size());
}

Index Lesson::cellCount(Index example) const
{
    return Index(grid(example).width()) * grid(example).height();
}

std::vector<Index> Lesson::affordable(Index most) const
{
    constexpr Index cellBudget = 1'500'000;
    const Index fewest = Index(12) * classCount;
    std::vector<Index> order(examples.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed).shuffle(order);
    std::stable_partition(order.begin(), order.end(), [&](Index i) { return examples[i].painted.size() > 0; });
    std::vector<Index> turns(examples.size());
    std::vector<Index> taken(classCount);
    for (const Index i : order)
        turns[i] = taken[examples[i].label()]++;
    std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return turns[a] < turns[b]; });

    Index count = 0;
    for (Index cells = 0; count < std::ssize(order) && (count < fewest || (count < most && cells < cellBudget));)
        cells += cellCount(order[count++]);
    order.resize(count);
    std::sort(order.begin(), order.end());
    return order;
}

Lesson Lesson::goodOnes(Index most) const
{
    std::vector<Index> chosen = affordable(most * classCount);
    std::erase_if(chosen, [this](Index i) { return examples[i].label() != good; });
    chosen.resize(std::min(std::ssize(chosen), most));
    Lesson lesson{.classCount = 1, .good = 0, .region = region, .seed = seed};
    for (const Index i : chosen)
        lesson.examples.emplace_back(examples[i]).provenance.label = 0;
    lesson.views = [this, chosen](Index i) { return views(chosen[i]); };
    return lesson;
}

VectorF paintedShares(const QImage &mask, QSize photo, const Region &region)
{
    const QImage grey = mask.convertToFormat(QImage::Format_Grayscale8);
    cv::Mat painted = asMat(grey) > 0;
    if (mask.size() != photo)
        cv::resize(painted, painted, {photo.width(), photo.height()}, 0, 0, cv::INTER_LINEAR);
    const QRect frame = region.frame(photo);
    const QSize grid = gridSize(frame.size());
    const QSize overhang = grid * cellSide - frame.size();
    cv::Mat cells;
    cv::copyMakeBorder(painted({frame.x(), frame.y(), frame.width(), frame.height()}), cells, 0, overhang.height(), 0,
                       overhang.width(), cv::BORDER_REFLECT_101 | cv::BORDER_ISOLATED);
    cv::resize(cells, cells, {grid.width(), grid.height()}, 0, 0, cv::INTER_AREA);
    return Eigen::Map<Eigen::VectorX<uchar>>(cells.data, Index(cells.total())).cast<float>() / 255;
}

} // namespace plumbline::burn
