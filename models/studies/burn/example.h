#pragma once

#include "models/numeric/random.h"
#include "models/studies/burn/burnstudy.h"

namespace plumbline::burn {

enum class BurnShape { None, Spot, Line, Full };

struct SimulatedPart {
    QImage photo;
    /// White where tint was laid on.
    QImage mask;
};

/// A ground steel surface with temper tint. Marks and spots have the same size in pixels whatever the photograph's.
SimulatedPart simulatePart(BurnShape shape, QSize size, Seed seed);

/// Trained on simulated parts, with a lot of further ones inspected.
std::shared_ptr<BurnStudy> exampleStudy(const Progress &progress);

} // namespace plumbline::burn
