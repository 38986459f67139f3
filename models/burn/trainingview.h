#pragma once

#include "models/burn/lesson.h"

namespace plumbline::burn {

/// What a map makes of the cells of good photographs, in log odds.
struct SoundLevels {
    float usual = 0;
    /// Few are hotter.
    float deceptive = 0;
};

/// One view of one example, with the cells that it offers to teach a map.
struct TrainingView {
    Index example = 0;
    int across = 0;
    /// The share of each cell that is painted as burnt; empty if none is.
    VectorF painted;
    /// From the network that has not seen its part, averaged over the rounds so far. A network that judged its own
    /// examples would only confirm its first guess.
    VectorF odds;
    std::vector<Index> burnt;
    std::vector<Index> sound;
    /// Sound cells that have been taken for burnt.
    std::vector<Index> deceptive;

    static TrainingView of(const Lesson &lesson, Index example, Index view);

    /// The level of the hottest few cells, above that of sound ones.
    float height(const SoundLevels &levels) const;
    /// The level of the coolest tenth as a share of that.
    float evenness(const SoundLevels &levels) const;

    // Each of these sets both `burnt` and `sound`. Cells in neither teach nothing.
    void markAll(bool isBurnt);
    void markAsPainted();
    /// Where only its label is known: the burn is at the peak.
    void markPeak(const SoundLevels &levels);

    void markDeceptive(const SoundLevels &levels);
};

} // namespace plumbline::burn
