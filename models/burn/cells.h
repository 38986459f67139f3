#pragma once

#include "models/numeric/matrix.h"

#include <QImage>

namespace plumbline::burn {

constexpr int cellSide = 8;

constexpr Index greyScales = 4;
constexpr Index colourScales = 3;

/// The first column of each kind of a cell's values. Those on several scales come from the finest up.
namespace value {
/// Ten a scale, as simd::logTexture() gives them.
constexpr Index texture = 0;
constexpr Index lightness = texture + 10 * greyScales;
constexpr Index redness = lightness + 1;
constexpr Index blueness = redness + 1;
constexpr Index colourSlopes = blueness + 1;
/// Dark marks and bright marks, for each scale.
constexpr Index marks = colourSlopes + colourScales;
/// The slope along the photograph's grain and across it, for each scale.
constexpr Index grainSlopes = marks + 2 * greyScales;
} // namespace value

constexpr Index cellValues = value::grainSlopes + 2 * greyScales;
/// Maps use the first values alone: the rest tell classes apart, but did not make a map better.
constexpr Index mapValues = value::marks;

/// The look of each 8 x 8 cell of a photograph at its full resolution. A quarter turn or a mirror moves the cells and
/// leaves their values; brighter or dimmer light changes little but the lightness.
struct Cells {
    int across = 0;
    int down = 0;
    /// A row a cell, in reading order.
    MatrixF values;
    /// The angle from the x axis to the direction across the grain, in radians.
    float grain = 0;

    static Cells of(const QImage &photo);

    Index count() const { return values.rows(); }
    Cells window(const QRect &cells) const;
    /// About `count` cells around one.
    QRect around(Index cell, Index count) const;
};

/// The cells that cover a photograph; the last may overhang.
inline QSize gridSize(QSize photo)
{
    return {(photo.width() + cellSide - 1) / cellSide, (photo.height() + cellSide - 1) / cellSide};
}

/// Each column is a grid, and is blurred by [1 2 1] both ways.
MatrixF smoothed(const MatrixViewF &grids, int across);

/// The level of a grid about two cells around each cell.
VectorF backgroundOf(const VectorF &grid, int across);

} // namespace plumbline::burn
