#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/dimension/influence.h"
#include "models/dimension/screening.h"
#include "models/numeric/statistics.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "models/studies/dimension/ids.h"

#include <algorithm>

namespace plumbline {

using namespace dimension;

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

} // namespace

struct DimensionStudy::Split {
    Shots shots;
    Series<double> sizes;
    Rows train;
    Rows test;
};

FitOptions DimensionStudy::fitOptions() const
{
    const Options &options = m_basis->options;
    return {options.method, options.seed, options.setAsideFailures,
            options.method != Method::Auto ? m_basis->plan.publishedInputs() : std::vector<bool>()};
}

void DimensionStudy::fit(const Progress &progress)
{
    if (m_data.count() == 0)
        throw Error(Text::tr("There are no shots to fit. Import them first."));
    if (m_options.sizes.empty())
        throw Error(Text::tr("Choose at least one size to predict."));
    for (const Size &chosen : m_options.sizes) {
        if (const Index count = std::ssize(measuredRows(included(chosen.name), m_data.count()));
            count < fewestMeasurements) {
            throw Error(Text::tr("Too few shots have a measurement of “%1”: %2, and a fit needs at least %3.")
                            .arg(chosen.name, formatCount(count), formatCount(fewestMeasurements)));
        }
    }
    FitBasis basis{InputPlan::of(m_data, m_options.ignored), m_options};
    const Shots shots = basis.plan.shots(m_data, rowRange(0, m_data.count()));
    basis.settingsTried = settingsTried(shots, basis.plan.settings());
    m_basis = std::make_shared<FitBasis>(std::move(basis));

    const Index count = std::ssize(m_options.sizes);
    m_results.assign(count, {});
    for (Index i = 0; i < count; ++i) {
        const Size &chosen = m_options.sizes[i];
        m_data.confirmSize(chosen.name);
        progress.setStage(Text::tr("Fitting “%1”").arg(chosen.name));
        try {
            m_results[i] =
                fitSize(chosen, shots, progress.part(double(i) / double(count), double(i + 1) / double(count)));
        } catch (const Error &error) {
            throw Error(Text::tr("“%1” cannot be fitted. %2").arg(chosen.name, error.message()));
        }
    }
    m_dataChanged = false;
    m_firstLive = m_data.count();
    m_counts = countsOver(0, m_data.count());
}

SizeResults DimensionStudy::fitSize(const Size &size, const Shots &shots, const Progress &progress) const
{
    const Series<double> sizes = included(size.name);
    const Rows measured = measuredRows(sizes, shots.count());
    const auto boundary = measured.begin() + firstHeldOut(std::ssize(measured));
    const Rows earlier(measured.begin(), boundary), heldOut(boundary, measured.end());
    const FitOptions options = fitOptions();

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
        importances(trial, shots, judged, sizes.span(), m_basis->plan.sensorOfInputs(), progress.part(0.8, 0.83));
    describeInputs(fit, shots, sizes, believed, progress.part(0.83, 0.85));
    fit.onSettings =
        fitOnSettings(shots, m_basis->plan.settings(), sizes, believed, options, progress.part(0.85, 0.97));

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
    SizeResults results{size.name, std::make_shared<SizeFit>(std::move(fit))};
    results.record(all, predictions, results.risksOf(predictions, size.tolerance, progress.part(1, 1)),
                   std::move(marks));
    return results;
}

DimensionStudy::Split DimensionStudy::heldOutSplit(const SizeResults &fitted) const
{
    const Index count = m_basis->plan.shotCount;
    Split split{m_basis->plan.shots(m_data, rowRange(0, count)), included(fitted.name)};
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

void DimensionStudy::compareModels(const QString &sizeName, const Progress &progress)
{
    SizeResults &fitted = fittedResults(sizeName);
    const Split split = heldOutSplit(fitted);
    FitOptions options = fitOptions();
    options.offered.clear();
    fitted.comparison = std::make_shared<Comparison>(
        Comparison{valuesAt(split.sizes.span(), split.test),
                   dimension::compareModels(split.shots, split.sizes.span(), split.train, split.test,
                                            m_basis->plan.publishedInputs(), options, progress)});
}

void DimensionStudy::tryWithoutSensors(const QString &sizeName, const Progress &progress)
{
    SizeResults &fitted = fittedResults(sizeName);
    const Split split = heldOutSplit(fitted);
    const std::vector<Input> &inputs = m_basis->plan.inputs;
    const std::vector<int> sensorOf = m_basis->plan.sensorOfInputs();
    std::vector<double> errors(m_basis->plan.sensors().size(), missing);
    parallelFor(std::ssize(errors), progress, [&](Index sensor) {
        FitOptions options = fitOptions();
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
    fitted.errorsWithout = std::move(errors);
}

} // namespace plumbline
