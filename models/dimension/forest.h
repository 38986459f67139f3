#pragma once

#include "models/dimension/ridge.h"
#include "models/numeric/random.h"

namespace plumbline::dimension {

/// Shallow trees carry over to new conditions; deep ones catch settings that act together.
enum class TreeShape { Shallow, Deep };

/// Boosted trees with random thresholds: the nodes for sizes that move in steps.
struct Forest {
    int depth = 2;
    float start = 0;
    std::vector<int> inputs;
    std::vector<float> thresholds;
    std::vector<float> leaves;

    VectorF predict(const MatrixViewF &z) const;

    template <class A>
    void fields(A &a)
    {
        a("depth", depth);
        a("start", start);
        a("inputs", inputs);
        a("thresholds", thresholds);
        a("leaves", leaves);
    }
};

struct GrownForest {
    Forest forest;
    /// For every example, whether it was trained on or not.
    VectorF values;
    /// By how much the splits on each input cut the squared error.
    Vector gains;
};

/// The scores with a column for each shot, as growForest reads them.
MatrixF shotByShot(const MatrixF &z);

GrownForest growForest(const Examples &examples, const MatrixF &byShot, std::vector<int> rows, TreeShape shape,
                       Random random, const Progress &progress);

} // namespace plumbline::dimension
