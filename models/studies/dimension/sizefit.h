#pragma once

#include "models/dimension/comparison.h"
#include "models/studies/dimension/results.h"

namespace plumbline::dimension {

/// What a fit found for one size.
struct SizeFit {
    SizeModel model;
    /// Absent if no setting varied.
    std::optional<SizeModel> onSettings;
    /// The mean of the shots before the held-out ones.
    double heldOutGuess = 0;
    /// The first held-out shot.
    Index firstHeldOut = 0;
    /// For each sensor.
    std::vector<double> importances;
    /// For each input.
    std::vector<double> correlations;
    std::vector<double> drifts;

    template <class A>
    void fields(A &a)
    {
        a("model", model);
        a("onSettings", onSettings);
        a("heldOutGuess", heldOutGuess);
        a("firstHeldOut", firstHeldOut);
        a("importances", importances);
        a("correlations", correlations);
        a("drifts", drifts);
    }
};

/// Models side by side on the held-out shots.
struct Comparison {
    std::vector<double> measured;
    std::vector<Entry> entries;

    template <class A>
    void fields(A &a)
    {
        a("measured", measured);
        a("entries", entries);
    }
};

/// Whether the model of any size has kept the input at this position.
bool isUsed(const std::vector<SizeResults> &results, std::size_t input);

/// What a fit rests on, beside the data.
struct FitBasis {
    InputPlan plan;
    Options options;
    /// A row for each run of unchanged settings, and a column for each setting.
    Matrix settingsTried;

    template <class A>
    void fields(A &a)
    {
        a("plan", plan);
        a("options", options);
        a("settingsTried", settingsTried);
    }
};

} // namespace plumbline::dimension
