#include "models/studies/dimension/results.h"

#include "models/core/parallel.h"
#include "models/studies/dimension/sizefit.h"

#include <algorithm>

namespace plumbline::dimension {

const Size *Options::size(const QString &name) const
{
    return named(sizes, name);
}

Series<double> includedSizes(const ShotData &data, const Options &options, const QString &name)
{
    Series<double> values = data.measured(name);
    const Size *chosen = options.size(name);
    Rows rows;
    for (const double number : chosen ? std::span(chosen->excluded) : std::span<const double>()) {
        if (const std::optional<Index> row = data.rowOfNumber(number))
            rows.push_back(*row);
    }
    setItems(values, rows, std::vector(rows.size(), missing), missing);
    return values;
}

bool Options::fitsLike(const Options &other) const
{
    const auto sameSize = [](const Size &a, const Size &b) { return a.name == b.name && a.excluded == b.excluded; };
    return std::is_permutation(sizes.begin(), sizes.end(), other.sizes.begin(), other.sizes.end(), sameSize) &&
           std::is_permutation(ignored.begin(), ignored.end(), other.ignored.begin(), other.ignored.end()) &&
           method == other.method && seed == other.seed && setAsideFailures == other.setAsideFailures;
}

std::vector<double> SizeResults::risksOf(const std::vector<Prediction> &predictions, const Tolerance &tolerance,
                                         const Progress &progress) const
{
    std::vector<double> result(predictions.size(), missing);
    if (!tolerance.isSet())
        return result;
    const ScrapRisk riskOf = fit->model.riskFor(tolerance);
    parallelBlocks(std::ssize(result), 4096, progress, [&](Index first, Index end) {
        for (Index i = first; i < end; ++i)
            result[i] = riskOf(predictions[i].value, predictions[i].halfWidth);
    });
    return result;
}

bool SizeResults::isToBeChecked(double measured) const
{
    return fit->model.isImpossible(measured);
}

void SizeResults::record(const Rows &rows, const std::vector<Prediction> &predictions, std::vector<double> rowRisks,
                         std::vector<unsigned char> rowMarks)
{
    std::vector<double> values(rows.size()), widths(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        values[i] = predictions[i].value;
        widths[i] = predictions[i].halfWidth;
        rowMarks[i] |= (predictions[i].unusual ? Unusual : 0) | (predictions[i].lacksInputs ? LacksInputs : 0);
    }
    setItems(predicted, rows, std::move(values), missing);
    setItems(halfWidths, rows, std::move(widths), missing);
    setItems(risks, rows, std::move(rowRisks), missing);
    setItems(marks, rows, std::move(rowMarks), {});
}

bool isUsed(const std::vector<SizeResults> &results, std::size_t input)
{
    return std::any_of(results.begin(), results.end(), [&](const SizeResults &size) {
        return size.fit->model.scaling().uses()[input] == InputUse::Kept;
    });
}

} // namespace plumbline::dimension
