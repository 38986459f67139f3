#include "models/studies/dimension/dimensionstudy.h"

#include "models/core/archive.h"
#include "models/core/translate.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/ids.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

using namespace dimension;

namespace {

template <class Items>
auto named(Items &items, const QString &name)
{
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto &item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

QCborValue DimensionStudy::encode(Encoder &encoder) const
{
    return encoder.encode(*this);
}

void DimensionStudy::decode(Decoder &decoder, const QCborValue &record)
{
    decoder.decode(record, *this);
    const Index shots = m_data.count();
    const auto isWhole = [&](const SizeResults &results) {
        return results.fit && results.predicted.size() == shots && results.halfWidths.size() == shots &&
               results.risks.size() == shots && results.marks.size() == shots;
    };
    if (m_data.table().rowCount() != shots || m_data.curveRows().size() != shots ||
        !std::all_of(m_results.begin(), m_results.end(), isWhole) || m_results.empty() == isFitted())
        throw Error(Text::tr("The study “%1” is damaged.").arg(name));
    m_counts = countsOver(0, shots);
}

const Size *DimensionStudy::size(const QString &sizeName) const
{
    return named(m_options.sizes, sizeName);
}

const SizeResults *DimensionStudy::results(const QString &sizeName) const
{
    return named(m_results, sizeName);
}

SizeResults &DimensionStudy::fittedResults(const QString &sizeName)
{
    if (!results(sizeName) || isStale())
        throw Error(Text::tr("Fit the model of “%1” first.").arg(sizeName));
    return *named(m_results, sizeName);
}

Tolerance DimensionStudy::tolerance(const QString &sizeName) const
{
    const Size *chosen = size(sizeName);
    if (!chosen && m_basis)
        chosen = named(m_basis->options.sizes, sizeName);
    return chosen ? chosen->tolerance : Tolerance();
}

Series<double> DimensionStudy::included(const QString &sizeName) const
{
    Series<double> values = m_data.measured(sizeName);
    Rows rows;
    if (const Size *chosen = size(sizeName); chosen && !chosen->excluded.empty())
        rows = matchIds({.values = chosen->excluded}, {.values = m_data.numbers()});
    std::erase(rows, -1);
    setItems(values, rows, std::vector(rows.size(), missing), missing);
    return values;
}

Series<double> DimensionStudy::trusted(const QString &sizeName) const
{
    std::vector<double> values = included(sizeName).toVector();
    if (const SizeResults *fitted = results(sizeName)) {
        for (Index row = 0; row < std::ssize(values); ++row)
            values[row] = fitted->has(row, Failed) ? missing : values[row];
    }
    return values;
}

CurveReading DimensionStudy::curveReading() const
{
    return {m_data.idName(), m_data.curves().cycle};
}

void DimensionStudy::clear()
{
    m_data = {};
    m_options = {};
    m_basis = {};
    m_results = {};
    m_counts = {};
    m_typed = {};
    m_dataChanged = false;
    m_firstLive = 0;
}

/// The first table of sizes offers all its columns, unless some are marked. Later ones bring only their tolerances.
void DimensionStudy::adoptSizes(const Table &table, bool areAllSizes)
{
    const auto isMarked = [](const Column &column) {
        return column.role == ColumnRole::Size || column.tolerance.isSet();
    };
    const auto isBlank = [&](const Column &column) {
        return table.rowCount() > 0 &&
               std::all_of(column.values.begin(), column.values.end(), [](double value) { return std::isnan(value); });
    };
    const bool takeAll = areAllSizes && std::none_of(table.columns.begin(), table.columns.end(), isMarked);
    Options options = m_options;
    for (const Column &column : table.columns) {
        const Column *ours = m_data.table().find(column.name);
        if (!ours || ours->kind != ColumnKind::Number || ours->role == ColumnRole::Id)
            continue;
        if (Size *known = named(options.sizes, ours->name))
            known->tolerance = known->tolerance.isSet() ? known->tolerance : column.tolerance;
        else if (m_options.sizes.empty() &&
                 (isMarked(column) || (takeAll && ours->role == ColumnRole::Size && !isBlank(column))))
            options.sizes.push_back({ours->name, column.tolerance});
    }
    setOptions(std::move(options));
    for (const Column &column : table.columns) {
        if (isMarked(column))
            m_data.confirmSize(column.name);
    }
}

void DimensionStudy::setOptions(Options options)
{
    for (Size &chosen : options.sizes) {
        const Column &column = m_data.table().column(chosen.name);
        if (column.kind != ColumnKind::Number || column.role == ColumnRole::Id)
            throw Error(
                Text::tr("“%1” cannot be a size, because it is not a column of measured numbers.").arg(column.name));
        const auto &[low, high] = chosen.tolerance;
        if (low && high && *low >= *high)
            throw Error(Text::tr("The lower limit of “%1” must be below its upper limit.").arg(column.name));
        chosen.name = column.name;
        std::sort(chosen.excluded.begin(), chosen.excluded.end());
        m_data.markAsSize(chosen.name, chosen.tolerance);
    }
    for (const Size &former : m_options.sizes) {
        if (!named(options.sizes, former.name))
            m_data.unmarkSize(former.name);
    }
    // Midway through an import, the newest shots have no results yet.
    const Index judged = m_results.empty() ? m_data.count() : m_results.front().predicted.size();
    std::vector<Tolerance> before;
    for (const SizeResults &fitted : m_results)
        before.push_back(tolerance(fitted.name));
    m_options = std::move(options);
    for (std::size_t i = 0; i < m_results.size(); ++i) {
        SizeResults &fitted = m_results[i];
        if (tolerance(fitted.name) == before[i])
            continue;
        std::vector<Prediction> predictions;
        for (Index row = 0; row < judged; ++row)
            predictions.push_back({fitted.predicted[row], fitted.halfWidths[row]});
        fitted.risks = fitted.risksOf(predictions, tolerance(fitted.name), {});
    }
    m_counts = countsOver(0, judged);
}

void DimensionStudy::useAsInput(const QString &column)
{
    if (const Column &found = m_data.table().column(column); size(found.name) || found.role == ColumnRole::Id)
        throw Error(Text::tr("“%1” cannot be an input, because it is a size or the id.").arg(found.name));
    m_data.markAsInput(column);
    m_options.ignored.removeAll(column);
    m_dataChanged |= isFitted();
}

void DimensionStudy::setLearning(bool learn, const Progress &progress)
{
    m_options.learn = learn;
    judgeAgain(progress);
}

void DimensionStudy::measure(const QString &sizeName, Index row, double value, const Progress &progress)
{
    const Table before = m_data.table();
    m_data.setMeasured(sizeName, row, value);
    m_typed[sizeName][m_data.numbers()[row]] = value;
    if (noteMeasurements(before))
        judgeAgain(progress);
}

Counts DimensionStudy::countsOver(Index from, Index to) const
{
    Counts counts{.tallies = std::vector<Tally>(m_results.size())};
    addCounts(counts, from, to);
    return counts;
}

void DimensionStudy::addCounts(Counts &counts, Index from, Index to) const
{
    enum Finding : unsigned char { Measured = 1, MeasuredScrap = 2, PredictedScrap = 4, UnusualShot = 8 };
    std::vector<unsigned char> findings(to - from);
    for (std::size_t i = 0; i < m_results.size(); ++i) {
        const SizeResults &fitted = m_results[i];
        const Series<double> sizes = included(fitted.name);
        const Tolerance limits = tolerance(fitted.name);
        for (Index row = from; row < to; ++row) {
            unsigned char &found = findings[row - from];
            found |= (limits.excludes(fitted.predicted[row]) ? PredictedScrap : 0) |
                     (fitted.has(row, Unusual) ? UnusualShot : 0);
            if (std::isnan(sizes[row]))
                continue;
            counts.failed += fitted.has(row, Failed);
            if (fitted.has(row, Failed))
                continue;
            found |= Measured | (limits.excludes(sizes[row]) ? MeasuredScrap : 0);
            const double guess = fitted.has(row, InFit) ? fitted.fit->heldOutGuess : fitted.fit->model.meanSize();
            if (!fitted.has(row, Seen))
                counts.tallies[i].add(sizes[row], fitted.predicted[row], fitted.halfWidths[row], guess, limits);
        }
    }
    counts.shots += to - from;
    for (const unsigned char found : findings) {
        counts.measured += bool(found & Measured);
        counts.measuredScrap += bool(found & MeasuredScrap);
        counts.predictedScrap += bool(found & PredictedScrap);
        counts.unusual += bool(found & UnusualShot);
    }
}

} // namespace plumbline
