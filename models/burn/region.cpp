#include "models/burn/region.h"

#include <algorithm>
#include <cmath>

namespace plumbline::burn {
namespace {

std::pair<int, int> stretchOf(double start, double share, int pixels)
{
    const int length = std::clamp(qRound(share * pixels), std::min(smallestSide, pixels), pixels);
    return {std::clamp(qRound(start * pixels), 0, pixels - length), length};
}

void mirrorCorners(QImage &image)
{
    const double halfWidth = image.width() / 2.0;
    const double halfHeight = image.height() / 2.0;
    const QImage source = image.copy();
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        const auto mirror = [&](int x) {
            const double u = (x + 0.5) / halfWidth - 1;
            const double v = (y + 0.5) / halfHeight - 1;
            const double inwards = 2 / std::sqrt(u * u + v * v) - 1 - 1 / std::min(halfWidth, halfHeight);
            row[x] = source.pixel(int((1 + u * inwards) * halfWidth), int((1 + v * inwards) * halfHeight));
        };
        const auto [from, to] = ellipseSpan(image.size(), y);
        for (int x = 0; x < from; ++x)
            mirror(x);
        for (int x = to; x < image.width(); ++x)
            mirror(x);
    }
}

} // namespace

QRect Region::frame(QSize photo) const
{
    const auto [x, across] = stretchOf(left, width, photo.width());
    const auto [y, down] = stretchOf(top, height, photo.height());
    return {x, y, across, down};
}

QImage Region::cut(const QImage &photo) const
{
    const QRect inside = frame(photo.size());
    QImage part = inside == photo.rect() ? photo : photo.copy(inside);
    if (round)
        mirrorCorners(part);
    return part;
}

std::pair<int, int> ellipseSpan(QSize size, int row)
{
    const double v = 2 * (row + 0.5) / size.height() - 1;
    const int margin = qRound(size.width() / 2.0 * (1 - std::sqrt(1 - v * v)));
    return {margin, size.width() - margin};
}

} // namespace plumbline::burn
