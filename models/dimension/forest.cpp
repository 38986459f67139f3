#include "models/dimension/forest.h"

#include "models/dimension/simd/kernels.h"
#include "models/numeric/linalg.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

struct Growth {
    int depth;
    int trees;
    float rate;
};

constexpr Growth shallowGrowth{.depth = 2, .trees = 400, .rate = 0.08F};
constexpr Growth deepGrowth{.depth = 4, .trees = 250, .rate = 0.05F};
constexpr double shareOfShotsInTree = 0.6;
constexpr Index mostShotsInTree = 2000;
constexpr float leastShotsInLeaf = 4;
/// Errors count up to this many of their robust standard deviations.
constexpr float errorLimit = 5;

simd::Trees treesFrom(const Forest &forest, Index first)
{
    const Index leaves = Index(1) << forest.depth;
    return {forest.depth, std::ssize(forest.leaves) / leaves - first, forest.inputs.data() + first * (leaves - 1),
            forest.thresholds.data() + first * (leaves - 1), forest.leaves.data() + first * leaves};
}

class Grower {
public:
    Grower(const Examples &examples, const MatrixF &byShot, Growth growth, Random &random)
        : m_examples(examples), m_byShot(byShot), m_growth(growth), m_random(random), m_errors(examples.count()),
          m_thresholds(VectorF::Zero(byShot.rows())), m_sums(byShot.rows()), m_counts(byShot.rows())
    {
    }

    void addTree(std::span<int> sample, GrownForest &grown)
    {
        setErrors(sample, grown.values);
        const int splits = (1 << m_growth.depth) - 1;
        std::vector<std::span<int>> members{sample};
        for (int node = 0; node < splits; ++node) {
            const std::span<int> shots = members[node];
            const Split split = bestSplit(shots);
            grown.forest.inputs.push_back(split.input);
            grown.forest.thresholds.push_back(split.threshold);
            grown.gains[split.input] += split.gain;
            const std::size_t below = partition(shots, split);
            members.push_back(shots.first(below));
            members.push_back(shots.subspan(below));
        }
        for (const std::span<int> shots : std::span(members).subspan(splits))
            grown.forest.leaves.push_back(m_growth.rate * errorSum(shots) / float(shots.size() + 1));
    }

private:
    struct Split {
        int input = 0;
        float threshold = std::numeric_limits<float>::max();
        float gain = 0;
    };

    void setErrors(std::span<const int> sample, const VectorF &values)
    {
        std::vector<float> sizes(std::min<std::size_t>(sample.size(), 255));
        for (std::size_t i = 0; i < sizes.size(); ++i)
            sizes[i] = std::abs(float(m_examples.y[sample[i]]) - values[sample[i]]);
        const auto middle = sizes.begin() + std::ssize(sizes) / 2;
        std::nth_element(sizes.begin(), middle, sizes.end());
        // The floor lets a size that is mostly one value still learn its exceptions.
        const float limit = std::max(errorLimit * 1.4826F * *middle, 0.5F);
        for (const int shot : sample)
            m_errors[shot] = std::clamp(float(m_examples.y[shot]) - values[shot], -limit, limit);
    }

    float errorSum(std::span<const int> shots) const
    {
        float sum = 0;
        for (const int shot : shots)
            sum += m_errors[shot];
        return sum;
    }

    /// Tries one threshold for each input, drawn between the values of two of the shots.
    Split bestSplit(std::span<const int> shots)
    {
        const float count = float(shots.size());
        Split best;
        if (count < 2 * leastShotsInLeaf)
            return best;
        const Index width = m_examples.z.cols();
        for (Index j = 0; j < width; ++j) {
            const std::uint64_t bits = m_random();
            const float a = m_byShot(j, shots[(bits & 0xffff) * shots.size() >> 16]);
            const float b = m_byShot(j, shots[(bits >> 16 & 0xffff) * shots.size() >> 16]);
            m_thresholds[j] = a + (b - a) * float(bits >> 48) * 0x1p-16F;
        }
        simd::sumBelow(asBlock(m_byShot), shots, m_errors.data(), m_thresholds.data(), m_sums.data(), m_counts.data());
        const float total = errorSum(shots), unsplit = total * total / (count + 1);
        for (Index j = 0; j < width; ++j) {
            const float left = m_counts[j], right = count - left, rest = total - m_sums[j];
            const float gain = m_sums[j] * m_sums[j] / (left + 1) + rest * rest / (right + 1) - unsplit;
            if (gain > best.gain && left >= leastShotsInLeaf && right >= leastShotsInLeaf)
                best = {int(j), m_thresholds[j], gain};
        }
        return best;
    }

    /// Without jumps, which the processor could not foresee here.
    std::size_t partition(std::span<int> shots, const Split &split) const
    {
        const float *values = m_examples.z.col(split.input).data();
        std::size_t below = 0;
        for (int &shot : shots) {
            const bool isBelow = values[shot] <= split.threshold;
            std::swap(shot, shots[below]);
            below += isBelow;
        }
        return below;
    }

    const Examples &m_examples;
    const MatrixF &m_byShot;
    Growth m_growth;
    Random &m_random;
    VectorF m_errors, m_thresholds, m_sums, m_counts;
};

} // namespace

VectorF Forest::predict(const MatrixViewF &z) const
{
    VectorF values = VectorF::Constant(z.rows(), start);
    simd::addTrees(treesFrom(*this, 0), asBlock(z), values.data());
    return values;
}

MatrixF shotByShot(const MatrixF &z)
{
    MatrixF byShot = MatrixF::Zero((z.cols() + simd::splitGroup - 1) / simd::splitGroup * simd::splitGroup, z.rows());
    byShot.topRows(z.cols()) = z.transpose();
    return byShot;
}

GrownForest growForest(const Examples &examples, const MatrixF &byShot, std::vector<int> rows, TreeShape shape,
                       Random random, const Progress &progress)
{
    Growth growth = shape == TreeShape::Shallow ? shallowGrowth : deepGrowth;
    // More shots bear bolder steps.
    growth.rate *= std::clamp(std::sqrt(float(rows.size()) / 1000), 0.6F, 2.5F);
    GrownForest grown{.forest = {.depth = growth.depth}, .gains = Vector::Zero(examples.z.cols())};
    for (const int row : rows)
        grown.forest.start += float(examples.y[row] / double(rows.size()));
    grown.values = VectorF::Constant(examples.count(), grown.forest.start);

    const Index count = std::ssize(rows);
    const Index sampled = std::min(mostShotsInTree, Index(std::ceil(shareOfShotsInTree * double(count))));
    Grower grower(examples, byShot, growth, random);
    for (int tree = 0; tree < growth.trees && count > 0; ++tree) {
        progress.check();
        for (Index i = 0; i < sampled; ++i)
            std::swap(rows[i], rows[i + random.below(count - i)]);
        grower.addTree(std::span(rows).first(sampled), grown);
        simd::addTrees(treesFrom(grown.forest, tree), asBlock(examples.z), grown.values.data());
    }
    return grown;
}

} // namespace plumbline::dimension
