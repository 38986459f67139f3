#include "models/burn/parts.h"

#include "models/burn/opencv.h"

#include <QHash>

#include <algorithm>
#include <bit>
#include <numeric>

namespace plumbline::burn {
namespace {

constexpr int side = 16;
// Of 256; unrelated photographs differ in about 128.
constexpr int mostDifferingBits = 40;

Fingerprint turned(const Fingerprint &print)
{
    Fingerprint result{};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            result[x] |= std::uint16_t(((print[y] >> x) & 1) << (side - 1 - y));
    }
    return result;
}

std::vector<Fingerprint> orientations(Fingerprint print)
{
    std::vector<Fingerprint> all;
    for (int turn = 0; turn < 4; ++turn, print = turned(print)) {
        all.push_back(print);
        all.push_back(print);
        std::reverse(all.back().begin(), all.back().end());
    }
    return all;
}

int bitsSet(const Fingerprint &print)
{
    return std::accumulate(print.begin(), print.end(), 0, [](int sum, auto row) { return sum + std::popcount(row); });
}

bool areAlike(Fingerprint a, const Fingerprint &b)
{
    for (int row = 0; row < side; ++row)
        a[row] ^= b[row];
    return bitsSet(a) <= mostDifferingBits;
}

class Groups {
public:
    explicit Groups(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    int first(int item)
    {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }

    void join(int a, int b)
    {
        const auto [earlier, later] = std::minmax({first(a), first(b)});
        m_parents[later] = earlier;
    }

private:
    std::vector<int> m_parents;
};

/// Only photographs that share a whole row of bits are compared, which keeps the work linear.
void joinDuplicates(std::span<const Provenance> photos, Groups &groups)
{
    constexpr int mostComparisons = 8;
    QMultiHash<int, int> byRow;
    for (int i = 0; i < std::ssize(photos); ++i) {
        const Fingerprint &own = photos[i].fingerprint;
        // A blank or evenly striped surface has no pattern to be known by.
        if (bitsSet(own) < 2 * mostDifferingBits)
            continue;
        for (const Fingerprint &print : orientations(own)) {
            for (int row = 0; row < side; ++row) {
                auto [other, end] = std::as_const(byRow).equal_range(row << side | print[row]);
                for (int tried = 0; other != end && tried < mostComparisons; ++other, ++tried) {
                    if (photos[*other].label == photos[i].label && areAlike(print, photos[*other].fingerprint))
                        groups.join(i, *other);
                }
            }
        }
        for (int row = 0; row < side; ++row)
            byRow.insert(row << side | own[row], i);
    }
}

} // namespace

Fingerprint fingerprintOf(const QImage &photo)
{
    constexpr float faintest = 0.01F;
    const QImage grey = photo.convertToFormat(QImage::Format_Grayscale8);
    cv::Mat small;
    asMat(grey).convertTo(small, CV_32F);
    cv::resize(small, small, {side + 2, side + 2}, 0, 0, cv::INTER_AREA);
    // Curvature both ways at once is blind to grinding marks and shading, which all parts share.
    cv::Sobel(small, small, CV_32F, 2, 2);
    Fingerprint print{};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            print[y] |= std::uint16_t(int(small.at<float>(y + 1, x + 1) > faintest) << x);
    }
    return print;
}

std::vector<int> partNumbers(std::span<const Provenance> photos)
{
    Groups groups(photos.size());
    QHash<QString, int> firstOfPart;
    for (int i = 0; i < std::ssize(photos); ++i) {
        if (!photos[i].part.isEmpty())
            groups.join(i, firstOfPart[photos[i].part] = firstOfPart.value(photos[i].part, i));
    }
    joinDuplicates(photos, groups);
    std::vector<int> numbers(photos.size());
    for (int i = 0, next = 0; i < std::ssize(photos); ++i)
        numbers[i] = groups.first(i) == i ? next++ : numbers[groups.first(i)];
    return numbers;
}

std::vector<int> foldsByPart(std::span<const int> parts, std::span<const int> labels, int count)
{
    std::vector<std::vector<int>> labelsOfPart(*std::max_element(parts.begin(), parts.end()) + 1);
    std::vector<int> totals(*std::max_element(labels.begin(), labels.end()) + 1);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        labelsOfPart[parts[i]].push_back(labels[i]);
        ++totals[labels[i]];
    }
    std::vector<int> placed(totals.size());
    std::vector<int> foldOfPart;
    for (const std::vector<int> &own : labelsOfPart) {
        const int rarest =
            *std::min_element(own.begin(), own.end(), [&](int a, int b) { return totals[a] < totals[b]; });
        const double middle = placed[rarest] + double(std::count(own.begin(), own.end(), rarest)) / 2;
        foldOfPart.push_back(int(middle * count / totals[rarest]));
        for (const int label : own)
            ++placed[label];
    }
    std::vector<int> folds;
    for (const int part : parts)
        folds.push_back(foldOfPart[part]);
    return folds;
}

} // namespace plumbline::burn
