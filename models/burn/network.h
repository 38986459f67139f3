#pragma once

#include "models/burn/cellinputs.h"
#include "models/burn/scaling.h"
#include "models/core/progress.h"
#include "models/numeric/random.h"

namespace plumbline::burn {

/// One hidden layer of rectifiers, from a cell's inputs to the log odds that it is burnt.
struct Network {
    /// A row for each input of a CellInputs::Kind, and a column for each hidden unit.
    MatrixF weights;
    VectorF biases;
    VectorF outputWeights;
    float outputBias = 0;

    /// One network that gives the mean of these.
    static Network meanOf(std::span<const Network> networks);

    CellInputs inputsOf(const Cells &cells) const { return {cells, CellInputs::Kind(weights.rows())}; }
    VectorF logOdds(const CellInputs &cells) const;
    VectorF logOdds(const Cells &cells) const { return logOdds(inputsOf(cells)); }

    template <class A>
    void fields(A &a)
    {
        a("weights", weights);
        a("biases", biases);
        a("outputWeights", outputWeights);
        a("outputBias", outputBias);
    }
};

/// Cells to learn from, by their column in `inputs`.
struct TrainingSet {
    const MatrixF &inputs;
    std::vector<Index> burnt;
    std::vector<Index> sound;
    /// Sound cells that have been taken for burnt.
    std::vector<Index> deceptive;
};

/// Trains a network by Adam, on as many sets as wanted.
class NetworkTrainer {
public:
    /// `scaling` standardises the inputs.
    NetworkTrainer(const Scaling &scaling, Random random);

    /// Noise of this deviation, added to the standardised inputs, keeps it from learning single photographs by heart.
    void train(const TrainingSet &trainingSet, int steps, float noise, const Progress &progress);

    /// For inputs as they come.
    Network network() const;

private:
    Eigen::Map<const MatrixF> layer() const;
    void step(const MatrixF &batch, float rate);

    Index m_inputCount;
    Index m_layerSize;
    VectorF m_centre;
    VectorF m_factors;
    Random m_random;
    /// The hidden layer with its biases as a last row, then the output weights and their bias.
    VectorF m_parameters;
    VectorF m_momentum;
    VectorF m_energy;
    int m_steps = 0;
};

} // namespace plumbline::burn
