#pragma once

#include "models/dimension/sizemodel.h"

// A sensor's features say much the same, so each is judged with the others of its group. `groups` gives every input's
// group, counted from 0.

namespace plumbline::dimension {

/// For each group, by how much the error on these shots grows when its values are dealt to the wrong shots.
std::vector<double> importances(const SizeModel &model, const Shots &shots, const Rows &rows,
                                std::span<const double> sizes, const std::vector<int> &groups,
                                const Progress &progress);

/// For each group, by how much the shot's predicted size differs from what it would be with that group's usual values.
std::vector<double> pushes(const SizeModel &model, const Shots &shots, Index row, const std::vector<int> &groups);

} // namespace plumbline::dimension
