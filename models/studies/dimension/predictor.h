#pragma once

#include "models/core/parallel.h"
#include "models/studies/arrival.h"
#include "models/studies/dimension/results.h"

namespace plumbline::dimension {

/// The fitted models of a study's sizes, what they have learnt since, and their predictions for the shots in memory.
struct Predictor {
    /// Null until there has been a fit.
    std::shared_ptr<const FitBasis> basis;
    std::vector<SizeResults> results;

    /// The options', or for a size that has been dropped from them since, the fit's.
    Tolerance tolerance(const Options &options, const QString &size) const;
    /// The shots that there were at the fit.
    Index fittedShots() const;
    /// Those that have a prediction. Midway through an import, the newest shots have none yet.
    Index predictedShots() const { return results.empty() ? 0 : results.front().predicted.size(); }
    /// Whether the shot must stay in memory for the fit's sake.
    bool needs(Index row) const;
    bool uses(Source source, const QString &apartFrom = {}) const;
    /// Throws if the rows lack a machine value that a model needs.
    void requireInputs(const Table &rows) const;

    /// Predicts these shots, learns from their measurements if the options say so, and gives a line for each.
    Outcome predict(const ShotData &data, const Options &options, const Rows &rows, const Progress &progress);
    /// Goes through the shots in order from the fitted models, so that a late or corrected measurement counts just as
    /// if it had come on time.
    void predictAgain(const ShotData &data, const Options &options, const Progress &progress);
    /// After a change of the options from `before`.
    void updateRisks(const Options &before, const Options &options);

    struct Remeasured {
        bool any = false;
        /// One of them is a measurement that a model was fitted on.
        bool touchesFit = false;
    };
    /// Whether any fitted size's measurements differ from those before. Each is judged afresh, so that a slip of the
    /// finger does no harm and a failure that is put right counts again.
    Remeasured noteMeasurements(const Table &before, const ShotData &data);

    /// After shots have moved, left memory or come back. `order` has the former row of each. One that has come back has
    /// -1 there, and takes the prediction that was issued for it.
    void follow(const Rows &order, const ShotData &data);
};

/// The columns that `predict` prints for a size, in this order.
enum class Quantity { Predicted, Low, High, Risk };
QString lineColumn(const QString &size, Quantity quantity);

} // namespace plumbline::dimension
