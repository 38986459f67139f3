#pragma once

#include "models/dimension/ridge.h"
#include "models/numeric/random.h"

namespace plumbline::dimension {

/// Enhancement nodes: each is a soft step across one to three inputs, through a training shot.
struct Nodes {
    std::vector<int> inputs;
    std::vector<float> weights;

    Index count() const;
    /// Fills `values` with the nodes from `first` on.
    void activate(const MatrixViewF &z, Index first, Eigen::Ref<MatrixF> values) const;

    template <class A>
    void fields(A &a)
    {
        a("inputs", inputs);
        a("weights", weights);
    }
};

/// Linear nodes and enhancement nodes, with output weights for each horizon.
struct Network {
    Nodes nodes;
    /// A weight for each input, and then the intercept.
    ByHorizon<Vector> linear;
    ByHorizon<std::vector<float>> outputs;

    ByHorizon<VectorF> predict(const MatrixViewF &z) const;
    /// Adds a share of another network's output to this one's.
    void add(const Network &other, double share);

    template <class A>
    void fields(A &a)
    {
        a("nodes", nodes);
        a("linear", linear);
        a("outputs", outputs);
    }
};

/// One random draw of nodes on the training shots. Relevant inputs get more nodes, and their linear node a lighter
/// penalty. Relevances are positive and sum to 1.
class BroadLayer {
public:
    /// Keeps a reference to the examples.
    BroadLayer(const Examples &examples, const Vector &relevance, Random &random, const Progress &progress);

    /// The nodes of these shots.
    MatrixF values(const MatrixViewF &z) const;
    const Ridge &ridge() const { return m_ridge; }
    const Vector &penalties() const { return m_penalties; }

    /// How steeply the fit with these output weights follows each input.
    Vector relevanceOf(const Vector &weights) const;
    Network network(const ByHorizon<Vector> &weights) const;

private:
    const MatrixF &m_z;
    Rows m_linearInputs;
    Nodes m_nodes;
    Vector m_penalties;
    Ridge m_ridge;
};

/// Scales sizes to sum to 1, and leaves none at zero.
Vector asRelevance(Vector sizes);
Vector linearPenalties(const Vector &relevance);
/// The positions of the greatest values, at most `count`, rising.
Rows greatest(const Vector &values, Index count);

} // namespace plumbline::dimension
