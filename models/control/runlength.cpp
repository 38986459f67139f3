#include "models/control/runlength.h"

#include "models/core/parallel.h"
#include "models/numeric/statistics.h"

namespace plumbline::control {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A run's highest statistic so far. Any limit at or above it lets the run go on for `held` more samples, so one
/// simulation gives the run lengths for all limits up to its ceiling.
struct Record {
    double height;
    Index held;
    bool lastOfUnfinishedRun;
};

struct Group {
    std::vector<Record> records;
    Index runs = 0;
    Index alarms = 0;
    double samples = 0;
    double squaredLengths = 0;

    double alarmRate(double limit) const
    {
        Index taken = runs;
        Index alarmed = runs;
        for (const Record &record : records) {
            taken += record.height <= limit ? record.held : 0;
            alarmed -= record.height <= limit && record.lastOfUnfinishedRun;
        }
        return double(alarmed) / double(taken);
    }
};

void addRun(Group &group, const Averaging &averaging, const ScoreStream &next, double ceiling, Index longest,
            const Progress &progress)
{
    Averages averages;
    averages.restart(averaging.width);
    Record record{averaging.add(averages, next()), 0, false};
    while (record.height <= ceiling && averages.age < longest) {
        const double statistic = averaging.add(averages, next());
        ++record.held;
        if (statistic > record.height)
            group.records.push_back(std::exchange(record, {statistic, 0, false}));
        if (averages.age % 1024 == 0)
            progress.check();
    }
    record.lastOfUnfinishedRun = record.height <= ceiling;
    if (record.lastOfUnfinishedRun)
        group.records.push_back(record);
    ++group.runs;
    group.alarms += !record.lastOfUnfinishedRun;
    group.samples += double(averages.age);
    group.squaredLengths += double(averages.age) * double(averages.age);
}

std::vector<Group> simulate(const Averaging &averaging, const Simulation &simulation, double ceiling, double longestRun,
                            const Progress &progress)
{
    const double budget = 4 * simulation.arl0 * double(simulation.runsPerGroup);
    std::vector<Group> groups(simulation.groups);
    parallelFor(simulation.groups, progress, [&](Index number) {
        const ScoreStream next = simulation.stream(number);
        Group group;
        while (group.runs < simulation.runsPerGroup && group.samples < budget) {
            progress.check();
            addRun(group, averaging, next, ceiling, Index(std::min(longestRun, budget)), progress);
        }
        groups[number] = std::move(group);
    });
    return groups;
}

double alarmRate(const std::vector<Group> &groups, double limit, bool byMedian)
{
    std::vector<double> rates;
    for (const Group &group : groups)
        rates.push_back(group.alarmRate(limit));
    return byMedian ? median(rates) : mean(rates);
}

double lowestLimitWith(const std::vector<Group> &groups, double runLength, double ceiling, bool byMedian)
{
    double low = ceiling;
    double high = -infinity;
    for (const Group &group : groups) {
        for (const Record &record : group.records) {
            low = std::min(low, record.height);
            high = std::max(high, record.height);
        }
    }
    high = std::max(high, low);
    for (int halving = 0; halving < 24; ++halving) {
        const double middle = (low + high) / 2;
        (alarmRate(groups, middle, byMedian) * runLength > 1 ? low : high) = middle;
    }
    return high;
}

Simulation shortened(Simulation simulation)
{
    simulation.arl0 = std::min(simulation.arl0, simulation.longestArl0);
    return simulation;
}

/// The limit for a simulation's ARL0, and its slope against the logarithm of that.
struct LimitLine {
    double limit = 0;
    double slope = 0;
};

LimitLine limitLineOf(const Averaging &averaging, const Simulation &simulation, const Progress &progress)
{
    // A few runs of fixed length find a ceiling a little above the limit, at which the many others can stop.
    const std::vector<Group> pilot = simulate(averaging, simulation.thinned(1 + 300 / simulation.groups), infinity,
                                              2 * simulation.arl0, progress.part(0, 0.1));
    for (double margin = 1.25;; margin *= 2) {
        const double ceiling = lowestLimitWith(pilot, margin * simulation.arl0, infinity, false);
        const std::vector<Group> groups = simulate(averaging, simulation, ceiling, infinity, progress.part(0.1, 1));
        if (alarmRate(groups, ceiling, simulation.byMedian) * simulation.arl0 > 1 && margin <= 10)
            continue;
        const auto limitAt = [&](double arl0) { return lowestLimitWith(groups, arl0, ceiling, simulation.byMedian); };
        const double limit = limitAt(simulation.arl0);
        const bool needsSlope = simulation.arl0 == simulation.longestArl0;
        return {limit, needsSlope ? (limit - limitAt(simulation.arl0 / 5)) / std::log(5) : 0};
    }
}

} // namespace

Simulation Simulation::thinned(Index runs) const
{
    return {stream, groups, std::min(runs, runsPerGroup), arl0, byMedian, longestArl0};
}

RunLengths runLengths(const Averaging &averaging, double limit, const Simulation &simulation, const Progress &progress)
{
    RunLengths lengths;
    Group all;
    for (const Group &group : simulate(averaging, simulation, limit, infinity, progress)) {
        lengths.meanOfGroup.push_back(group.samples / double(std::max<Index>(group.alarms, 1)));
        all.runs += group.runs;
        all.alarms += group.alarms;
        all.samples += group.samples;
        all.squaredLengths += group.squaredLengths;
    }
    lengths.mean = all.samples / double(all.alarms);
    const double variance = all.squaredLengths / double(all.runs) - std::pow(all.samples / double(all.runs), 2);
    lengths.standardError = all.alarms == all.runs ? std::sqrt(std::max(variance, 0.0) / double(all.runs))
                                                   : lengths.mean / std::sqrt(double(all.alarms));
    return lengths;
}

std::vector<double> runLengthsOfGroups(const Averaging &averaging, double limit, const Simulation &simulation,
                                       const Progress &progress)
{
    if (simulation.arl0 <= simulation.longestArl0)
        return runLengths(averaging, limit, simulation, progress).meanOfGroup;
    const Simulation shorter = shortened(simulation);
    const LimitLine line = limitLineOf(averaging, shorter, progress.part(0, 0.5));
    std::vector<double> lengths =
        runLengths(averaging, std::min(limit, line.limit), shorter, progress.part(0.5, 1)).meanOfGroup;
    const double beyond = std::max(limit - line.limit, 0.0) / std::max(line.slope, 1e-12);
    for (double &length : lengths)
        length = std::pow(length, std::min(1 + beyond / std::log(shorter.arl0), 3.0));
    return lengths;
}

double limitFor(const Averaging &averaging, const Simulation &simulation, const Progress &progress)
{
    const Simulation shorter = shortened(simulation);
    const LimitLine line = limitLineOf(averaging, shorter, progress);
    return line.limit + line.slope * std::log(simulation.arl0 / shorter.arl0);
}

} // namespace plumbline::control
