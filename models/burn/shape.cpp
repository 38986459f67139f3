#include "models/burn/shape.h"

#include "models/burn/cells.h"
#include "models/burn/classifier.h"
#include "models/burn/opencv.h"
#include "models/burn/simd/tallies.h"

namespace plumbline::burn {
namespace {

/// The length, width and share of the hot cells of the patch around the peak.
std::array<float, 3> hottestPatch(const cv::Mat &grid)
{
    double peak = 0;
    cv::Point place;
    cv::minMaxLoc(grid, nullptr, &peak, nullptr, &place);
    cv::Mat hot = grid >= peak - std::max(2.0, 0.6 * peak);
    const int hotCells = cv::countNonZero(hot);
    cv::floodFill(hot, place, 1, nullptr, 0, 0, 8);
    const cv::Moments moments = cv::moments(hot == 1, true);
    const double middle = (moments.mu20 + moments.mu02) / (2 * moments.m00);
    const double reach = std::hypot((moments.mu20 - moments.mu02) / 2, moments.mu11) / moments.m00;
    const auto logExtent = [](double variance) { return float(std::log(std::max(variance, 0.0) + 0.25) / 2); };
    return {logExtent(middle + reach), logExtent(middle - reach), float(moments.m00 / hotCells)};
}

} // namespace

VectorF shapeOf(const VectorF &logOdds, int across)
{
    const Index count = logOdds.size();
    const int down = int(count / across);
    const auto [length, width, share] = hottestPatch({down, across, CV_32F, const_cast<float *>(logOdds.data())});
    const simd::Spread spread = simd::spreadOf(logOdds.data(), across, down);
    const float streakiness = std::abs(spread.across - spread.down) / (spread.deviation * spread.deviation + 0.1F);
    const float burnt = (1 + (-logOdds.array()).exp()).inverse().sum();

    // A tiny defect stays cool, but stands out from its neighbours.
    const VectorF prominence = logOdds - backgroundOf(logOdds, across);

    // Each selection leaves the higher values before it, so the next one has fewer to search.
    const std::array<Index, 5> ranks{std::min<Index>(3, count - 1), std::min<Index>(12, count - 1), count / 10,
                                     count / 2, count * 9 / 10};
    std::array<Index, 5> falling = ranks;
    std::sort(falling.rbegin(), falling.rend());
    VectorF ranked = logOdds;
    auto end = ranked.end();
    for (const Index rank : falling)
        std::nth_element(ranked.begin(), ranked.begin() + rank, std::exchange(end, ranked.begin() + rank),
                         std::greater());
    VectorF shape(shapeValues);
    shape << spread.greatest, ranked(ranks), spread.deviation, streakiness, burnt / float(count),
        std::log(burnt + 0.1F), length, width, share, logistic(spread.greatest), prominence.maxCoeff(),
        prominence[winnerOf(logOdds)], (prominence + 0.3F * logOdds).maxCoeff();
    return shape;
}

} // namespace plumbline::burn
