#pragma once

#include "models/burn/lesson.h"
#include "models/burn/network.h"

namespace plumbline::burn {

/// Networks that have each been kept from a third of the parts.
struct TaughtMap {
    std::vector<Network> networks;
    std::vector<int> foldOfExample;
    /// For each class, whether it was taught as burnt all over.
    std::vector<bool> covering;

    const Network &strangerTo(Index example) const { return networks[foldOfExample[example]]; }
};

/// Learns where burns are from painted masks and, where there are none, from the labels alone: every cell of a good
/// photograph is sound, and a defective one has burnt cells somewhere. Needs a good class and another.
TaughtMap teachMap(const Lesson &lesson, std::span<const int> parts, std::vector<bool> covering,
                   const Progress &progress);

} // namespace plumbline::burn
