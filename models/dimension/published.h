#pragma once

#include "models/core/progress.h"
#include "models/numeric/matrix.h"
#include "models/numeric/random.h"

#include <array>
#include <optional>

// The p-norm broad learning system of Lin, Wu, Li and Xie. With p = 2 it is the plain BLS.

namespace plumbline::dimension {

inline constexpr int fewestFeatureNodes = 2;
inline constexpr int mostFeatureNodes = 11;
inline constexpr std::array publishedNorms{0.1, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0};

struct BlsShape {
    int groups = 0;
    int nodesPerGroup = 0;
    int enhancements = 0;
    double norm = 1.5;

    template <class A>
    void fields(A &a)
    {
        a("groups", groups);
        a("nodesPerGroup", nodesPerGroup);
        a("enhancements", enhancements);
        a("norm", norm);
    }
};

/// The feature nodes are linear, so they are folded into the weights on the inputs.
struct Bls {
    BlsShape shape;
    /// A column for each enhancement node: a weight for each input, and then the bias.
    Matrix enhancementWeights;
    /// For each input, and then the intercept.
    Vector linear;
    VectorF outputs;

    static Bls fit(const MatrixF &z, const Vector &y, const BlsShape &shape, Seed seed, const Progress &progress);
    VectorF predict(const MatrixViewF &z) const;

    template <class A>
    void fields(A &a)
    {
        a("shape", shape);
        a("enhancementWeights", enhancementWeights);
        a("linear", linear);
        a("outputs", outputs);
    }
};

struct BlsSearch {
    BlsShape best;
    /// The least root mean square error for each number of groups (rows) and of nodes in a group.
    Matrix errors;
    /// The winner's predictions for the last shots, on which it was chosen.
    VectorF heldOut;
};

/// Fits on the first three quarters of the shots and scores on the rest: first the 5,000 shapes, then the norms.
/// With a `norm` given, that one is used throughout.
BlsSearch searchBls(const MatrixF &z, const Vector &y, std::optional<double> norm, Seed seed, const Progress &progress);

/// The rows of a long matrix, in parts that each fit in the processor's cache.
using Chunks = std::vector<Matrix>;

/// The weights that minimise the sum of |y - nodes * weights|^norm, by reweighted least squares.
Vector minimiseNorm(const Chunks &nodes, const Vector &y, double norm, const Progress &progress);

} // namespace plumbline::dimension
