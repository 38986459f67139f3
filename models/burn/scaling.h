#pragma once

#include "models/numeric/matrix.h"

// Here, and in the classifier, a column is an example: its features then lie together in memory.

namespace plumbline::burn {

/// A linear map of features into the space where distances are taken.
struct Scaling {
    VectorF centre;
    MatrixF transform;

    /// Each feature to mean 0 and deviation 1.
    static Scaling standard(const MatrixF &examples);

    /// Also shrinks the directions in which examples of one class differ, and scales to a total variance of 1.
    /// `shrinkage`, from 0 to 1, blends their covariance with a multiple of the identity.
    static Scaling whitened(const MatrixF &examples, std::span<const int> labels, double shrinkage);

    /// The first scaling for the first features and the second for the rest, which get this share of the variance.
    static Scaling joined(const Scaling &first, const Scaling &second, float share);

    MatrixF operator()(const MatrixViewF &examples) const;

    template <class A>
    void fields(A &a)
    {
        a("centre", centre);
        a("transform", transform);
    }
};

/// The given columns.
MatrixF columnsOf(const MatrixF &examples, std::span<const Index> columns);

/// A column for each class; zero for one without examples.
MatrixF classMeans(const MatrixF &examples, std::span<const int> labels, int classCount);

} // namespace plumbline::burn
