#pragma once

#include "models/burn/classifier.h"
#include "models/burn/validation.h"
#include "models/numeric/random.h"

#include <functional>

namespace plumbline::burn {

/// The features of labelled photographs.
struct Examples {
    /// Column photo * views + view; view 0 is the photograph as it is.
    MatrixF features;
    Index views = 1;
    std::vector<int> labels;
    std::vector<int> parts;
    int classCount = 0;
    std::optional<int> good;
};

struct SearchPlan {
    SvmGrid grid;
    /// The point to keep unless another does better by more than chance.
    std::optional<Index> preferred;
    std::function<Scaling(const MatrixF &, std::span<const int>)> scaling;
    /// The most examples in one round of validation. Memory grows with its square.
    Index mostExamples = 0;
    Seed seed = 0;
};

struct SearchResult {
    Classifier classifier;
    Validation validation;
    /// For each photograph, the answer of the machine that never saw its part; none if that machine lacked its class.
    std::vector<std::optional<Judgement>> heldOut;
};

/// Chooses C and γ by five-fold validation by part, then fits to all the examples.
SearchResult searchClassifier(const Examples &examples, const SearchPlan &plan, const Progress &progress);

} // namespace plumbline::burn
