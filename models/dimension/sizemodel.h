#pragma once

#include "models/dimension/calibration.h"
#include "models/dimension/ensemble.h"
#include "models/dimension/envelope.h"
#include "models/dimension/learner.h"
#include "models/dimension/neighbours.h"
#include "models/dimension/prediction.h"
#include "models/dimension/published.h"
#include "models/dimension/scaling.h"

#include <map>

namespace plumbline::dimension {

struct FitOptions {
    Method method = Method::Auto;
    Seed seed = 1;
    bool setAsideFailures = true;
    /// The inputs that the model may use; all if empty.
    std::vector<bool> offered;
};

/// The measurements of one size, ready to be fitted: standardised, weighted, and without those that failed.
struct Training {
    Scaling scaling;
    double centre = 0;
    double spread = 1;
    Examples examples;
    /// The shot behind each example.
    Rows rows;
    Rows failed;
    /// Those that the fit gives no weight, whether failed or merely doubtful, by their shots.
    std::map<Index, double> unexplained;

    /// Throws if no input varies over the rows, or the size does not.
    static Training prepare(const Shots &shots, std::span<const double> sizes, const Rows &rows,
                            const FitOptions &options, const Progress &progress);
    /// Takes a use for each column of the examples, and drops those that are not Kept.
    void narrow(const std::vector<InputUse> &uses);
};

/// Predicts one size from a shot's inputs.
class SizeModel {
public:
    static SizeModel fit(Training training, const Shots &shots, const FitOptions &options, const Progress &progress);

    std::vector<Prediction> predict(const Shots &shots, const Rows &rows, const Learner &learner,
                                    const Progress &progress) const;
    /// Predicts each row first, and then learns from its size, if it has one. There is a size for each of `rows`.
    std::vector<Prediction> predictAndLearn(const Shots &shots, const Rows &rows, std::span<const double> sizes,
                                            Learner &learner, const Progress &progress) const;
    /// From standard scores, for shots of no particular time.
    Vector sizesOf(const MatrixF &z) const;

    /// Whether no part could have this size, as none has a weight of 0.
    bool isImpossible(double measured) const;
    /// Whether a new measurement is too far from its prediction for the model to learn from it alone.
    bool isFailure(double measured, const Prediction &prediction) const;
    ScrapRisk riskFor(const Tolerance &tolerance) const { return {tolerance, m_calibrations.ahead.degrees}; }

    const Scaling &scaling() const { return m_scaling; }
    /// The mean of the training measurements.
    double meanSize() const { return m_meanSize; }
    /// Of the linear nodes, the broad network, the shallow trees and the deep trees.
    const Vector &shares(Horizon horizon) const { return m_shares[horizon]; }
    const std::optional<Bls> &published() const { return m_published; }
    /// As BlsSearch::errors, in the size's unit.
    const Matrix &searchErrors() const { return m_searchErrors; }

    template <class A>
    void fields(A &a)
    {
        a("scaling", m_scaling);
        a("centre", m_centre);
        a("spread", m_spread);
        a("meanSize", m_meanSize);
        a("ensemble", m_ensemble);
        a("published", m_published);
        a("searchErrors", m_searchErrors);
        a("shares", m_shares);
        a("calibrations", m_calibrations);
        a("neighbours", m_neighbours);
        a("whitening", m_envelope);
        a("persistence", m_persistence);
        a("setAsideFailures", m_setAsideFailures);
        a("blankEffects", m_blankEffects);
        a("steps", m_steps);
        a("doubtPerRadius", m_doubtPerRadius);
    }

private:
    struct Batch;
    struct Blend {
        double value = 0;
        double disagreement = 0;
    };

    Vector fitDefault(Training &training, const Shots &shots, Seed seed, const Progress &progress);
    Vector fitPublished(Training &training, const FitOptions &options, const Progress &progress);
    void measureBlankEffects(const MatrixF &z);
    void findStepsIn(const Training &training, const Shots &shots, const Progress &progress);
    double blankVariance(const Rows &blanks) const;
    Opinions opinions(const MatrixF &z) const;
    Blend blend(const Opinions &opinions, Horizon horizon, Index row) const;
    Batch evaluate(const Shots &shots, std::span<const Index> rows) const;
    Evidence evidence(const Batch &batch, Index row) const;
    Prediction corrected(const Batch &batch, Index row, const Learner &learner) const;

    Scaling m_scaling;
    double m_centre = 0;
    double m_spread = 1;
    double m_meanSize = 0;
    std::optional<Ensemble> m_ensemble;
    std::optional<Bls> m_published;
    Matrix m_searchErrors;
    ByHorizon<Vector> m_shares;
    ByHorizon<Calibration> m_calibrations;
    Neighbours m_neighbours;
    Envelope m_envelope;
    double m_persistence = 0;
    bool m_setAsideFailures = true;
    /// For some training shots and each column of the scores: by how much a blank there would move the prediction.
    MatrixF m_blankEffects;
    std::vector<Step> m_steps;
    /// Beyond the bulk of its training, a model errs by about this many spreads of the size for each radius further
    /// out.
    double m_doubtPerRadius = 0;
};

} // namespace plumbline::dimension
