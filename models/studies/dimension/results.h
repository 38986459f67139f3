#pragma once

#include "models/dimension/prediction.h"
#include "models/numeric/random.h"
#include "models/studies/dimension/inputplan.h"

namespace plumbline::dimension {

class Learner;
struct Comparison;
struct FitBasis;
struct SizeFit;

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

    /// Null if it is not among the sizes.
    const Size *size(const QString &name) const;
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

/// Blank where there is no measurement, or the user has left it out.
Series<double> includedSizes(const ShotData &data, const Options &options, const QString &name);

/// The item of a list of sizes or results that has this name; null if there is none.
template <class Items>
auto named(Items &items, const QString &name)
{
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto &item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

/// The bits of a shot's marks.
enum Mark : unsigned char {
    Unusual = 1,
    /// The final model was fitted on the shot's measurement.
    InFit = 2,
    /// The prediction comes from a model that knew the measurement, so its error proves nothing.
    Seen = 4,
    Failed = 8,
    /// The learner has had the measurement.
    Learnt = 16,
    LacksInputs = 32
};

/// One size's model, and what it now says of every shot in memory. SizeVerdicts has what stands.
struct SizeResults {
    QString name;
    std::shared_ptr<const SizeFit> fit;
    std::shared_ptr<const Learner> learner;
    Series<double> predicted;
    Series<double> halfWidths;
    Series<double> risks;
    Series<unsigned char> marks;
    std::shared_ptr<const Comparison> comparison;
    /// For each sensor that has curves, the held-out error of a model fitted without it; empty until asked for.
    std::vector<double> errorsWithout;

    bool has(Index row, Mark mark) const { return marks[row] & mark; }
    /// Whether no part could have this measurement.
    bool isToBeChecked(double measured) const;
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

} // namespace plumbline::dimension
