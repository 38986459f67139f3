#include "models/burn/views.h"

#include "models/burn/opencv.h"
#include "models/burn/simd/tallies.h"
#include "models/burn/summary.h"

namespace plumbline::burn {
namespace {

constexpr Index shrunkView = 1;

std::span<QRgb> pixelsOf(QImage &image)
{
    return {reinterpret_cast<QRgb *>(image.bits()), std::size_t(image.width()) * std::size_t(image.height())};
}

/// With another gain, gamma and white balance. A grey camera has no white balance to drift.
QImage relit(const QImage &photo, bool grey, Random &random)
{
    const auto gamma = float(std::exp(random.uniform(-0.2, 0.2)));
    const double gain = random.uniform(-0.3, 0.3);
    const double drift = grey ? 0 : 0.06;
    const std::array gains{float(std::exp(gain + random.uniform(-drift, drift))), float(std::exp(gain)),
                           float(std::exp(gain + random.uniform(-drift, drift)))};
    std::array<std::array<QRgb, 256>, 3> tables{};
    for (int value = 0; value < 256; ++value) {
        const float bent = 128 * std::pow(float(value) / 128, gamma);
        for (int colour = 0; colour < 3; ++colour)
            tables[colour][value] = QRgb(std::min(qRound(bent * gains[colour]), 255)) << (8 * colour);
    }
    QImage copy = photo.copy();
    for (QRgb &pixel : pixelsOf(copy))
        pixel = 0xFF000000 | tables[0][qBlue(pixel)] | tables[1][qGreen(pixel)] | tables[2][qRed(pixel)];
    return copy;
}

QImage blurred(const QImage &photo, Random &random)
{
    QImage copy(photo.size(), photo.format());
    cv::GaussianBlur(asMat(photo), asMat(copy), {5, 5}, random.uniform(0.5, 1.3));
    return copy;
}

QImage noisy(QImage photo, Random &random)
{
    const auto deviation = float(random.uniform(2, 7));
    simd::addNoise(pixelsOf(photo), deviation, std::uint32_t(random()));
    return photo;
}

/// Its defects stand for earlier, smaller ones, which are the hardest to find and the rarest to be taught.
QImage shrunk(const QImage &photo)
{
    const QSize grid = gridSize(photo.size());
    const QSize small = gridOfView(grid, shrunkView);
    QImage copy(photo.width() * small.width() / grid.width(), photo.height() * small.height() / grid.height(),
                photo.format());
    cv::resize(asMat(photo), asMat(copy), {copy.width(), copy.height()});
    return copy;
}

Cells cropped(const Cells &cells, Random &random)
{
    const QSize size = (QSize(cells.across, cells.down) * 0.72).expandedTo({2, 2});
    const auto left = int(random.below(cells.across - size.width() + 1));
    const auto top = int(random.below(cells.down - size.height() + 1));
    return cells.window({{left, top}, size});
}

} // namespace

Views viewsOf(const QImage &photo, Seed seed)
{
    Random random(seed);
    const bool grey = photo.allGray();
    return {Cells::of(photo), Cells::of(relit(shrunk(photo), grey, random)),
            Cells::of(blurred(relit(photo, grey, random), random)),
            Cells::of(noisy(relit(photo, grey, random), random))};
}

QSize gridOfView(QSize grid, Index view)
{
    return view == shrunkView ? (grid * 0.6).expandedTo({2, 2}) : grid;
}

MatrixF summariesOf(const Views &views, Seed seed)
{
    MatrixF summaries(summaryValues, summaryCount);
    for (Index view = 0; view < viewCount; ++view)
        summaries.col(view) = summaryOf(views[view]);
    Random random(seed, 1);
    summaries.col(viewCount) = summaryOf(cropped(views.front(), random));
    return summaries;
}

} // namespace plumbline::burn
