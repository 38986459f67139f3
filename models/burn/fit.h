#pragma once

#include "models/burn/model.h"
#include "models/burn/validation.h"

namespace plumbline::burn {

struct Fit {
    Model model;
    Validation validation;
    /// The published method on the same folds, beside a default model.
    std::optional<Validation> published;
    /// For each example, the answer of a model that never saw its part, if there was one.
    std::vector<std::optional<Judgement>> heldOut;
};

Fit fit(const Lesson &lesson, const Progress &progress);

} // namespace plumbline::burn
