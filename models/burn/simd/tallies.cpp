#include "models/burn/simd/tallies.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace plumbline::simd {
namespace {

using Index = std::ptrdiff_t;

// One more level stands for "outside the image".
constexpr int levels = greyLevels + 1;
constexpr int triples = greyLevels * levels * levels;

/// The grey levels of a row, between two values that mean "outside".
void levelsOfRow(Pixels pixels, int y, std::uint16_t *__restrict to)
{
    if (y == pixels.height) {
        std::fill_n(to, pixels.width, greyLevels);
        return;
    }
    const std::uint32_t *from = pixels.data + y * pixels.stride;
    for (int x = 0; x < pixels.width; ++x) {
        const std::uint32_t p = from[x];
        to[x] = std::uint16_t((((p >> 16) & 255) * 19595 + ((p >> 8) & 255) * 38470 + (p & 255) * 7471 + 32768) >> 20);
    }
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
    // Counting a pixel with two neighbours at once halves the increments, which cannot be vectorised.
    std::vector<std::uint32_t> tallies(2 * triples);
    const Index width = pixels.width;
    std::vector<std::uint16_t> rows(std::size_t(2 * (width + 2)), greyLevels);
    std::vector<std::uint16_t> bins(std::size_t(2 * width));
    std::uint16_t *row = rows.data() + 1;
    std::uint16_t *below = row + width + 2;
    levelsOfRow(pixels, 0, row);
    for (int y = 0; y < pixels.height; ++y) {
        levelsOfRow(pixels, y + 1, below);
#pragma omp simd
        for (Index x = 0; x < width; ++x) {
            bins[x] = std::uint16_t((row[x] * levels + row[x + 1]) * levels + below[x + 1]);
            bins[width + x] = std::uint16_t((row[x] * levels + below[x]) * levels + below[x - 1] + triples);
        }
        for (Index x = 0; x < width; ++x) {
            ++tallies[bins[x]];
            ++tallies[bins[width + x]];
        }
        std::swap(row, below);
    }

    PairCounts counts{};
    for (int half = 0; half < 2; ++half) {
        for (int own = 0; own < greyLevels; ++own) {
            for (int first = 0; first < levels; ++first) {
                const std::uint32_t *bySecond = tallies.data() + half * triples + (own * levels + first) * levels;
                std::uint32_t total = bySecond[greyLevels];
                for (int second = 0; second < greyLevels; ++second) {
                    counts[2 * half + 1][own][second] += bySecond[second];
                    total += bySecond[second];
                }
                if (first < greyLevels)
                    counts[2 * half][own][first] = total;
            }
        }
    }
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
