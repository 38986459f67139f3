#include "models/control/resampling.h"

#include <numbers>

namespace plumbline::control {
namespace {

constexpr Index groupCount = 100;

/// The means of `count` stretches, less the mean of all.
Samples stretchMeans(const SamplesView &scores, Index count)
{
    Samples means(count, scores.cols());
    for (Index stretch = 0; stretch < count; ++stretch) {
        const Index first = scores.rows() * stretch / count;
        means.row(stretch) = scores.middleRows(first, scores.rows() * (stretch + 1) / count - first).colwise().mean();
    }
    return means.rowwise() - means.colwise().mean();
}

Vector variancesOf(const SamplesView &scores)
{
    // Within the next line, Eigen would work out all the means again for each column.
    const Eigen::RowVectorXd means = scores.colwise().mean();
    return (scores.rowwise() - means).colwise().squaredNorm().transpose() / double(scores.rows() - 1);
}

/// How many times more those means vary than they would for independent scores.
double varianceRatio(const SamplesView &scores, const Samples &means)
{
    return variancesOf(means).sum() * double(scores.rows()) / double(means.rows()) / variancesOf(scores).sum();
}

bool exceedsChance(const SamplesView &scores)
{
    const Index count = scores.rows() / 10;
    if (count < 4 || scores.cols() == 0)
        return false;
    const Vector variances = variancesOf(scores);
    const double degrees = double(count - 1) * variances.sum() * variances.sum() / variances.squaredNorm();
    return varianceRatio(scores, stretchMeans(scores, count)) > 1 + 3 * std::sqrt(2 / degrees);
}

/// The levels at which a later period may sit: those of five stretches, less their noise, and times √2 because both
/// the baseline and that period are off.
Samples laterLevels(const Samples &scores)
{
    const auto levels = [](const SamplesView &part) -> Samples {
        const Samples means = stretchMeans(part, 5);
        return means * std::numbers::sqrt2 * std::sqrt(std::max(0.0, 1 - 1 / varianceRatio(part, means)));
    };
    Samples all(5, scores.cols());
    // Only a rise in the first score, the spread, alarms, and the baseline's falls could as well have been rises.
    all << levels(scores.leftCols(1)).cwiseAbs(), levels(scores.rightCols(scores.cols() - 1));
    return all;
}

class Resample {
public:
    Resample(const Samples &scores, Index blockLength, Vector level, Random random)
        : m_scores(scores), m_blockLength(blockLength), m_level(std::move(level)), m_random(random),
          m_pieces(std::clamp<Index>(scores.rows() / blockLength, 1, 250))
    {
        for (Index &piece : m_pieces)
            piece = m_random.below(std::ssize(m_pieces));
    }

    const double *operator()()
    {
        if (m_left-- == 0) {
            const auto pieces = double(m_pieces.size());
            const double place = double(m_pieces[m_random.below(std::ssize(m_pieces))]) + m_random.uniform();
            m_next = Index(place / pieces * double(m_scores.rows()));
            m_left = m_blockLength - 1;
        }
        m_next = m_next < m_scores.rows() ? m_next : 0;
        const double *scores = m_scores.row(m_next++).data();
        if (m_level.size() == 0)
            return scores;
        m_moved = m_level + Vector::Map(scores, m_level.size());
        return m_moved.data();
    }

private:
    const Samples &m_scores;
    Index m_blockLength;
    Vector m_level;
    Random m_random;
    std::vector<Index> m_pieces;
    Vector m_moved;
    Index m_next = 0;
    Index m_left = 0;
};

} // namespace

bool areSeriallyDependent(const Samples &scores)
{
    return exceedsChance(scores.leftCols(1)) || exceedsChance(scores.rightCols(scores.cols() - 1));
}

Simulation resampled(const Samples &scores, bool unsettled, double arl0, Seed seed)
{
    const bool inBlocks = unsettled || areSeriallyDependent(scores);
    const Index blockLength = inBlocks ? std::clamp<Index>(scores.rows() / 8, 1, 25) : 1;
    const Samples levels = unsettled ? laterLevels(scores) : Samples(1, 0);
    const auto stream = [&scores, blockLength, levels, seed](Index group) -> ScoreStream {
        return Resample(scores, blockLength, levels.row(group % levels.rows()), Random(seed, group));
    };
    // The median suits a rate that is merely uncertain. An unsettled process will visit all its levels in time.
    return {stream, groupCount, std::clamp(Index(20'000 / arl0), Index(10), Index(60)), arl0, !unsettled, 5000};
}

} // namespace plumbline::control
