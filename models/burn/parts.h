#pragma once

#include <QImage>

#include <array>
#include <span>
#include <vector>

namespace plumbline::burn {

/// 16 x 16 bits that stay much the same when a photograph is scaled, relit or saved again.
using Fingerprint = std::array<std::uint16_t, 16>;
Fingerprint fingerprintOf(const QImage &photo);

/// What decides which photographs must stay together.
struct Provenance {
    int label = 0;
    /// Empty if unknown.
    QString part;
    Fingerprint fingerprint{};
};

/// Numbers the parts from 0. Photographs with one part name share a number, and so do near-duplicates within a class,
/// even when turned or mirrored.
std::vector<int> partNumbers(std::span<const Provenance> photos);

/// A fold below `count` for each photograph. A part stays whole, each class is spread evenly, and neighbours in the
/// list stay together, because photographs taken one after another look alike.
std::vector<int> foldsByPart(std::span<const int> parts, std::span<const int> labels, int count);

} // namespace plumbline::burn
