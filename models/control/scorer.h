#pragma once

#include "models/control/svdd.h"

#include <optional>

namespace plumbline::control {

/// Turns each sample into the numbers that a chart averages, which are about zero while all is well.
///
/// For MEWMA and T² they are the whitened sample. For the published chart there is one, the distance to the SVDD
/// sphere's centre. The default chart has the square of that distance, and then the sample's kernel features.
struct Scorer {
    Matrix whitening;
    std::optional<Svdd> sphere;
    std::optional<KernelMap> features;
    /// Taken off every row of scores.
    Vector rest;

    static Scorer linear(Matrix whitening);

    Index width() const { return rest.size(); }
    void score(const SamplesView &samples, Eigen::Ref<Samples> scores) const;
    Samples score(const SamplesView &samples) const;

    template <class A>
    void fields(A &a)
    {
        a("whitening", whitening);
        a("sphere", sphere);
        a("features", features);
        a("rest", rest);
    }
};

/// rows × weights, each row to the same last bit whatever rows come with it.
void multiplyRows(const SamplesView &rows, const Matrix &weights, Eigen::Ref<Samples> result);

} // namespace plumbline::control
