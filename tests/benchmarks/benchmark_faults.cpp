#include "models/numeric/statistics.h"
#include "models/table/readtable.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/control/samples.h"

#include <QFile>

#include <ranges>

// Not a timing, but too slow for a test: how soon the default chart catches each kind of fault, beside a Shewhart and
// an EWMA chart on every variable whose limits are set to give the very same true rate of false alarms.

namespace plumbline::test {
namespace {

constexpr Index variables = 5;
constexpr Index watchedRows = 200;

/// An EWMA of each standardised variable, which with a weight of 1 is a Shewhart chart.
struct Peer {
    Eigen::RowVectorXd means;
    Eigen::RowVectorXd deviations;
    double weight = 1;
    double limit = 0;

    Peer(const Matrix &baseline, double lambda)
        : means(baseline.colwise().mean()),
          deviations((baseline.rowwise() - means).colwise().norm() / std::sqrt(double(baseline.rows() - 1))),
          weight(lambda)
    {
    }

    std::vector<bool> alarms(const Matrix &rows, bool restart) const
    {
        std::vector<bool> raised;
        Eigen::RowVectorXd averages = Eigen::RowVectorXd::Zero(rows.cols());
        for (const auto row : rows.rowwise()) {
            averages += weight * ((row - means).cwiseQuotient(deviations) - averages);
            raised.push_back(averages.cwiseAbs().maxCoeff() > limit);
            if (restart && raised.back())
                averages.setZero();
        }
        return raised;
    }

    void setLimit(const Matrix &inControl, Index falseAlarms)
    {
        limit = 8;
        for (int halving = 1; halving <= 16; ++halving)
            limit += std::ldexp(std::ranges::count(alarms(inControl, true), true) > falseAlarms ? 8 : -8, -halving);
    }
};

/// The default chart, Shewhart and EWMA.
struct Rivals {
    Chart chart;
    std::array<Peer, 2> peers;
    double trueRunLength = 0;

    Rivals(const Matrix &baseline, const Matrix &inControl, const std::vector<VariableRules> &rules = {})
        : chart(chartOf(baseline, {}, rules)), peers{Peer(baseline, 1), Peer(baseline, 0.1)},
          trueRunLength(runLength(chart, inControl))
    {
        for (Peer &peer : peers)
            peer.setLimit(inControl, Index(double(inControl.rows()) / trueRunLength));
    }

