#include "models/burn/simd/tallies.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace plumbline::simd {
namespace {

using Index = std::ptrdiff_t;

std::vector<std::uint8_t> levelsOf(Pixels pixels)
{
    std::vector<std::uint8_t> levels(std::size_t(pixels.width) * std::size_t(pixels.height));
    for (Index y = 0; y < pixels.height; ++y) {
        const std::uint32_t *from = pixels.data + y * pixels.stride;
        std::uint8_t *__restrict to = levels.data() + y * pixels.width;
        for (int x = 0; x < pixels.width; ++x) {
            const std::uint32_t p = from[x];
            to[x] =
                std::uint8_t((((p >> 16) & 255) * 19595 + ((p >> 8) & 255) * 38470 + (p & 255) * 7471 + 32768) >> 20);
        }
    }
    return levels;
}

enum Direction { Right, BelowRight, Below, BelowLeft };

constexpr std::size_t lowerHalves = std::size_t(greyLevels) * greyLevels;

/// `squares` counts the squares of four pixels that have these two upper levels, by their two lower ones.
void addSquares(int left, int right, const std::uint32_t *squares, PairCounts &counts)
{
    std::array<std::uint32_t, greyLevels> byLowerRight{};
    for (int lowerLeft = 0; lowerLeft < greyLevels; ++lowerLeft, squares += greyLevels) {
        std::uint32_t sum = 0;
#pragma omp simd reduction(+ : sum)
        for (int lowerRight = 0; lowerRight < greyLevels; ++lowerRight) {
            sum += squares[lowerRight];
            byLowerRight[lowerRight] += squares[lowerRight];
        }
        counts[Right][left][right] += sum;
        counts[Below][left][lowerLeft] += sum;
        counts[BelowLeft][right][lowerLeft] += sum;
    }
    for (int lowerRight = 0; lowerRight < greyLevels; ++lowerRight)
        counts[BelowRight][left][lowerRight] += byLowerRight[lowerRight];
}

} // namespace

PowerSums sumPowers(Pixels pixels)
{
    // 256 cubes of a byte still fit 32 bits.
    constexpr int stretch = 256;
    std::array<std::array<std::uint64_t, 3>, 3> totals{};
    const bool unbroken = pixels.stride == pixels.width;
    const Index length = unbroken ? Index(pixels.width) * pixels.height : pixels.width;
    for (Index y = 0; y < (unbroken ? 1 : pixels.height); ++y) {
        for (Index start = 0; start < length; start += stretch) {
            const std::uint32_t *from = pixels.data + y * pixels.stride + start;
            const Index count = std::min<Index>(stretch, length - start);
            for (int colour = 0; colour < 3; ++colour) {
                std::uint32_t sum = 0, squares = 0, cubes = 0;
                for (Index x = 0; x < count; ++x) {
                    const std::uint32_t value = (from[x] >> (8 * colour)) & 255;
                    sum += value;
                    squares += value * value;
                    cubes += value * value * value;
                }
                totals[colour][0] += sum;
                totals[colour][1] += squares;
                totals[colour][2] += cubes;
            }
        }
    }
    PowerSums sums{};
    for (int colour = 0; colour < 3; ++colour)
        std::copy(totals[colour].begin(), totals[colour].end(), sums[colour].begin());
    return sums;
}

PairCounts countPairs(Pixels pixels)
{
    const std::vector<std::uint8_t> levels = levelsOf(pixels);
    std::uint8_t lowest = greyLevels;
    std::uint8_t highest = 0;
    for (const std::uint8_t level : levels) {
        lowest = std::min(lowest, level);
        highest = std::max(highest, level);
    }
    const int used = highest - lowest + 1;

    // Increments cannot be vectorised. Counting squares of four pixels serves all four directions with one.
    std::vector<std::uint32_t> squares(lowerHalves * used * used);
    const Index width = pixels.width;
    std::vector<std::uint16_t> bins(width);
    PairCounts counts{};
    const std::uint8_t *row = levels.data();
    for (int y = 1; y < pixels.height; ++y, row += width) {
        const std::uint8_t *below = row + width;
#pragma omp simd
        for (Index x = 0; x < width - 1; ++x) {
            const int upper = (row[x] - lowest) * used + row[x + 1] - lowest;
            bins[x] = std::uint16_t((upper * greyLevels + below[x]) * greyLevels + below[x + 1]);
        }
#pragma GCC unroll 4
        for (Index x = 0; x < width - 1; ++x)
            ++squares[bins[x]];
        ++counts[Below][row[width - 1]][below[width - 1]];
    }
    for (Index x = 0; x < width - 1; ++x)
        ++counts[Right][row[x]][row[x + 1]];
    for (int upper = 0; upper < used * used; ++upper)
        addSquares(lowest + upper / used, lowest + upper % used, &squares[upper * lowerHalves], counts);
    return counts;
}

