#include "models/control/monitor.h"

#include "models/control/whitening.h"
#include "models/core/parallel.h"

namespace plumbline::control {
namespace {

constexpr Index rowsInBatch = 256;

/// The statistic, as far as the faults lift it.
double lifted(double statistic, double limit, std::span<const Fault> faults)
{
    const bool isOver = statistic > limit;
    for (const Fault &fault : faults) {
        if (fault.witness == Fault::Witness::Rule)
            statistic = std::fmax(statistic, 2 * limit);
        else if (!isOver)
            statistic = std::fmax(statistic, fault.excess * limit);
    }
    return statistic;
}

} // namespace

struct Monitor::Part : Prepared {
    Samples scores;
    Samples surprises;
};

/// Rows on their way through the three steps. Only the scoring, which is most of the work, does not depend on earlier
/// samples.
struct Monitor::Batch {
    /// A row that gave a sample, or a fault.
    struct Entry {
        Index row = 0;
        Index product = 0;
        /// In its product's part; negative if there is none.
        Index sample = -1;
        std::size_t faultsEnd = 0;
    };

    std::vector<Part> parts;
    std::vector<Entry> entries;
    std::vector<Fault> faults;
};

Monitor::Monitor(std::span<const Chart> charts, bool followsBaseline) : m_product(charts.size() > 1 ? -1 : 0)
{
    for (const Chart &chart : charts) {
        m_intakes.emplace_back(chart, followsBaseline);
        m_averages.emplace_back().restart(chart.averaging.width);
        m_attributions.emplace_back(chart.variableCount(), chart.averaging.lambda);
    }
}

Verdicts Monitor::run(std::span<const Chart> charts, const Readings &readings, bool restart, const Progress &progress)
{
    const Index count = std::ssize(readings.rowNumbers);
    std::vector<Matrix> toSurprises;
    for (const Chart &chart : charts)
        toSurprises.push_back(surpriseWeights(chart.precision));
    const std::vector<double> blank(count, missing);
    Verdicts verdicts{blank, blank, blank, {}};
    parallelInTurns(count, rowsInBatch, progress, [&](Index from, Index to, const InTurn &inTurn) {
        Batch batch;
        inTurn([&] { gather(charts, readings, from, to, batch); });
        for (std::size_t product = 0; product < charts.size(); ++product) {
            Part &part = batch.parts[product];
            if (part.count == 0)
                continue;
            const auto errors = part.errors.topRows(part.count);
            part.scores = charts[product].scorer.score(errors);
            part.surprises.resize(errors.rows(), errors.cols());
            multiplyRows(errors, toSurprises[product], part.surprises);
        }
        inTurn([&] { judge(charts, readings, batch, restart, verdicts); });
    });
    return verdicts;
}

void Monitor::gather(std::span<const Chart> charts, const Readings &readings, Index from, Index to, Batch &batch)
{
    const Index variables = charts.front().variableCount();
    batch.parts.resize(charts.size());
    batch.entries.reserve(to - from);
    for (Index row = from; row < to; ++row) {
        if (const double product = cellOf(readings.products, row); !std::isnan(product))
            m_product = Index(product);
        const std::size_t faultsBefore = batch.faults.size();
        Index sample = -1;
        if (++m_rowsSeen; m_product < 0) {
            batch.faults.push_back({int(variables), Symptom::UnknownProduct, Severity::CannotTell});
        } else {
            Part &part = batch.parts[m_product];
            if (part.errors.rows() == 0) {
                for (Samples *samples : {&part.errors, &part.moves, &part.spreads})
                    samples->resize(to - row, variables);
            }
            if (m_intakes[m_product].take(charts[m_product], readings, row, m_rowsSeen, part, batch.faults))
                sample = part.count - 1;
        }
        if (sample >= 0 || batch.faults.size() > faultsBefore)
            batch.entries.push_back({row, m_product, sample, batch.faults.size()});
    }
}

/// Adds the faults that the guards and the averages find.
double Monitor::statisticOf(const Chart &chart, Index product, const Part &part, Index sample, Index row,
                            std::vector<Fault> &faults)
{
    double statistic = chart.averaging.add(m_averages[product], part.scores.row(sample).data());
    const auto surprises = part.surprises.row(sample);
    const double spike = surprises.cwiseAbs().maxCoeff() / chart.spikeLimit;
    statistic = spike > 1 ? std::max(statistic, spike) : statistic;
    const std::size_t before = faults.size();
    Attribution &attribution = m_attributions[product];
    attribution.observe(row, chart.guards, surprises.data(), part.moves.row(sample).data(),
                        part.spreads.row(sample).data(), faults);
    if (statistic > chart.limit && faults.size() == before) {
        faults.push_back(attribution.likeliestFault());
        faults.back().severity = spike > 1 ? Severity::Major : Severity::Minor;
    }
    // A variable that follows another may reach its limit first.
    if (const std::span found = std::span(faults).subspan(before); !found.empty()) {
        const std::optional<Fault> behind =
            attribution.faultBehind(*std::ranges::min_element(found, &Fault::isWorseThan), chart.correlations);
        if (behind && !std::ranges::contains(found, behind->variable, &Fault::variable))
            faults.push_back(*behind);
    }
    // The published and the textbook charts stay as they are defined: their guards only explain.
    if (statistic <= chart.limit && chart.options.kind != ChartKind::Auto)
        faults.resize(before);
    return statistic;
}

void Monitor::judge(std::span<const Chart> charts, const Readings &readings, const Batch &batch, bool restart,
                    Verdicts &verdicts)
{
    std::vector<Fault> faults;
    auto nextFault = batch.faults.begin();
    for (const auto &[row, code, sample, faultsEnd] : batch.entries) {
        const Index product = std::max<Index>(code, 0);
        const Chart &chart = charts[product];
        const auto number = Index(readings.rowNumbers[row]);
        faults.assign(nextFault, batch.faults.begin() + Index(faultsEnd));
        nextFault += std::ssize(faults);
        double statistic =
            sample < 0 ? missing : statisticOf(chart, product, batch.parts[product], sample, number, faults);
        if (code >= 0)
            verdicts.statistics[row] = statistic =
                lifted(statistic, chart.limit, faults) * (charts[0].limit / chart.limit);
        if (!faults.empty()) {
            std::ranges::sort(faults, [](const Fault &a, const Fault &b) {
                return a.isWorseThan(b) || (!b.isWorseThan(a) && a.variable < b.variable);
            });
            verdicts.causes[row] = faults.front().variable;
            verdicts.symptoms[row] = int(faults.front().symptom);
            m_alarms.add(number, statistic, faults, m_attributions[product], chart.correlations);
            if (restart) {
                m_averages[product].restart(chart.averaging.width);
                m_attributions[product].restart();
            }
        }
        m_alarms.advance(verdicts.episodes);
    }
}

} // namespace plumbline::control
