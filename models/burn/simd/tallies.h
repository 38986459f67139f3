#pragma once

#include "models/numeric/simd/export.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace plumbline::simd {

/// 0xAARRGGBB values in rows that lie `stride` apart.
struct Pixels {
    const std::uint32_t *data;
    int width;
    int height;
    std::ptrdiff_t stride;
};

/// For each of blue, green and red, the sums of the values, their squares and their cubes.
using PowerSums = std::array<std::array<double, 3>, 3>;
PLUMBLINE_SIMD PowerSums sumPowers(Pixels pixels);

/// How often each of 16 grey levels has each level to its right, below right, below and below left.
constexpr int greyLevels = 16;
using PairCounts = std::array<std::array<std::array<std::uint32_t, greyLevels>, greyLevels>, 4>;
PLUMBLINE_SIMD PairCounts countPairs(Pixels pixels);

struct Spread {
    float mean;
    float deviation;
    float thirdMoment;
    float least;
    float greatest;
    /// The covariance of neighbours in a row, and in a column.
    float across;
    float down;
};
PLUMBLINE_SIMD Spread spreadOf(const float *grid, int width, int height);
PLUMBLINE_SIMD float covariance(const float *a, float meanA, const float *b, float meanB, std::ptrdiff_t count);

/// The middle one of each of `count` runs of `medianSample` values.
constexpr int medianSample = 63;
PLUMBLINE_SIMD void findMedians(const float *samples, std::ptrdiff_t count, float *medians);

/// Adds the same bell-shaped noise to the three colours of each pixel.
PLUMBLINE_SIMD void addNoise(std::span<std::uint32_t> pixels, float deviation, std::uint32_t seed);

} // namespace plumbline::simd
