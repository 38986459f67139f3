#include "models/control/monitor.h"

#include "models/control/whitening.h"
#include "models/core/parallel.h"
#include "models/core/series.h"

namespace plumbline::control {
namespace {

constexpr Index rowsInBatch = 256;

} // namespace

/// Samples on their way through the three steps. Only the scoring, which is most of the work, does not depend on
/// earlier samples.
struct Monitor::Batch {
    Samples errors;
    Samples scores;
    Samples surprises;
    std::vector<Index> rows;
    std::vector<Fault> faults;
    std::vector<std::size_t> faultsEnd; ///< For each sample.
};

Monitor::Monitor(const Chart &chart)
    : m_levels(chart.variableCount()), m_stillness(chart.variableCount()), m_past(Vector::Ones(chart.forecast.rows()))
{
    for (Index j = 0; j < chart.variableCount(); ++j)
        m_levels[j] = chart.follows[j] > 0 ? missing : chart.sensors[j].mean;
    m_averages.restart(chart.averaging.width);
    m_attribution.start(chart.variableCount(), chart.averaging.lambda);
}

Verdicts Monitor::run(const Chart &chart, const Readings &readings, bool restart, const Progress &progress)
{
    const Index count = std::ssize(readings.rowNumbers);
    const Matrix toSurprises = surpriseWeights(chart.precision);
    Verdicts verdicts{std::vector<double>(count, missing), std::vector<double>(count, missing), {}};
    parallelInTurns(count, rowsInBatch, progress, [&](Index from, Index to, const InTurn &inTurn) {
        Batch batch;
        inTurn([&] { gather(chart, readings, from, to, batch); });
        const auto errors = batch.errors.topRows(std::ssize(batch.rows));
        batch.scores = chart.scorer.score(errors);
        batch.surprises.resize(errors.rows(), errors.cols());
        multiplyRows(errors, toSurprises, batch.surprises);
        inTurn([&] { judge(chart, readings, batch, restart, verdicts); });
    });
    return verdicts;
}

void Monitor::gather(const Chart &chart, const Readings &readings, Index from, Index to, Batch &batch)
{
    const Index variables = chart.variableCount();
    batch.errors.resize(to - from, variables);
    batch.rows.reserve(to - from);
    batch.faultsEnd.reserve(to - from);
    Vector expected(variables);
    for (Index row = from; row < to; ++row) {
        auto sample = batch.errors.row(std::ssize(batch.rows));
        Index blanks = 0;
        for (Index j = 0; j < variables; ++j)
            sample[j] = readings.variables[j][row];
        Index size = 1;
        if (chart.subgroupSize > 1) {
            const double label = readings.subgroupLabels.empty() ? missing : readings.subgroupLabels[row];
            size = m_subgrouper.add(asSpan(sample), label, chart.subgroupSize);
        }
        for (const double reading : asSpan(sample))
            blanks += std::isnan(reading);
        if (size == 0 || blanks == variables)
            continue;
        const bool hasWild = standardise(chart, sample.data(), batch.faults);
        subtractForecast(chart, sample.data(), hasWild || blanks > 0, expected);
        if (size < chart.subgroupSize)
            sample *= std::sqrt(double(size) / double(chart.subgroupSize));
        batch.rows.push_back(row);
        batch.faultsEnd.push_back(batch.faults.size());
    }
}

/// Returns whether it blanked a reading.
bool Monitor::standardise(const Chart &chart, double *sample, std::vector<Fault> &faults)
{
    const Index variables = chart.variableCount();
    bool blanked = false;
    for (int j = 0; j < variables; ++j) {
        const Sensor &sensor = chart.sensors[j];
        const double reading = sample[j];
        if (std::isnan(reading))
            continue;
        double &level = m_levels[j];
        const double offset = reading - (std::isnan(level) ? sensor.mean : level);
        if (std::abs(offset) > sensor.reach) {
            faults.push_back({j, sensor.isConstant() ? Symptom::NoLongerConstant : Symptom::Wild});
            sample[j] = missing;
            blanked = true;
            continue;
        }
        if (m_stillness[j].add(reading, sensor.resolution) >= sensor.stuckAfter && sensor.stuckAfter > 0)
            faults.push_back({j, Symptom::Stuck, m_stillness[j].count * chart.subgroupSize});
        if (std::isnan(level))
            level = reading;
        sample[j] = chart.scales[j] > 0 ? (reading - level) * chart.scales[j] : 0;
        if (chart.follows[j] > 0)
            level += levelWeight * (reading - level);
    }
    return blanked;
}

void Monitor::subtractForecast(const Chart &chart, double *sample, bool hasBlanks, Vector &expected)
{
    const Index variables = chart.variableCount();
    const int order = chart.memory.order;
    auto error = Vector::Map(sample, variables);
    const bool opening = order > 0 && !std::exchange(m_started, true);
    if (order == 0)
        expected = Vector::Map(chart.forecast.data(), variables);
    else if (opening)
        expected.setZero();
    else
        expected = chart.forecast.transpose().lazyProduct(m_past);
    error -= expected;
    if (hasBlanks)
        fillBlanks(asSpan(error), chart.precision);
    if (order == 0)
        return;
    if (order == 2)
        m_past.segment(variables, variables) = m_past.head(variables);
    // A blank is remembered as its forecast; the bound keeps a long run of them from running away.
    m_past.head(variables) = (error + expected).cwiseMax(-1e6).cwiseMin(1e6);
    if (opening) {
        m_past.segment((order - 1) * variables, variables) = Vector(m_past.head(variables));
        error = chart.opening.transpose().lazyProduct(Vector(error));
    }
}

void Monitor::judge(const Chart &chart, const Readings &readings, const Batch &batch, bool restart, Verdicts &verdicts)
{
    for (Index sample = 0; sample < std::ssize(batch.rows); ++sample) {
        const Index row = batch.rows[sample];
        const auto number = Index(readings.rowNumbers[row]);
        const std::span faults(batch.faults.data() + (sample > 0 ? batch.faultsEnd[sample - 1] : 0),
                               batch.faults.data() + batch.faultsEnd[sample]);
        double statistic = chart.averaging.add(m_averages, batch.scores.row(sample).data());
        if (const double spike = batch.surprises.row(sample).cwiseAbs().maxCoeff() / chart.spikeLimit; spike > 1)
            statistic = std::max(statistic, spike);
        if (!faults.empty())
            statistic = std::max(statistic, 2 * chart.limit);
        verdicts.statistics[row] = statistic;
        m_attribution.observe(number, batch.surprises.row(sample).data());
        if (statistic > chart.limit) {
            verdicts.causes[row] = m_attribution.alarm(number, statistic, faults);
            if (restart) {
                m_averages.restart(chart.averaging.width);
                m_attribution.restart();
            }
        } else if (std::optional<Episode> ended = m_attribution.calm()) {
            verdicts.episodes.push_back(std::move(*ended));
        }
    }
}

} // namespace plumbline::control
