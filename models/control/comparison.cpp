#include "models/control/comparison.h"

#include "models/control/baseline.h"
#include "models/control/process.h"
#include "models/control/whitening.h"
#include "models/core/error.h"
#include "models/core/series.h"
#include "models/core/translate.h"

namespace plumbline::control {
namespace {

struct Trial {
    Process process;
    ComparisonCell cell;
};

std::vector<Trial> trialsOf(const ComparisonOptions &options, const Matrix &readings, const Progress &progress)
{
    std::vector<Trial> trials;
    for (const Shape shape : options.shapes) {
        if (shape == Shape::Baseline) {
            Chart chart;
            chart.options.validate(readings.cols());
            const Samples samples = Baseline::prepare({readings}, chart, progress.part(0, 0)).samples;
            if (chart.isFlat())
                throw Error(Text::tr("No variable changes within the baseline, so there is nothing to simulate."));
            trials.push_back({Process::like(samples), {shape, int(readings.cols()), missing}});
            continue;
        }
        for (const int variables : options.dimensions) {
            ChartOptions().validate(variables);
            for (const double correlation : options.correlations)
                trials.push_back({Process::simulated(shape, variables, correlation), {shape, variables, correlation}});
        }
    }
    if (trials.empty())
        throw Error(Text::tr("A run-length study needs at least one dimension and one correlation."));
    return trials;
}

std::vector<Disturbance> disturbancesOf(const ComparisonOptions &options)
{
    std::vector<Disturbance> disturbances;
    for (const double shift : options.shifts)
        disturbances.push_back({shift, 1});
    for (const double spread : options.spreads)
        disturbances.push_back({0, spread});
    for (const auto &[shift, spread] : disturbances) {
        if (!(shift >= 0 && shift <= 100 && spread >= 0.1 && spread <= 100))
            throw Error(Text::tr("Shifts must be from 0 to 100, and spreads from 0.1 to 100."));
    }
    if (disturbances.empty())
        throw Error(Text::tr("A run-length study needs at least one shift or spread."));
    return disturbances;
}

/// A chart whose scorer takes the process's samples as they are drawn.
Chart chartFor(const Process &process, const ChartOptions &options, Index baselineRows, const Progress &progress)
{
    Chart chart;
    if (isTextbook(options.kind)) {
        chart.scorer = Scorer::linear(Whitening::exact(process.covariance()).forward);
        chart.averaging = Averaging::mewma(chart.scorer.width(), options.kind == ChartKind::Mewma ? options.lambda : 1,
                                           options.exactCovariance);
        return chart;
    }
    // Centred on the true mean, which the other two charts know as well.
    Random random(options.seed, UINT64_MAX);
    const Samples baseline = process.draw(baselineRows, random);
    chart = Chart::fit({baseline.rowwise() - baseline.colwise().mean()}, options, progress);
    chart.scorer.whitening = chart.scales.asDiagonal() * chart.scorer.whitening;
    return chart;
}

} // namespace

ComparisonOptions ComparisonOptions::published()
{
    ComparisonOptions options;
    options.charts = {ChartKind::Paper, ChartKind::Mewma};
    options.dimensions = {2, 3};
    options.correlations = {0.2, 0.5, 0.8};
    return options;
}

std::vector<ComparisonCell> compareCharts(const ComparisonOptions &options, const Matrix &baseline,
                                          const Progress &progress)
{
    ChartOptions chartOptions = options.chart;
    chartOptions.kind = ChartKind::Auto;
    chartOptions.subgroupSize = 1;
    chartOptions.validate(1);
    if (chartOptions.arl0 > longestComparedArl0)
        throw Error(Text::tr("A run-length study takes an ARL0 of at most 100,000."));
    if (options.runs < 100 || options.runs > 1'000'000)
        throw Error(Text::tr("The number of runs must be from 100 to 1,000,000."));
    const std::vector<Disturbance> disturbances = disturbancesOf(options);
    const std::vector<Trial> trials = trialsOf(options, baseline, progress);

    std::vector<ComparisonCell> cells;
    const auto total = double(trials.size() * options.charts.size() * disturbances.size());
    for (auto [process, cell] : trials) {
        for (const ChartKind kind : options.charts) {
            const Progress part =
                progress.part(double(cells.size()) / total, double(cells.size() + disturbances.size()) / total);
            cell.chart = chartOptions.kind = kind;
            const Chart chart = chartFor(process, chartOptions, options.baselineRows, part.part(0, 0.05));
            progress.setStage(Text::tr("Simulating runs"));
            const auto simulation = [&, &process = process](Disturbance disturbance, Seed offset) {
                return process.simulation(chart.scorer, disturbance, options.runs, chartOptions.arl0,
                                          chartOptions.seed + offset);
            };
            cell.limit = limitFor(chart.averaging, simulation({}, 0), part.part(0.05, 0.5));
            for (const Disturbance &disturbance : disturbances) {
                // Other samples than set the limit, so that the run length without a shift is a real check.
                const RunLengths lengths =
                    runLengths(chart.averaging, cell.limit, simulation(disturbance, 1), part.part(0.5, 1));
                cell.shift = disturbance.shift;
                cell.spread = disturbance.spread;
                cell.arl = lengths.mean;
                cell.standardError = lengths.standardError;
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

} // namespace plumbline::control
