#pragma once

#include "models/control/samples.h"
#include "models/core/progress.h"

namespace plumbline::control {

/// Which earlier samples help to forecast the next.
struct Memory {
    /// How many samples back; 0 for a process without autocorrelation.
    int order = 0;
    /// From the past of all variables, and not only each one's own.
    bool coupled = false;

    template <class A>
    void fields(A &a)
    {
        a("order", order);
        a("coupled", coupled);
    }
};

/// A linear forecast of each sample from those before it.
struct Dynamics {
    /// Turns (sample, previous sample, the one before, 1) into the sample's forecast error.
    Matrix toResidual;
    /// Of those errors, over the samples it was fitted to.
    Matrix covariance;
    Index samples = 0;
};

/// A baseline with each sample beside its predecessors, cut into stretches, from which any model is fitted to any
/// choice of stretches without another pass over the samples.
class LaggedBaseline {
public:
    static constexpr int stretchCount = 10;

    /// Only the `targets` are forecast, and each needs `depth` predecessors. `samples` must outlive this.
    LaggedBaseline(const Samples &samples, std::vector<Index> targets, int depth, const Progress &progress);

    /// The model that best forecasts later stretches from earlier ones.
    Memory chooseMemory(const Progress &progress) const;

    /// Fits to all stretches but `heldOut`, which may be -1.
    Dynamics fit(Memory memory, int heldOut) const;

    /// At most `most` samples, evenly spread over all stretches but `heldOut`.
    std::vector<Index> trainingSamples(int heldOut, Index most) const;
    /// At most `most` neighbouring samples from the middle of a stretch.
    std::vector<Index> samplesOf(int stretch, Index most) const;
    Samples residuals(const Dynamics &dynamics, const std::vector<Index> &samples) const;

private:
    /// Among the targets.
    Index start(int stretch) const;
    std::vector<Index> targetsFrom(Index first, Index count) const;
    Matrix design(const std::vector<Index> &samples) const;
    Matrix productsOf(int from, int to) const;
    Matrix solve(Memory memory, const Matrix &products) const;
    Matrix withCrossTerms(const Matrix &toResidual, const Matrix &products) const;

    const Samples &m_samples;
    std::vector<Index> m_targets;
    int m_depth;
    std::vector<Matrix> m_products; ///< Of each stretch's design with itself.
};

} // namespace plumbline::control
