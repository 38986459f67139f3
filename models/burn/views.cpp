#include "models/burn/views.h"

#include "models/burn/opencv.h"
#include "models/burn/simd/tallies.h"

namespace plumbline::burn {
namespace {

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

} // namespace

Views viewsOf(const QImage &photo, Seed seed)
{
    Random random(seed);
    const bool grey = photo.allGray();
    return {Cells::of(photo), Cells::of(relit(photo, grey, random)),
            Cells::of(blurred(relit(photo, grey, random), random)),
            Cells::of(noisy(relit(photo, grey, random), random))};
}

MatrixF summariesOf(const Views &views)
{
    MatrixF summaries = views[0].summary();
    summaries.conservativeResize(Eigen::NoChange, viewCount);
    for (Index view = 1; view < viewCount; ++view)
        summaries.col(view) = views[view].summary();
    return summaries;
}

} // namespace plumbline::burn