float covariance(const float *a, float meanA, const float *b, float meanB, Index count)
{
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (Index i = 0; i < count; ++i)
        sum += (a[i] - meanA) * (b[i] - meanB);
    return sum / float(count);
}

Spread spreadOf(const float *grid, int width, int height)
{
    const Index count = Index(width) * height;
    float sum = 0;
    float least = grid[0];
    float greatest = grid[0];
#pragma omp simd reduction(+ : sum) reduction(min : least) reduction(max : greatest)
    for (Index i = 0; i < count; ++i) {
        sum += grid[i] - grid[0];
        least = grid[i] < least ? grid[i] : least;
        greatest = grid[i] > greatest ? grid[i] : greatest;
    }
    const float mean = grid[0] + sum / float(count);
    float squares = 0;
    float cubes = 0;
#pragma omp simd reduction(+ : squares, cubes)
    for (Index i = 0; i < count; ++i) {
        const float step = grid[i] - mean;
        squares += step * step;
        cubes += step * step * step;
    }
    float across = covariance(grid, mean, grid + 1, mean, count - 1) * float(count - 1);
    for (Index rowStart = width; rowStart < count; rowStart += width)
        across -= (grid[rowStart - 1] - mean) * (grid[rowStart] - mean);
    return {.mean = mean,
            .deviation = std::sqrt(squares / float(count)),
            .thirdMoment = cubes / float(count),
            .least = least,
            .greatest = greatest,
            .across = across / float(count - height),
            .down = covariance(grid, mean, grid + width, mean, count - width)};
}

void findMedians(const float *samples, Index count, float *medians)
{
    // Comparing all with all is several times quicker than a selection, whose jumps cannot be foreseen.
    constexpr int padded = medianSample + 1;
    for (Index run = 0; run < count; ++run, samples += medianSample) {
        std::array<float, padded> values;
        std::copy_n(samples, medianSample, values.begin());
        values.back() = values.front();
        std::array<int, padded> lower{};
        for (int other = 0; other < medianSample; ++other) {
            for (int i = 0; i < padded; ++i)
                lower[i] += samples[other] < values[i];
        }
        float median = -HUGE_VALF;
#pragma omp simd reduction(max : median)
        for (int i = 0; i < padded; ++i)
            median = lower[i] <= medianSample / 2 && values[i] > median ? values[i] : median;
        medians[run] = median;
    }
}

void addNoise(std::span<std::uint32_t> pixels, float deviation, std::uint32_t seed)
{
    // The sum of four uniform bytes has mean 510 and deviation 147.8.
    const auto scale = int(deviation / 147.8F * 65536);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        std::uint32_t bits = (std::uint32_t(i) + seed) * 0x9E3779B1U;
        bits = (bits ^ (bits >> 15)) * 0x85EBCA6BU;
        bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U;
        bits ^= bits >> 16;
        const auto sum = int((bits & 255) + ((bits >> 8) & 255) + ((bits >> 16) & 255) + (bits >> 24));
        const int noise = ((sum - 510) * scale + 32768) >> 16;
        const std::uint32_t pixel = pixels[i];
        const auto noisy = [&](int shift) {
            return std::uint32_t(std::min(std::max(int((pixel >> shift) & 255) + noise, 0), 255)) << shift;
        };
        pixels[i] = 0xFF000000 | noisy(16) | noisy(8) | noisy(0);
    }
}

} // namespace plumbline::simd
