#include "models/dimension/scaling.h"

#include "models/core/parallel.h"
#include "models/numeric/statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

// A capable process makes scrap only beyond four standard deviations, so the scores must reach further than that.
constexpr double widestScore = 6;

bool areEqual(const Series<double> &a, const Series<double> &b, const Rows &rows)
{
    return std::all_of(rows.begin(), rows.end(),
                       [&](Index row) { return a[row] == b[row] || (std::isnan(a[row]) && std::isnan(b[row])); });
}

} // namespace

float Scaling::Summary::score(double value) const
{
    return float(std::clamp(((std::isfinite(value) ? value : median) - centre) / spread, -widestScore, widestScore));
}

Scaling::Summary Scaling::summarise(int input, std::vector<double> values)
{
    const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
    Summary summary{.input = input, .median = median(values), .lowest = *lowest, .highest = *highest};
    // One faulted cycle must not squeeze all the other shots together.
    const double low = quantile(values, 0.005), high = quantile(values, 0.995);
    if (low < high) {
        for (double &value : values)
            value = std::clamp(value, low, high);
    }
    summary.centre = mean(values);
    summary.spread = values.size() > 1 ? standardDeviation(values) : 0;
    if (!(summary.spread > 1e-12 * std::abs(summary.centre)) || !std::isfinite(summary.spread))
        summary.spread = 0;
    return summary;
}

Scaling Scaling::fit(const Inputs &inputs, const Rows &rows, const std::vector<bool> &offered, const Progress &progress)
{
    Scaling scaling;
    scaling.m_uses.assign(inputs.size(), InputUse::NotOffered);
    std::vector<Summary> summaries(inputs.size());
    parallelFor(std::ssize(inputs), progress, [&](Index j) {
        if (!offered.empty() && !offered[j])
            return;
        std::vector<double> values = finiteValues(valuesAt(inputs[j].span(), rows));
        scaling.m_uses[j] = values.empty() ? InputUse::Empty : InputUse::Kept;
        if (!values.empty())
            summaries[j] = summarise(int(j), std::move(values));
    });
    for (std::size_t j = 0; j < inputs.size(); ++j) {
        InputUse &use = scaling.m_uses[j];
        if (use != InputUse::Kept)
            continue;
        const auto isTwin = [&](const Summary &kept) {
            return kept.centre == summaries[j].centre && areEqual(inputs[kept.input], inputs[j], rows);
        };
        if (summaries[j].spread == 0) {
            use = InputUse::Constant;
            scaling.m_constant.push_back(summaries[j]);
        } else if (std::any_of(scaling.m_kept.begin(), scaling.m_kept.end(), isTwin)) {
            use = InputUse::Duplicate;
        } else {
            scaling.m_kept.push_back(summaries[j]);
        }
    }
    for (const int blanks : scaling.blankCounts(inputs, rows))
        scaling.m_mostBlanks = std::max(scaling.m_mostBlanks, blanks);
    return scaling;
}

void Scaling::narrow(const std::vector<InputUse> &uses)
{
    for (std::size_t column = 0; column < m_kept.size(); ++column)
        m_uses[m_kept[column].input] = uses[column];
    std::erase_if(m_kept, [&](const Summary &kept) { return m_uses[kept.input] != InputUse::Kept; });
}

MatrixF Scaling::scores(const Inputs &inputs, std::span<const Index> rows, Index leastRows) const
{
    const Index count = std::ssize(rows);
    MatrixF z(std::max(count, leastRows), width());
    z.bottomRows(z.rows() - count).setZero();
    for (Index column = 0; column < width(); ++column) {
        const Summary &summary = m_kept[column];
        const double *values = inputs[summary.input].data();
        for (Index i = 0; i < count; ++i)
            z(i, column) = summary.score(values[rows[i]]);
    }
    return z;
}

VectorF Scaling::usualScores() const
{
    VectorF z(width());
    for (Index column = 0; column < width(); ++column)
        z[column] = m_kept[column].score(missing);
    return z;
}

Rows Scaling::blanksOf(const Inputs &inputs, Index row) const
{
    Rows blanks;
    for (Index column = 0; column < width(); ++column) {
        if (!std::isfinite(inputs[m_kept[column].input][row]))
            blanks.push_back(column);
    }
    return blanks;
}

std::vector<int> Scaling::blankCounts(const Inputs &inputs, std::span<const Index> rows) const
{
    std::vector<int> counts(rows.size());
    for (const Summary &summary : m_kept) {
        for (std::size_t i = 0; i < rows.size(); ++i)
            counts[i] += !std::isfinite(inputs[summary.input][rows[i]]);
    }
    return counts;
}

std::vector<bool> Scaling::outliers(const Inputs &inputs, std::span<const Index> rows) const
{
    std::vector<bool> outside(rows.size());
    const std::vector<int> blanks = blankCounts(inputs, rows);
    for (std::size_t i = 0; i < rows.size(); ++i)
        outside[i] = blanks[i] > m_mostBlanks + width() / 5 || blanks[i] == width();
    for (const auto *summaries : {&m_kept, &m_constant}) {
        for (const Summary &summary : *summaries) {
            const double margin = summary.spread > 0 ? std::max(3 * summary.spread, summary.highest - summary.lowest)
                                                     : 0.05 * std::abs(summary.centre);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const double value = inputs[summary.input][rows[i]];
                if (value < summary.lowest - margin || value > summary.highest + margin)
                    outside[i] = true;
            }
        }
    }
    return outside;
}

} // namespace plumbline::dimension
