#pragma once

#include "models/burn/svmgrid.h"
#include "models/core/progress.h"
#include "models/numeric/matrix.h"

#include <vector>

namespace plumbline::burn {

/// A support vector machine with the kernel exp(-γ|x - y|²) for each pair of classes. Classes weigh the same,
/// however many examples they have.
struct Svm {
    int classCount = 0;
    float gamma = 0;
    /// A column each.
    MatrixF supports;
    /// A row for each support vector, a column for each pair of classes.
    MatrixF weights;
    VectorF biases;
    /// squaredLengths(supports), which would otherwise cost as much as the rest of one answer.
    VectorF lengths;

    /// A column is an example. Needs memory for the distances between all of them.
    static Svm fit(const MatrixF &examples, std::span<const int> labels, int classCount, double cost, double gamma,
                   const Progress &progress);

    /// For each example, each class's smallest margin against any other class. At most one of them is positive.
    MatrixF margins(const MatrixViewF &examples) const;

    template <class A>
    void fields(A &a)
    {
        a("classCount", classCount);
        a("gamma", gamma);
        a("supports", supports);
        a("weights", weights);
        a("biases", biases);
        a("lengths", lengths);
    }
};

/// Of each column.
VectorF squaredLengths(const MatrixViewF &examples);

/// The margins of `heldOut` under the machine of each grid point. Far quicker than fitting them one by one: the
/// distances are shared, and each C starts from the solution for the one before.
std::vector<MatrixF> marginsOverGrid(const MatrixF &examples, std::span<const int> labels, int classCount,
                                     const SvmGrid &grid, const MatrixF &heldOut, const Progress &progress);

} // namespace plumbline::burn