    std::array<std::vector<bool>, 3> alarms(const Matrix &rows) const
    {
        std::vector<bool> ours;
        for (const double cause : watch(chart, rows).causes)
            ours.push_back(cause >= 0);
        return {ours, peers[0].alarms(rows, false), peers[1].alarms(rows, false)};
    }
};

struct Trial {
    QString name;
    double carry = 0;
    /// The first variable's reading on a row, given what it would have been.
    std::function<double(double reading, Index row)> faulty;
};

void compare(const Trial &trial, Index baselineRows)
{
    constexpr Seed baselines = 30, runs = 40;
    std::array<std::vector<double>, 3> delays, shares;
    std::vector<double> lengths;
    for (Seed seed = 0; seed < baselines; ++seed) {
        const Rivals rivals(wavering(baselineRows, variables, seed, trial.carry),
                            wavering(40'000, variables, 100 + seed, trial.carry));
        lengths.push_back(rivals.trueRunLength);
        for (Seed run = 0; run < runs; ++run) {
            Matrix rows = wavering(watchedRows, variables, 1000 + seed * runs + run, trial.carry);
            for (Index row = 0; row < watchedRows; ++row)
                rows(row, 0) = trial.faulty(rows(row, 0), row);
            for (const auto &[which, raised] : std::views::enumerate(rivals.alarms(rows))) {
                delays[which].push_back(double(std::ranges::find(raised, true) - raised.begin() + 1));
                shares[which].push_back(double(std::count(raised.begin() + watchedRows / 2, raised.end(), true)));
            }
        }
    }
    QStringList cells;
    for (std::size_t which = 0; which < delays.size(); ++which)
        cells.append(QString::asprintf("%.1f (%.0f %%)", mean(delays[which]), mean(shares[which]) * 200 / watchedRows));
    record(u"%1, baseline of %2: true ARL0"_s.arg(trial.name).arg(baselineRows), median(lengths), cells.join(u"; "));
}

void measureLongRuns(double arl0)
{
    std::vector<double> lengths, seconds;
    for (Seed seed = 0; seed < 9; ++seed) {
        Chart chart;
        seconds.push_back(secondsOf([&] { chart = chartOf(wavering(2000, variables, seed, 0), {.arl0 = arl0}); }));
        double rate = 0;
        const int pieces = int(std::ceil(arl0 / 50'000));
        for (int piece = 0; piece < pieces; ++piece)
            rate +=
                double(alarmCount(watch(chart, wavering(1'000'000, variables, 100 * (seed + 1) + piece, 0), true))) /
                1e6;
        lengths.push_back(pieces / std::max(rate, 0.5e-6));
    }
    record(u"True ARL0 for %1 from 2,000 rows"_s.arg(qint64(arl0)), median(lengths),
           QString::asprintf("(%.0f to %.0f; fitted in %.1f s)", std::ranges::min(lengths), std::ranges::max(lengths),
                             median(seconds)));
}

/// Each stretch of the pump's run without faults is the baseline for the 400 rows after it.
void measurePump(const Table &run, Index baselineRows, bool letsTemperaturesWander)
{
    const QStringList names = automaticVariables(run);
    std::vector<VariableRules> rules;
    for (const QString &name : names)
        rules.push_back({.mayWander = letsTemperaturesWander && (name == u"Temperature" || name == u"Thermocouple")});
    const Matrix values = readingsOf(run, names);
    std::array<std::vector<double>, 3> shares;
    for (Index first = 0; first + baselineRows + 400 <= values.rows(); first += 400) {
        const Matrix baseline = values.middleRows(first, baselineRows),
                     later = values.middleRows(first + baselineRows, 400);
        shares[0].push_back(double(alarmCount(watch(chartOf(baseline, {}, rules), later))) / 4);
        for (const auto &[which, weight] : {std::pair(1, 1.0), {2, 0.1}}) {
            // Limits for an ARL0 of 200 in theory, and no chart on a variable that may wander.
            std::vector<Index> charted = rowRange(0, values.cols());
            std::erase_if(charted, [&](Index j) { return rules[j].mayWander; });
            Peer peer(wavering(100'000, std::ssize(charted), 1, 0), weight);
            peer.setLimit(wavering(40'000, std::ssize(charted), 2, 0), 200);
            Peer fittedHere(baseline(Eigen::all, charted), weight);
            fittedHere.limit = peer.limit;
            shares[which].push_back(
                double(std::ranges::count(fittedHere.alarms(later(Eigen::all, charted), false), true)) / 4);
        }
    }
    record(u"Pump without faults, baseline of %1, temperatures %2: rows in alarm"_s.arg(baselineRows)
               .arg(letsTemperaturesWander ? u"wandering" : u"held"),
           mean(shares[0]), QString::asprintf("%% (Shewhart %.1f %%, EWMA %.1f %%)", mean(shares[1]), mean(shares[2])));
}

} // namespace

void runBenchmark(const QTemporaryDir &)
{
    const auto step = [](double size) { return [size](double reading, Index) { return reading + size; }; };
    const Trial trials[] = {
        {u"Step of 1 sigma"_s, 0, step(1)},
        {u"Step of 3 sigma"_s, 0, step(3)},
        {u"One reading at 6 sigma"_s, 0, [](double reading, Index row) { return row == 0 ? 6 : reading; }},
        {u"Wear of 1 sigma in 25 rows"_s, 0, [](double reading, Index row) { return reading + double(row) / 25; }},
        {u"Twice the spread"_s, 0, [](double reading, Index) { return 2 * reading; }},
        {u"A fifth of the spread"_s, 0, [](double reading, Index) { return reading / 5; }},
        {u"Step of 3 sigma, AR 0.9"_s, 0.9, step(3)}};
    for (const Index baselineRows : {500, 50}) {
        for (const Trial &trial : trials)
            compare(trial, baselineRows);
    }
    for (const double arl0 : {1e4, 1e5, 1e6})
        measureLongRuns(arl0);
    const QString pump = sharedPath(u"data/process/skab/anomaly-free/anomaly-free.csv"_s);
    if (!QFile::exists(pump))
        return qInfo("The pump is skipped: there is no %s.", qPrintable(pump));
    for (const auto &[rows, wandering] : {std::pair(400, false), {400, true}, {2000, true}})
        measurePump(readTable(pump), rows, wandering);
}

} // namespace plumbline::test
