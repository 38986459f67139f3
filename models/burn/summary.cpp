#include "models/burn/summary.h"

#include "models/burn/simd/planes.h"
#include "models/burn/simd/tallies.h"

#include <numeric>

namespace plumbline::burn {
namespace {

constexpr float flat = 5e-3F;

class Summariser {
public:
    explicit Summariser(const Cells &cells) : m_cells(cells) { m_summary.reserve(summaryValues); }

    void addSpreads(Index from, Index to)
    {
        for (Index value = from; value < to; ++value) {
            const simd::Spread s = m_spreads[value] = simd::spreadOf(grid(value), m_cells.across, m_cells.down);
            const float unit = s.deviation + flat;
            const float skew = std::asinh(s.thirdMoment / (unit * unit * unit));
            const float streakiness = std::abs(s.across - s.down) / (unit * unit);
            m_summary.insert(m_summary.end(), {s.mean, std::log(s.deviation + 4 * flat), s.least - s.mean,
                                               s.greatest - s.mean, skew, streakiness});
        }
    }

    /// Which texture values go together: edge with corner, pit with peak, ridge with valley, and so on.
    void addCorrelations()
    {
        constexpr std::array<std::pair<Index, Index>, 6> partners{{{8, 9}, {4, 7}, {5, 6}, {4, 8}, {7, 8}, {0, 1}}};
        for (Index first = value::texture; first < value::lightness; first += simd::textureValues) {
            for (const auto &[i, j] : partners) {
                const simd::Spread &a = m_spreads[first + i];
                const simd::Spread &b = m_spreads[first + j];
                const float shared =
                    simd::covariance(grid(first + i), a.mean, grid(first + j), b.mean, m_cells.count());
                m_summary.push_back(shared / ((a.deviation + flat) * (b.deviation + flat)));
            }
        }
    }

    /// How the cells that score highest, one in `oneIn`, differ from the rest.
    void addLookOfHighest(const VectorF &scores, Index oneIn)
    {
        std::vector<Index> cells(scores.size());
        std::iota(cells.begin(), cells.end(), 0);
        const Index count = scores.size() / oneIn + 1;
        std::partial_sort(cells.begin(), cells.begin() + count, cells.end(),
                          [&](Index a, Index b) { return scores[a] > scores[b]; });
        cells.resize(count);
        for (Index value = 0; value < cellValues; ++value) {
            float sum = 0;
            for (const Index cell : cells)
                sum += grid(value)[cell];
            m_summary.push_back(sum / float(count) - m_spreads[value].mean);
        }
    }

    VectorF summary() const { return Eigen::Map<const VectorF>(m_summary.data(), std::ssize(m_summary)); }

private:
    const float *grid(Index value) const { return m_cells.values.col(value).data(); }

    const Cells &m_cells;
    std::array<simd::Spread, cellValues> m_spreads{};
    std::vector<float> m_summary;
};

} // namespace

VectorF summaryOf(const Cells &cells)
{
    Summariser summariser(cells);
    summariser.addSpreads(0, mapValues);
    summariser.addCorrelations();
    summariser.addSpreads(mapValues, cellValues);

    // A small defect is lost in the moments. It lies at the sharpest edges, or where something cuts across the grain.
    constexpr Index steepest = value::texture + 8;
    const VectorF edges = cells.values.col(steepest) + cells.values.col(steepest + simd::textureValues);
    const VectorF cuts = cells.values.col(value::grainSlopes) + cells.values.col(value::grainSlopes + 2);
    summariser.addLookOfHighest(edges, 32);
    summariser.addLookOfHighest(cuts - backgroundOf(cuts, cells.across), 200);
    return summariser.summary();
}

} // namespace plumbline::burn
