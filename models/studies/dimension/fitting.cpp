#include "models/studies/dimension/fitting.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/dimension/influence.h"
#include "models/dimension/screening.h"
#include "models/dimension/tally.h"
#include "models/numeric/statistics.h"
#include "models/studies/dimension/sizefit.h"

#include <algorithm>

namespace plumbline::dimension {
namespace {

Rows measuredRows(const Series<double> &sizes, Index shots)
{
    Rows rows = rowRange(0, shots);
    std::erase_if(rows, [&](Index row) { return !std::isfinite(sizes[row]); });
    return rows;
}

SizeModel fitModel(const Shots &shots, const Series<double> &sizes, const Rows &rows, const FitOptions &options,
                   const Progress &progress)
{
    return SizeModel::fit(Training::prepare(shots, sizes.span(), rows, options, progress.part(0, 0.15)), shots, options,
                          progress.part(0.15, 1));
}

/// The same for every run, with the median for a setting that was not logged.
Matrix settingsTried(const Shots &shots, const Rows &settings)
{
    Rows starts;
    for (Index row = 0; row < shots.count() && !settings.empty(); ++row) {
        const auto changed = [&](Index j) { return !isSame(shots.inputs[j][row], shots.inputs[j][row - 1]); };
        if (row == 0 || std::any_of(settings.begin(), settings.end(), changed))
            starts.push_back(row);
    }
    Matrix tried(std::ssize(starts), std::ssize(settings));
    for (Index j = 0; j < tried.cols(); ++j) {
        const std::vector<double> values = valuesAt(shots.inputs[settings[j]].span(), starts);
        tried.col(j) = asVector(values).array().isNaN().select(median(values), asVector(values));
    }
    return tried;
}

std::optional<SizeModel> fitOnSettings(const Shots &shots, const Rows &settings, const Series<double> &sizes,
                                       const Rows &rows, FitOptions options, const Progress &progress)
{
    Shots alone{.places = shots.places};
    for (const Index j : settings)
        alone.inputs.push_back(shots.inputs[j]);
    if (Scaling::fit(alone.inputs, rows, {}, progress.part(0, 0)).width() == 0)
        return std::nullopt;
    options.method = Method::Auto;
    options.offered.clear();
    return fitModel(alone, sizes, rows, options, progress);
}

void describeInputs(SizeFit &fit, const Shots &shots, const Series<double> &sizes, const Rows &rows,
                    const Progress &progress)
{
    const Rows sample = thinned(rows, 3000);
    const std::vector<double> measured = valuesAt(sizes.span(), sample);
    fit.correlations.resize(shots.inputs.size());
    fit.drifts.resize(shots.inputs.size());
    parallelFor(std::ssize(shots.inputs), progress, [&](Index j) {
        const std::vector<double> values = valuesAt(shots.inputs[j].span(), sample);
        fit.correlations[j] = spearman(values, measured);
        fit.drifts[j] = drift(finiteValues(values));
    });
}

Rows withoutFailed(Rows rows, const Rows &failed)
{
    std::erase_if(rows, [&](Index row) { return std::binary_search(failed.begin(), failed.end(), row); });
    return rows;
}

FitOptions fitOptionsOf(const FitBasis &basis)
{
    const Options &options = basis.options;
    return {options.method, options.seed, options.setAsideFailures,
            options.method != Method::Auto ? basis.plan.publishedInputs() : std::vector<bool>()};
}

SizeResults fitSize(const ShotData &data, const FitBasis &basis, const Size &size, const Shots &shots,
                    const Progress &progress)
{
    const Series<double> sizes = includedSizes(data, basis.options, size.name);
    const Rows measured = measuredRows(sizes, shots.count());
    const auto boundary = measured.begin() + firstHeldOut(std::ssize(measured));
    const Rows earlier(measured.begin(), boundary), heldOut(boundary, measured.end());
    const FitOptions options = fitOptionsOf(basis);

    // A fit has stretches without parallel work, so the trial on the earlier shots and the fit on all run side by side.
    SizeModel trial;
    SizeFit fit{.firstHeldOut = heldOut.front()};
    Rows believed, failed;
    const auto fitAll = [&] {
        Training training = Training::prepare(shots, sizes.span(), measured, options, progress.part(0, 0.1));
        believed = training.rows;
        failed = training.failed;
        fit.model = SizeModel::fit(std::move(training), shots, options, progress.part(0.1, 0.8));
    };
    together(progress, {fitAll, [&] { trial = fitModel(shots, sizes, earlier, options, progress.part(0, 0.8)); }});
    fit.heldOutGuess = trial.meanSize();
    const Rows judged = withoutFailed(heldOut, failed);
    fit.importances =
        importances(trial, shots, judged, sizes.span(), basis.plan.sensorOfInputs(), progress.part(0.8, 0.83));
    describeInputs(fit, shots, sizes, believed, progress.part(0.83, 0.85));
    fit.onSettings = fitOnSettings(shots, basis.plan.settings(), sizes, believed, options, progress.part(0.85, 0.97));

    const Rows all = rowRange(0, shots.count());
    std::vector<Prediction> predictions = fit.model.predict(shots, all, {}, progress.part(0.97, 1));
    const std::vector<Prediction> honest = trial.predict(shots, heldOut, {}, progress.part(1, 1));
    std::vector<unsigned char> marks(all.size());
    for (const Index row : earlier)
        marks[row] = InFit | Seen;
    for (std::size_t i = 0; i < heldOut.size(); ++i) {
        predictions[heldOut[i]] = honest[i];
        marks[heldOut[i]] = InFit;
    }
    for (const Index row : failed)
        marks[row] |= Failed;
    SizeResults results{size.name, std::make_shared<SizeFit>(std::move(fit)), std::make_shared<Learner>()};
    results.record(all, predictions, results.risksOf(predictions, size.tolerance, progress.part(1, 1)),
                   std::move(marks));
    return results;
}

struct Split {
    Shots shots;
    Series<double> sizes;
    Rows train;
    Rows test;
};

Split heldOutSplit(const ShotData &data, const FitBasis &basis, const SizeResults &fitted)
{
    const Index count = basis.plan.shotCount;
    Split split{basis.plan.shots(data, rowRange(0, count)), includedSizes(data, basis.options, fitted.name)};
    for (const Index row : measuredRows(split.sizes, count)) {
        if (fitted.has(row, Seen))
            split.train.push_back(row);
        else if (fitted.has(row, InFit) && !fitted.has(row, Failed))
            split.test.push_back(row);
    }
    if (split.test.empty())
        throw Error(Text::tr("Every held-out measurement of “%1” has failed.").arg(fitted.name));
    return split;
}

} // namespace

Predictor fitSizes(const ShotData &data, const Options &options, const Progress &progress)
{
    if (data.count() == 0)
        throw Error(Text::tr("There are no shots to fit. Import them first."));
    if (options.sizes.empty())
        throw Error(Text::tr("Choose at least one size to predict."));
    for (const Size &chosen : options.sizes) {
        if (const Index count = std::ssize(measuredRows(includedSizes(data, options, chosen.name), data.count()));
            count < fewestMeasurements) {
            throw Error(Text::tr("Too few shots have a measurement of “%1”: %2, and a fit needs at least %3.")
                            .arg(chosen.name, formatCount(count), formatCount(fewestMeasurements)));
        }
    }
    FitBasis basis{InputPlan::of(data, options.ignored), options};
    const Shots shots = basis.plan.shots(data, rowRange(0, data.count()));
    basis.settingsTried = settingsTried(shots, basis.plan.settings());

    const Index count = std::ssize(options.sizes);
    std::vector<SizeResults> results(count);
    for (Index i = 0; i < count; ++i) {
        const Size &chosen = options.sizes[i];
        progress.setStage(Text::tr("Fitting “%1”").arg(chosen.name));
        try {
            results[i] = fitSize(data, basis, chosen, shots,
                                 progress.part(double(i) / double(count), double(i + 1) / double(count)));
        } catch (const Error &error) {
            throw Error(Text::tr("“%1” cannot be fitted. %2").arg(chosen.name, error.message()));
        }
    }
    return {std::make_shared<FitBasis>(std::move(basis)), std::move(results)};
}

std::shared_ptr<const Comparison> compareRivals(const ShotData &data, const FitBasis &basis, const SizeResults &fitted,
                                                const Progress &progress)
{
    const Split split = heldOutSplit(data, basis, fitted);
    FitOptions options = fitOptionsOf(basis);
    options.offered.clear();
    return std::make_shared<Comparison>(
        Comparison{valuesAt(split.sizes.span(), split.test),
                   compareModels(split.shots, split.sizes.span(), split.train, split.test, basis.plan.publishedInputs(),
                                 options, progress)});
}

std::vector<double> errorsWithoutSensors(const ShotData &data, const FitBasis &basis, const SizeResults &fitted,
                                         const Progress &progress)
{
    const Split split = heldOutSplit(data, basis, fitted);
    const std::vector<Input> &inputs = basis.plan.inputs;
    const std::vector<int> sensorOf = basis.plan.sensorOfInputs();
    std::vector<double> errors(basis.plan.sensors().size(), missing);
    parallelFor(std::ssize(errors), progress, [&](Index sensor) {
        FitOptions options = fitOptionsOf(basis);
        options.offered.resize(inputs.size(), true);
        bool hasCurves = false;
        for (std::size_t j = 0; j < inputs.size(); ++j) {
            hasCurves |= sensorOf[j] == sensor && inputs[j].source == Source::Curves;
            options.offered[j] = options.offered[j] && sensorOf[j] != sensor;
        }
        const Progress quiet = progress.part(0, 0);
        if (!hasCurves || Scaling::fit(split.shots.inputs, split.train, options.offered, quiet).width() == 0)
            return;
        const std::vector<Prediction> predictions =
            fitModel(split.shots, split.sizes, split.train, options, quiet).predict(split.shots, split.test, {}, quiet);
        Tally tally;
        for (std::size_t i = 0; i < predictions.size(); ++i)
            tally.add(split.sizes[split.test[i]], predictions[i].value, 0, 0, {});
        errors[sensor] = tally.error();
    });
    return errors;
}

} // namespace plumbline::dimension
