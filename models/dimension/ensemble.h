#pragma once

#include "models/dimension/broadlayer.h"
#include "models/dimension/forest.h"

namespace plumbline::dimension {

/// A row for each shot, and a column for each member of a model.
using Opinions = ByHorizon<MatrixF>;

/// The default model's four members: linear nodes alone, the broad network, shallow trees and deep trees.
struct Ensemble {
    Network linear;
    Network broad;
    Forest shallow;
    Forest deep;

    Opinions opinions(const MatrixViewF &z) const;

    template <class A>
    void fields(A &a)
    {
        a("linear", linear);
        a("broad", broad);
        a("shallow", shallow);
        a("deep", deep);
    }
};

struct EnsembleFit {
    Ensemble ensemble;
    /// On each example, from members that were fitted without it.
    Opinions heldOut;
    Vector relevance;
};

EnsembleFit fitEnsemble(const Examples &examples, Seed seed, const Progress &progress);

/// Each member's share of the blend, from its held-out errors.
Vector blendShares(const MatrixF &heldOut, const Vector &y, const Vector &trust);

} // namespace plumbline::dimension
