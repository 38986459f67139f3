#pragma once

#include <QImage>

#include <array>

namespace plumbline::burn {

/// The features of Sun, Cheng and Zhou: three colour moments; the energy, entropy, contrast and correlation of the
/// grey co-occurrence matrix; and the sum of those seven.
using EightFeatures = std::array<double, 8>;

EightFeatures eightFeatures(const QImage &photo, const QRect &tile);
inline EightFeatures eightFeatures(const QImage &photo)
{
    return eightFeatures(photo, photo.rect());
}

QStringList eightFeatureNames();

} // namespace plumbline::burn
