#pragma once

#include "models/burn/novelty.h"

namespace plumbline::burn {

/// For each class, whether it is burnt all over, as "full" is: its masks cover all or, if it has none, even its most
/// ordinary cells are far from those of good photographs. This needs no more than a few examples.
std::vector<bool> coveringClasses(const Lesson &lesson, const std::optional<Novelty> &novelty,
                                  const Progress &progress);

} // namespace plumbline::burn
