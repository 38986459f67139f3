#pragma once

#include "models/dimension/shots.h"
#include "models/numeric/matrix.h"

namespace plumbline::dimension {

/// The most relevant inputs, turned so that the training shots form a ball of mean square radius 1.
/// A shot far outside it combines its values in a way that training never showed.
struct Envelope {
    Rows columns;
    /// Upper triangular.
    MatrixF turn;
    /// The squared radius beyond which a shot is unusual.
    double limit = 0;

    static Envelope fit(const MatrixF &z, const Vector &relevance);
    MatrixF whitened(const MatrixF &z) const;

    template <class A>
    void fields(A &a)
    {
        a("columns", columns);
        a("turn", turn);
        a("limit", limit);
    }
};

} // namespace plumbline::dimension
