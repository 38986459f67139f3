#include "models/dimension/simd/kernels.h"

#include "models/numeric/simd/elementwise.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>

namespace plumbline::simd {
namespace {

template <int depth>
struct Tree {
    static constexpr int splits = (1 << depth) - 1;
    std::array<const float *, splits> columns;
    std::array<float, splits> thresholds;
    std::array<float, splits + 1> leaves;

    /// Takes both branches and then chooses, which needs no jump and so serves many rows at once.
    template <int node>
    [[gnu::always_inline]] float valueAt(std::ptrdiff_t row) const
    {
        if constexpr (node >= splits) {
            return leaves[node - splits];
        } else {
            const float left = valueAt<2 * node + 1>(row);
            const float right = valueAt<2 * node + 2>(row);
            const float above = float(columns[node][row] > thresholds[node]);
            return left + above * (right - left);
        }
    }
};

template <int depth>
void addTreesOfDepth(Trees trees, Block<const float> z, float *__restrict sums)
{
    constexpr int splits = Tree<depth>::splits;
    for (std::ptrdiff_t t = 0; t < trees.count; ++t) {
        Tree<depth> tree;
        for (int split = 0; split < splits; ++split)
            tree.columns[split] = z.data + trees.inputs[t * splits + split] * z.stride;
        std::copy_n(trees.thresholds + t * splits, splits, tree.thresholds.begin());
        std::copy_n(trees.leaves + t * (splits + 1), splits + 1, tree.leaves.begin());
#pragma omp simd
        for (std::ptrdiff_t row = 0; row < z.rows; ++row)
            sums[row] += tree.template valueAt<0>(row);
    }
}

} // namespace

void activateNodes(const int *inputs, const float *weights, Block<const float> z, Block<float> nodes)
{
    for (std::ptrdiff_t node = 0; node < nodes.columns; ++node, inputs += inputsPerNode, weights += inputsPerNode + 1) {
        const float *a = z.data + inputs[0] * z.stride;
        const float *b = z.data + inputs[1] * z.stride;
        const float *c = z.data + inputs[2] * z.stride;
        const float wa = weights[0], wb = weights[1], wc = weights[2], bias = weights[3];
        float *out = nodes.data + node * nodes.stride;
#pragma omp simd
        for (std::ptrdiff_t row = 0; row < z.rows; ++row)
            out[row] = bias + wa * a[row] + wb * b[row] + wc * c[row];
        applyTanh(std::span(out, std::size_t(z.rows)));
    }
}

void addWeighted(Block<const float> columns, const float *weights, float *sums)
{
    for (std::ptrdiff_t j = 0; j < columns.columns; ++j) {
        const float *column = columns.data + j * columns.stride;
        const float weight = weights[j];
        if (weight == 0)
            continue;
#pragma omp simd
        for (std::ptrdiff_t row = 0; row < columns.rows; ++row)
            sums[row] += weight * column[row];
    }
}

void addTrees(Trees trees, Block<const float> z, float *sums)
{
    if (trees.depth == 2)
        addTreesOfDepth<2>(trees, z, sums);
    else
        addTreesOfDepth<4>(trees, z, sums);
}

void sumBelow(Block<const float> shots, std::span<const int> chosen, const float *errors, const float *thresholds,
              float *sums, float *counts)
{
    for (std::ptrdiff_t first = 0; first < shots.rows; first += splitGroup) {
        // GCC would turn a comparison into a jump here, so a steep ramp stands in for it.
        using Group = Eigen::Array<float, splitGroup, 1>;
        const Group limit = Group::Map(thresholds + first);
        Group sum = Group::Zero(), count = Group::Zero();
        for (const int shot : chosen) {
            const Group above = ((Group::Map(shots.data + shot * shots.stride + first) - limit) * 1e30F).max(0).min(1);
            sum += (1 - above) * errors[shot];
            count += 1 - above;
        }
        Group::Map(sums + first) = sum;
        Group::Map(counts + first) = count;
    }
}

} // namespace plumbline::simd
