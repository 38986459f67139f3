#include "models/burn/simd/planes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <vector>

namespace plumbline::simd {
namespace {

using Index = std::ptrdiff_t;
constexpr int lanes = Plane::lanes;

// Added to every 8-bit value, so that noise in the shadows does not pass for texture.
constexpr float darkLevel = 8;
constexpr float textureFloor = 1e-3F;

/// Within 2e-5 of log(x) for positive x. Unlike std::log, it vectorises.
inline float quickLog(float x)
{
    const auto bits = std::bit_cast<std::int32_t>(x);
    const std::int32_t exponent = (bits - 0x3F3504F3) >> 23;
    const auto mantissa = std::bit_cast<float>(bits - exponent * (1 << 23));
    const float s = (mantissa - 1) / (mantissa + 1);
    return float(exponent) * 0.69314718F + s * (2 + s * s * (0.66666667F + s * s * 0.4F));
}

template <int Side>
void poolBy(const float *__restrict columns, Index count, float *__restrict cells)
{
    for (Index cell = 0; cell < count; ++cell) {
        float sum = 0;
        for (Index x = 0; x < Side; ++x)
            sum += columns[cell * Side + x];
        cells[cell] = sum * (1.0F / (Side * Side));
    }
}

/// Means of cells, from sums down each of their columns.
void pool(const float *columns, int side, Index count, float *cells)
{
    const auto by = side == 8 ? poolBy<8> : side == 4 ? poolBy<4> : side == 2 ? poolBy<2> : poolBy<1>;
    by(columns, count, cells);
}

template <int Grids>
using Sums = std::array<std::array<float, lanes>, Grids>;

/// Averages over each cell the `Grids` values that add(offset, lane, sums) adds for one place in the plane.
template <int Grids, class Add>
void averageCells(Plane plane, int side, float *cells, Add add)
{
    const Index across = plane.width / side;
    const Index down = plane.height / side;
    const Index width = plane.paddedWidth();
    std::vector<float> columns(std::size_t(Grids * width));
    for (Index cellRow = 0; cellRow < down; ++cellRow) {
        for (Index x = 0; x < width; x += lanes) {
            Sums<Grids> sums{};
            for (Index y = cellRow * side; y < (cellRow + 1) * side; ++y) {
#pragma omp simd
                for (int lane = 0; lane < lanes; ++lane)
                    add(y * plane.stride + x + lane, lane, sums);
            }
            for (int grid = 0; grid < Grids; ++grid)
                std::copy_n(sums[grid].data(), lanes, columns.data() + grid * width + x);
        }
        for (int grid = 0; grid < Grids; ++grid)
            pool(columns.data() + grid * width, side, across, cells + (grid * down + cellRow) * across);
    }
}

/// Repeats the outermost values into the border.
void fillBorder(Plane plane)
{
    for (int y = 0; y < plane.height; ++y) {
        float *row = plane.row(y);
        row[-1] = row[0];
        std::fill(row + plane.width, row + plane.paddedWidth() + 1, row[plane.width - 1]);
    }
    std::copy_n(plane.row(0) - 1, plane.paddedWidth() + 2, plane.row(-1) - 1);
    std::copy_n(plane.row(plane.height - 1) - 1, plane.paddedWidth() + 2, plane.row(plane.height) - 1);
}

} // namespace

void logGrey(const std::uint32_t *pixels, Index stride, Plane grey)
{
    for (int y = 0; y < grey.height; ++y) {
        const std::uint32_t *from = pixels + y * stride;
        float *to = grey.row(y);
        for (int x = 0; x < grey.width; ++x) {
            const auto sum = int(((from[x] >> 16) & 255) * 77 + ((from[x] >> 8) & 255) * 150 + (from[x] & 255) * 29);
            to[x] = quickLog(float(sum) * (1.0F / 256) + darkLevel);
        }
    }
    fillBorder(grey);
}

void logColour(const std::uint32_t *pixels, Index stride, Plane redOverGreen, Plane blueOverGreen)
{
    for (Index y = 0; y < redOverGreen.height; ++y) {
        const std::uint32_t *upper = pixels + 2 * y * stride;
        const std::uint32_t *lower = upper + stride;
        float *__restrict red = redOverGreen.row(int(y));
        float *__restrict blue = blueOverGreen.row(int(y));
        for (Index x = 0; x < redOverGreen.width; ++x) {
            const auto sum = [&](std::uint32_t mask) {
                return (upper[2 * x] & mask) + (upper[2 * x + 1] & mask) + (lower[2 * x] & mask) +
                       (lower[2 * x + 1] & mask);
            };
            const std::uint32_t redAndBlue = sum(0xFF00FF);
            const float green = float(int(sum(0xFF00) >> 8)) + 4 * darkLevel;
            red[x] = quickLog((float(int(redAndBlue >> 16)) + 4 * darkLevel) / green);
            blue[x] = quickLog((float(int(redAndBlue & 0xFFFF)) + 4 * darkLevel) / green);
        }
    }
    fillBorder(redOverGreen);
    fillBorder(blueOverGreen);
}

void halve(Plane from, Plane to)
{
    std::vector<float> columns(std::size_t(2 * to.paddedWidth() + 2));
    float *__restrict sum = columns.data();
    for (int y = 0; y < to.height; ++y) {
        const float *top = from.row(2 * y - 1) - 1;
        for (int x = 0; x < from.width + 2; ++x)
            sum[x] = top[x] + top[x + 3 * from.stride] + 3 * (top[x + from.stride] + top[x + 2 * from.stride]);
        float *__restrict row = to.row(y);
        for (Index x = 0; x < to.paddedWidth(); ++x)
            row[x] = (sum[2 * x] + sum[2 * x + 3] + 3 * (sum[2 * x + 1] + sum[2 * x + 2])) * (1.0F / 64);
    }
    fillBorder(to);
}

void cellMeans(Plane plane, int side, float *cells)
{
    averageCells<1>(plane, side, cells, [&](Index at, int lane, Sums<1> &sums) { sums[0][lane] += plane.data[at]; });
}

void cellSlopes(Plane first, Plane second, int side, float *cells)
{
    const auto squaredSlope = [down = first.stride](const float *p) {
        return (p[1] - p[-1]) * (p[1] - p[-1]) + (p[down] - p[-down]) * (p[down] - p[-down]);
    };
    averageCells<1>(first, side, cells, [&](Index at, int lane, Sums<1> &sums) {
        sums[0][lane] += std::sqrt(squaredSlope(first.data + at) + squaredSlope(second.data + at));
    });
}

void cellTexture(Plane plane, int side, float *cells)
{
    const Index down = plane.stride;
    averageCells<textureSums>(plane, side, cells, [&](Index at, int lane, Sums<textureSums> &sums) {
        const float *p = plane.data + at;
        const float falling = p[down + 1] - p[-down - 1];
        const float rising = p[1 - down] - p[down - 1];
        const float dx = 0.5F * (p[1] - p[-1]) + 0.25F * (falling + rising);
        const float dy = 0.5F * (p[down] - p[-down]) + 0.25F * (falling - rising);
        const float xx = p[1] + p[-1] - 2 * p[0];
        const float yy = p[down] + p[-down] - 2 * p[0];
        const float xy = 0.25F * ((p[down + 1] + p[-down - 1]) - (p[1 - down] + p[down - 1]));
        const float middle = 0.5F * (xx + yy);
        const float reach = std::sqrt(0.25F * (xx - yy) * (xx - yy) + xy * xy);
        const float high = middle + reach;
        const float low = middle - reach;
        sums[0][lane] += std::abs(dx);
        sums[1][lane] += std::abs(dy);
        sums[2][lane] += std::abs(dx + dy);
        sums[3][lane] += std::abs(dx - dy);
        sums[4][lane] += std::abs(high) + high;
        sums[5][lane] += std::abs(high) - high;
        sums[6][lane] += std::abs(low) + low;
        sums[7][lane] += std::abs(low) - low;
        sums[8][lane] += dx * dx;
        sums[9][lane] += dy * dy;
        sums[10][lane] += dx * dy;
        sums[11][lane] += middle * (middle + std::abs(middle));
        sums[12][lane] += middle * (middle - std::abs(middle));
    });
}

void logTexture(const float *__restrict sums, Index count, float *__restrict values)
{
    for (Index pair = 0; pair < 4; pair += 2) {
        for (Index i = pair * count; i < (pair + 1) * count; ++i) {
            values[i] = std::max(sums[i], sums[i + count]);
            values[i + count] = std::min(sums[i], sums[i + count]);
        }
    }
    std::copy_n(sums + 4 * count, 4 * count, values + 4 * count);
    for (Index i = 8 * count; i < 9 * count; ++i) {
        const float xx = sums[i];
        const float yy = sums[i + count];
        const float xy = sums[i + 2 * count];
        const float reach = std::sqrt(0.25F * (xx - yy) * (xx - yy) + xy * xy);
        values[i] = std::sqrt(0.5F * (xx + yy) + reach);
        values[i + count] = std::sqrt(std::abs(0.5F * (xx + yy) - reach));
    }
    logValues(values, textureValues * count, textureFloor);
}

void logMarks(const float *__restrict sums, Index count, float *__restrict values)
{
    for (Index i = 0; i < 2 * count; ++i)
        values[i] = quickLog(std::sqrt(2 * sums[11 * count + i]) + textureFloor);
}

Grain grainOf(const float *sums, Index count)
{
    const float *xx = sums + 8 * count;
    const float *yy = xx + count;
    const float *xy = yy + count;
    float straight = 0;
    float slanted = 0;
    // Each cell has one vote, so that a single strong edge does not pass for the grain.
#pragma omp simd reduction(+ : straight, slanted)
    for (Index i = 0; i < count; ++i) {
        const float weight = 1 / (xx[i] + yy[i] + textureFloor * textureFloor);
        straight += weight * (xx[i] - yy[i]);
        slanted += weight * 2 * xy[i];
    }
    return {straight / float(count), slanted / float(count)};
}

void logGrainSlopes(const float *__restrict sums, Index count, Grain grain, float *__restrict values)
{
    const float *xx = sums + 8 * count;
    const float *yy = xx + count;
    const float *xy = yy + count;
    for (Index i = 0; i < count; ++i) {
        const float lean = (xx[i] - yy[i]) * grain.straight + 2 * xy[i] * grain.slanted;
        values[i] = std::sqrt(0.5F * std::abs(xx[i] + yy[i] - lean));
        values[count + i] = std::sqrt(0.5F * std::abs(xx[i] + yy[i] + lean));
    }
    logValues(values, 2 * count, textureFloor);
}

void logValues(float *values, Index count, float floor)
{
    for (Index i = 0; i < count; ++i)
        values[i] = quickLog(values[i] + floor);
}

void smooth(const float *from, int width, int height, float *to)
{
    // The grid is taken as one long row, because its own rows may be shorter than two vectors.
    const Index count = Index(width) * height;
    const auto columns = std::make_unique_for_overwrite<float[]>(std::size_t(count));
    float *__restrict sum = columns.get();
    const auto sumDown = [&](Index first, Index end, Index up, Index down) {
        for (Index i = first; i < end; ++i)
            sum[i] = from[i - up] + from[i + down] + 2 * from[i];
    };
    const auto across = [&](Index i, Index left, Index right) {
        to[i] = (sum[i - left] + sum[i + right] + 2 * sum[i]) * (1.0F / 16);
    };
    const Index down = height > 1 ? width : 0;
    sumDown(0, width, 0, down);
    sumDown(width, count - width, width, width);
    sumDown(count - width, count, down, 0);
    for (Index i = 1; i < count - 1; ++i)
        across(i, 1, 1);
    for (Index start = 0; start < count; start += width) {
        across(start, 0, width > 1);
        across(start + width - 1, width > 1, 0);
    }
}

} // namespace plumbline::simd
