#include "models/burn/cells.h"

#include "models/burn/opencv.h"
#include "models/burn/simd/planes.h"

namespace plumbline::burn {
namespace {

static_assert(value::lightness == greyScales * simd::textureValues);

/// Owns the memory of a plane.
class Layer {
public:
    Layer(int width, int height) : m_plane{.width = width, .height = height}
    {
        m_plane.stride = m_plane.paddedWidth() + simd::Plane::lanes;
        m_memory.resize(m_plane.stride * (height + 2) + 2 * simd::Plane::lanes);
        // So that each row begins a line of the cache.
        const auto start = Index(-std::uintptr_t(m_memory.data()) / sizeof(float) % simd::Plane::lanes);
        m_plane.data = m_memory.data() + start + m_plane.stride + simd::Plane::lanes;
    }
    Layer(Layer &&) = default;
    Layer &operator=(Layer &&) = default;

    operator simd::Plane() const { return m_plane; }

    void halve()
    {
        Layer half(m_plane.width / 2, m_plane.height / 2);
        simd::halve(m_plane, half);
        *this = std::move(half);
    }

private:
    simd::Plane m_plane;
    VectorF m_memory;
};

/// The sums of simd::cellTexture() on each scale.
using TextureSums = std::array<MatrixF, greyScales>;

void describeGrain(const TextureSums &sums, Cells &cells)
{
    simd::Grain grain;
    for (const MatrixF &ofScale : sums) {
        const simd::Grain own = simd::grainOf(ofScale.data(), cells.count());
        grain = {grain.straight + own.straight, grain.slanted + own.slanted};
    }
    cells.grain = std::atan2(grain.slanted, grain.straight) / 2;
    // On a surface without a grain, both slopes become the same instead of following a direction of chance.
    constexpr float faintestGrain = 0.1F;
    const float length = std::hypot(grain.straight, grain.slanted, faintestGrain);
    grain = {grain.straight / length, grain.slanted / length};
    for (Index scale = 0; scale < greyScales; ++scale) {
        simd::logGrainSlopes(sums[scale].data(), cells.count(), grain,
                             cells.values.col(value::grainSlopes + 2 * scale).data());
    }
}

void describeGrey(const cv::Mat &pixels, Cells &cells)
{
    Layer grey(pixels.cols, pixels.rows);
    simd::logGrey(pixels.ptr<std::uint32_t>(), Index(pixels.step / sizeof(QRgb)), grey);
    TextureSums allSums;
    for (Index scale = 0; scale < greyScales; ++scale) {
        const int side = cellSide >> scale;
        if (scale > 0)
            grey.halve();
        MatrixF &sums = allSums[scale];
        sums.resize(cells.count(), simd::textureSums);
        simd::cellTexture(grey, side, sums.data());
        if (side == 2)
            simd::cellMeans(grey, side, cells.values.col(value::lightness).data());
        // A cell holds too few values of a coarse scale to average them alone.
        if (side <= 2)
            sums = smoothed(sums, cells.across);
        simd::logTexture(sums.data(), cells.count(), cells.values.col(scale * simd::textureValues).data());
        simd::logMarks(sums.data(), cells.count(), cells.values.col(value::marks + 2 * scale).data());
    }
    describeGrain(allSums, cells);
}

void describeColour(const cv::Mat &pixels, Cells &cells)
{
    constexpr float faintestSlope = 4e-3F;
    Layer red(pixels.cols / 2, pixels.rows / 2);
    Layer blue(pixels.cols / 2, pixels.rows / 2);
    simd::logColour(pixels.ptr<std::uint32_t>(), Index(pixels.step / sizeof(QRgb)), red, blue);
    simd::cellMeans(red, cellSide / 2, cells.values.col(value::redness).data());
    simd::cellMeans(blue, cellSide / 2, cells.values.col(value::blueness).data());
    for (int scale = 0; scale < colourScales; ++scale) {
        if (scale > 0) {
            red.halve();
            blue.halve();
        }
        simd::cellSlopes(red, blue, (cellSide / 2) >> scale, cells.values.col(value::colourSlopes + scale).data());
    }
    simd::logValues(cells.values.col(value::colourSlopes).data(), colourScales * cells.count(), faintestSlope);
}

} // namespace

Cells Cells::of(const QImage &photo)
{
    const QSize grid = gridSize(photo.size());
    const QSize overhang = grid * cellSide - photo.size();
    cv::Mat pixels = asMat(photo);
    if (!overhang.isNull())
        cv::copyMakeBorder(asMat(photo), pixels, 0, overhang.height(), 0, overhang.width(), cv::BORDER_REFLECT_101);
    Cells cells{grid.width(), grid.height(), MatrixF(Index(grid.width()) * grid.height(), cellValues)};
    describeGrey(pixels, cells);
    describeColour(pixels, cells);
    return cells;
}

Cells Cells::window(const QRect &cells) const
{
    Cells part{cells.width(), cells.height(), MatrixF(Index(cells.width()) * cells.height(), values.cols()), grain};
    for (Index y = 0; y < part.down; ++y) {
        part.values.middleRows(y * part.across, part.across) =
            values.middleRows((cells.top() + y) * across + cells.left(), part.across);
    }
    return part;
}

QRect Cells::around(Index cell, Index count) const
{
    const int side = std::max(2, qRound(std::sqrt(double(count))));
    const QSize size = QSize(side, side).boundedTo({across, down});
    return {QPoint(std::clamp(int(cell % across) - side / 2, 0, across - size.width()),
                   std::clamp(int(cell / across) - side / 2, 0, down - size.height())),
            size};
}

MatrixF smoothed(const MatrixViewF &grids, int across)
{
    MatrixF result(grids.rows(), grids.cols());
    for (Index grid = 0; grid < grids.cols(); ++grid)
        simd::smooth(grids.col(grid).data(), across, int(grids.rows() / across), result.col(grid).data());
    return result;
}

VectorF backgroundOf(const VectorF &grid, int across)
{
    return smoothed(smoothed(smoothed(grid, across), across), across);
}

} // namespace plumbline::burn
