#include "models/burn/eightfeatures.h"

#include "models/burn/simd/tallies.h"
#include "models/core/translate.h"

#include <cmath>
#include <numeric>

namespace plumbline::burn {
namespace {

enum Feature { Mean, Deviation, Skew, Energy, Entropy, Contrast, Correlation, Sum };

void addColourMoments(simd::Pixels pixels, EightFeatures &features)
{
    const double count = double(pixels.width) * pixels.height;
    for (const auto &[sum, squares, cubes] : simd::sumPowers(pixels)) {
        const double mean = sum / count;
        features[Mean] += mean / 3;
        features[Deviation] += std::sqrt(std::max(squares / count - mean * mean, 0.0)) / 3;
        features[Skew] += std::cbrt(cubes / count - 3 * mean * squares / count + 2 * mean * mean * mean) / 3;
    }
}

/// Adds a quarter of each measure of one direction's symmetric matrix.
void addTexture(const simd::PairCounts::value_type &counts, EightFeatures &features)
{
    double pairs = 0;
    for (const auto &row : counts)
        pairs = std::accumulate(row.begin(), row.end(), pairs);
    double mean = 0;
    double square = 0;
    double contrast = 0;
    for (int i = 0; i < simd::greyLevels; ++i) {
        for (int j = 0; j <= i; ++j) {
            const std::uint32_t count = counts[i][j] + counts[j][i];
            if (count == 0)
                continue;
            const double share = count / (2 * pairs);
            const double both = i == j ? share : 2 * share;
            features[Energy] += both * share / 4;
            features[Entropy] -= both * std::log(share) / 4;
            contrast += both * (i - j) * (i - j);
            mean += both * (i + j) / 2;
            square += both * (i * i + j * j) / 2;
        }
    }
    const double variance = square - mean * mean;
    features[Contrast] += contrast / 4;
    features[Correlation] += (variance > 1e-12 ? 1 - contrast / (2 * variance) : 1) / 4;
}

} // namespace

EightFeatures eightFeatures(const QImage &photo, const QRect &tile)
{
    const simd::Pixels pixels{reinterpret_cast<const QRgb *>(photo.constScanLine(tile.top())) + tile.left(),
                              tile.width(), tile.height(), photo.bytesPerLine() / qsizetype(sizeof(QRgb))};
    EightFeatures features{};
    addColourMoments(pixels, features);
    for (const auto &direction : simd::countPairs(pixels))
        addTexture(direction, features);
    features[Sum] = std::accumulate(features.begin(), features.end(), 0.0);
    return features;
}

QStringList eightFeatureNames()
{
    return {Text::tr("Colour mean"), Text::tr("Colour deviation"), Text::tr("Colour skew"), Text::tr("Energy"),
            Text::tr("Entropy"),     Text::tr("Contrast"),         Text::tr("Correlation"), Text::tr("Sum")};
}

} // namespace plumbline::burn
