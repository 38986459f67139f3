#pragma once

#include "models/numeric/matrix.h"

#include <QImage>

namespace plumbline::burn {

constexpr int cellSide = 8;

/// Texture on four scales, lightness, two colour ratios and how fast they change on three scales.
constexpr Index cellValues = 46;

/// The look of each 8 x 8 cell of a photograph at its full resolution. A quarter turn or a mirror moves the cells and
/// leaves their values; brighter or dimmer light changes little but the lightness.
struct Cells {
    int across = 0;
    int down = 0;
    /// A row a cell, in reading order.
    MatrixF values;

    static Cells of(const QImage &photo);

    Index count() const { return values.rows(); }
    Cells window(const QRect &cells) const;

    /// How each value is spread over the photograph: what the classifier sees.
    VectorF summary() const;
};

/// The cells that cover a photograph; the last may overhang.
inline QSize gridSize(QSize photo)
{
    return {(photo.width() + cellSide - 1) / cellSide, (photo.height() + cellSide - 1) / cellSide};
}

/// Each column is a grid, and is blurred by [1 2 1] both ways.
MatrixF smoothed(const MatrixViewF &grids, int across);

} // namespace plumbline::burn
