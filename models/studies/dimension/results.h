#pragma once

#include "models/dimension/comparison.h"
#include "models/dimension/tally.h"
#include "models/studies/dimension/inputplan.h"

namespace plumbline::dimension {

/// A size that the user wants predicted.
struct Size {
    QString name;
    Tolerance tolerance;
    /// The numbers of the shots whose measurement the user has left out.
    std::vector<double> excluded;

    template <class A>
    void fields(A &a)
    {
        a("name", name);
        a("tolerance", tolerance);
        a("excluded", excluded);
    }
};

struct Options {
    std::vector<Size> sizes;
    /// Sensors, machine values and settings that are not to be inputs.
    QStringList ignored;
    Method method = Method::Auto;
    Seed seed = 1;
    bool setAsideFailures = true;
    /// A new measurement updates the model.
    bool learn = true;

    /// Tolerances and learning need no new fit.
    bool fitsLike(const Options &other) const;

    template <class A>
    void fields(A &a)
    {
        a("sizes", sizes);
        a("ignored", ignored);
        a("method", method);
        a("seed", seed);
        a("setAsideFailures", setAsideFailures);
        a("learn", learn);
    }
};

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

/// The bits of a shot's marks.
enum Mark : unsigned char {
    Unusual = 1,
    /// The final model was fitted on the shot's measurement.
    InFit = 2,
    /// The prediction comes from a model that knew the measurement, so its error proves nothing.
    Seen = 4,
    Failed = 8,
    /// The learner has had the measurement.
    Learnt = 16
};

/// One size's model, and what it says of every shot.
struct SizeResults {
    QString name;
    std::shared_ptr<const SizeFit> fit;
    Learner learner;
    Series<double> predicted;
    Series<double> halfWidths;
    Series<double> risks;
    Series<unsigned char> marks;
    std::shared_ptr<const Comparison> comparison;
    /// For each sensor that has curves, the held-out error of a model fitted without it; empty until asked for.
    std::vector<double> errorsWithout;

    bool has(Index row, Mark mark) const { return marks[row] & mark; }
    void record(const Rows &rows, const std::vector<Prediction> &predictions, std::vector<double> rowRisks,
                std::vector<unsigned char> rowMarks);
    std::vector<double> risksOf(const std::vector<Prediction> &predictions, const Tolerance &tolerance,
                                const Progress &progress) const;

    template <class A>
    void fields(A &a)
    {
        a("name", name);
        a("fit", fit);
        a("learner", learner);
        a("predicted", predicted);
        a("halfWidths", halfWidths);
        a("risks", risks);
        a("marks", marks);
        a("comparison", comparison);
        a("errorsWithout", errorsWithout);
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

/// Over a range of shots. A shot is scrap if any of its sizes is.
struct Counts {
    Index shots = 0;
    Index measured = 0;
    Index measuredScrap = 0;
    Index predictedScrap = 0;
    Index unusual = 0;
    Index failed = 0;
    /// For each size.
    std::vector<Tally> tallies;
};

} // namespace plumbline::dimension
