#pragma once

#include "models/numeric/simd/dense.h"

#include <span>

// Each row's result depends on that row alone, so a shot gives the same number singly as in a batch.

namespace plumbline::simd {

inline constexpr int inputsPerNode = 3;
/// sumBelow reads rows in groups of this many values.
inline constexpr int splitGroup = 32;

/// Column k of `nodes` becomes tanh of a weighted sum: node k has three `inputs`, and three `weights` and then a bias.
PLUMBLINE_SIMD void activateNodes(const int *inputs, const float *weights, Block<const float> z, Block<float> nodes);

/// Adds columns * weights to `sums`.
PLUMBLINE_SIMD void addWeighted(Block<const float> columns, const float *weights, float *sums);

/// Full binary trees of depth 2 or 4, one after another, each in breadth-first order. A row goes right above a
/// threshold.
struct Trees {
    int depth;
    std::ptrdiff_t count;
    const int *inputs;
    const float *thresholds;
    const float *leaves;
};
PLUMBLINE_SIMD void addTrees(Trees trees, Block<const float> z, float *sums);

/// For each input, the sum of the errors, and the number, of the given shots that lie at or below its threshold.
/// `shots` has a column for each shot, and a whole number of groups of inputs.
PLUMBLINE_SIMD void sumBelow(Block<const float> shots, std::span<const int> chosen, const float *errors,
                             const float *thresholds, float *sums, float *counts);

} // namespace plumbline::simd
