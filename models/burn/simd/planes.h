#pragma once

#include "models/numeric/simd/export.h"

#include <cstddef>
#include <cstdint>

/// The pixel loops behind the surface features.
namespace plumbline::simd {

/// Floats in rows. A border of one value surrounds them, and rows may be overrun to the next multiple of
/// `lanes`, so that no loop needs a scalar tail.
struct Plane {
    static constexpr int lanes = 16;
    float *data = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0;

    float *row(int y) const { return data + y * stride; }
    int paddedWidth() const { return (width + lanes - 1) / lanes * lanes; }
};

/// Pixels are 0xAARRGGBB, `stride` apart from row to row. The two colour planes have half the size.
PLUMBLINE_SIMD void logGrey(const std::uint32_t *pixels, std::ptrdiff_t stride, Plane grey);
PLUMBLINE_SIMD void logColour(const std::uint32_t *pixels, std::ptrdiff_t stride, Plane redOverGreen,
                              Plane blueOverGreen);

/// The next pyramid level, filtered by [1 3 3 1] so that cell edges stay where they are.
PLUMBLINE_SIMD void halve(Plane from, Plane to);

/// The functions below write one value a cell of `side` x `side` values, row by row, without padding.
PLUMBLINE_SIMD void cellMeans(Plane plane, int side, float *cells);
PLUMBLINE_SIMD void cellSlopes(Plane first, Plane second, int side, float *cells);

/// Writes `textureSums` grids, one after another: mean gradient magnitudes across, down and along both diagonals;
/// positive and negative parts of both Hessian eigenvalues; the structure tensor's xx, yy and xy; the squares of the
/// positive and of the negative parts of the Laplacian.
constexpr int textureSums = 13;
PLUMBLINE_SIMD void cellTexture(Plane plane, int side, float *cells);

/// Turns those into `textureValues` logged grids that a quarter turn or a mirror leaves unchanged.
constexpr int textureValues = 10;
PLUMBLINE_SIMD void logTexture(const float *sums, std::ptrdiff_t count, float *values);

/// Two logged grids from those sums: the strength of dark marks, and of bright ones.
PLUMBLINE_SIMD void logMarks(const float *sums, std::ptrdiff_t count, float *values);

/// The direction of most slopes, as the cosine and sine of twice its angle. It is short where none prevails.
struct Grain {
    float straight = 0;
    float slanted = 0;
};
PLUMBLINE_SIMD Grain grainOf(const float *sums, std::ptrdiff_t count);

/// Two logged grids from those sums: the slope along the marks of the grain, and across them.
PLUMBLINE_SIMD void logGrainSlopes(const float *sums, std::ptrdiff_t count, Grain grain, float *values);

PLUMBLINE_SIMD void logValues(float *values, std::ptrdiff_t count, float floor);

/// [1 2 1] in both directions over an unpadded grid.
PLUMBLINE_SIMD void smooth(const float *from, int width, int height, float *to);

} // namespace plumbline::simd
