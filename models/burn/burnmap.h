#pragma once

#include "models/burn/judgement.h"
#include "models/burn/region.h"
#include "models/numeric/matrixfwd.h"

#include <QPolygonF>

#include <array>

namespace plumbline::burn {

/// Thresholds are whole steps of 5 on the scale of scores, which runs from 0 to 100.
constexpr int thresholdStep = 5;
constexpr int usualThreshold = 50;

/// The share of the region that scores at least 0, 5, 10, ... 95.
using AreaCurve = std::array<float, 100 / thresholdStep>;

/// Where a photograph looks burnt. The scale is the same for every photograph: 128 is even odds, and each 8 more
/// multiply the odds by e.
struct BurnMap {
    int across = 0;
    int down = 0;
    /// Row by row.
    QByteArray scores;
    int photoWidth = 0;
    int photoHeight = 0;
    Region region;
    /// The pixels that one score covers.
    double stepX = 0;
    double stepY = 0;
    /// Drawn tile by tile, instead of smoothly.
    bool tiled = false;

    /// The log odds of squares of `side` pixels, from the top left of the region.
    static BurnMap fromOdds(const VectorF &logOdds, int across, int side, QSize photo, const Region &region);

    /// Cools the map of a good photograph to below the usual threshold, and warms that of a defective one to above it.
    void agreeWith(const Judgement &judgement, int good);

    /// With at most `side` scores each way, each the highest of those it replaces.
    BurnMap reduced(int side) const;

    /// A grey image of the scores over the whole photograph, drawn at this size. It is black outside the region.
    QImage rendered(QSize size) const;
    QSize photoSize() const { return {photoWidth, photoHeight}; }

    /// From 0 to 100.
    double highestScore() const;
    AreaCurve areas() const;
    qint64 regionPixels() const;

    template <class A>
    void fields(A &a)
    {
        a("across", across);
        a("down", down);
        a("scores", scores);
        a("photoWidth", photoWidth);
        a("photoHeight", photoHeight);
        a("region", region);
        a("stepX", stepX);
        a("stepY", stepY);
        a("tiled", tiled);
    }
};

/// The lowest grey value that counts as burnt.
constexpr int greyOfThreshold(int threshold)
{
    return (threshold * 255 + 99) / 100;
}

/// Around the pixels of a rendered map that reach the threshold.
std::vector<QPolygonF> outlinesOf(const QImage &rendered, int threshold);

} // namespace plumbline::burn
