#include "models/burn/cells.h"

#include "models/burn/opencv.h"
#include "models/burn/simd/planes.h"
#include "models/burn/simd/tallies.h"

namespace plumbline::burn {
namespace {

constexpr int greyScales = 4;
constexpr int colourScales = 3;
constexpr Index lightness = Index(greyScales) * simd::textureValues;
constexpr Index redness = lightness + 1;
constexpr Index blueness = lightness + 2;
constexpr Index colourSlopes = lightness + 3;
static_assert(colourSlopes + colourScales == cellValues);

/// Owns the memory of a plane.
class Layer {
public:
    Layer(int width, int height) : m_plane{.width = width, .height = height}
    {
        m_plane.stride = m_plane.paddedWidth() + simd::Plane::lanes;
        m_memory.resize(m_plane.stride * (height + 2) + simd::Plane::lanes);
        m_plane.data = m_memory.data() + m_plane.stride + simd::Plane::lanes;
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

void describeGrey(const cv::Mat &pixels, Cells &cells)
{
    Layer grey(pixels.cols, pixels.rows);
    simd::logGrey(pixels.ptr<std::uint32_t>(), Index(pixels.step / sizeof(QRgb)), grey);
    MatrixF sums(cells.count(), simd::textureSums);
    for (int scale = 0; scale < greyScales; ++scale) {
        const int side = cellSide >> scale;
        if (scale > 0)
            grey.halve();
        simd::cellTexture(grey, side, sums.data());
        if (side == 2)
            simd::cellMeans(grey, side, cells.values.col(lightness).data());
        // A cell holds too few values of a coarse scale to average them alone.
        if (side <= 2)
            sums = smoothed(sums, cells.across);
        simd::logTexture(sums.data(), cells.count(), cells.values.col(Index(scale) * simd::textureValues).data());
    }
}

void describeColour(const cv::Mat &pixels, Cells &cells)
{
    constexpr float faintestSlope = 4e-3F;
    Layer red(pixels.cols / 2, pixels.rows / 2);
    Layer blue(pixels.cols / 2, pixels.rows / 2);
    simd::logColour(pixels.ptr<std::uint32_t>(), Index(pixels.step / sizeof(QRgb)), red, blue);
    simd::cellMeans(red, cellSide / 2, cells.values.col(redness).data());
    simd::cellMeans(blue, cellSide / 2, cells.values.col(blueness).data());
    for (int scale = 0; scale < colourScales; ++scale) {
        if (scale > 0) {
            red.halve();
            blue.halve();
        }
        simd::cellSlopes(red, blue, (cellSide / 2) >> scale, cells.values.col(colourSlopes + scale).data());
    }
    simd::logValues(cells.values.col(colourSlopes).data(), colourScales * cells.count(), faintestSlope);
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
    Cells part{cells.width(), cells.height(), MatrixF(Index(cells.width()) * cells.height(), values.cols())};
    for (Index y = 0; y < part.down; ++y) {
        part.values.middleRows(y * part.across, part.across) =
            values.middleRows((cells.top() + y) * across + cells.left(), part.across);
    }
    return part;
}

VectorF Cells::summary() const
{
    // Which texture values go together: edge with corner, pit with peak, ridge with valley, and so on.
    constexpr std::array<std::pair<Index, Index>, 6> partners{{{8, 9}, {4, 7}, {5, 6}, {4, 8}, {7, 8}, {0, 1}}};
    constexpr float flat = 5e-3F;
    std::vector<float> result;
    std::array<simd::Spread, cellValues> spreads{};
    for (Index value = 0; value < cellValues; ++value) {
        const simd::Spread s = spreads[value] = simd::spreadOf(values.col(value).data(), across, down);
        const float unit = s.deviation + flat;
        const float skew = std::asinh(s.thirdMoment / (unit * unit * unit));
        const float streakiness = std::abs(s.across - s.down) / (unit * unit);
        result.insert(result.end(), {s.mean, std::log(s.deviation + 4 * flat), s.least - s.mean, s.greatest - s.mean,
                                     skew, streakiness});
    }
    for (Index first = 0; first < lightness; first += simd::textureValues) {
        for (const auto &[i, j] : partners) {
            const simd::Spread &a = spreads[first + i];
            const simd::Spread &b = spreads[first + j];
            const float shared =
                simd::covariance(values.col(first + i).data(), a.mean, values.col(first + j).data(), b.mean, count());
            result.push_back(shared / ((a.deviation + flat) * (b.deviation + flat)));
        }
    }
    return Eigen::Map<VectorF>(result.data(), std::ssize(result));
}

MatrixF smoothed(const MatrixViewF &grids, int across)
{
    MatrixF result(grids.rows(), grids.cols());
    for (Index grid = 0; grid < grids.cols(); ++grid)
        simd::smooth(grids.col(grid).data(), across, int(grids.rows() / across), result.col(grid).data());
    return result;
}

} // namespace plumbline::burn
