#include "models/control/guardfit.h"

#include "models/numeric/statistics.h"

namespace plumbline::control {
namespace {

/// One-way analysis of variance, for subgroups of any sizes.
void splitVariance(Guards &guards, const Subgroups &groups, Index variable)
{
    const auto counts = groups.counts.col(variable).array();
    const double degrees = (counts - 1).max(0).sum();
    if (degrees == 0)
        return;
    guards.withinVariance = groups.squares.col(variable).sum() / degrees;
    const double meanInverse = (counts > 0).select(counts.inverse(), 0).sum() / double((counts > 0).count());
    const double ofMeans = std::pow(standardDeviation(asSpan(groups.means.col(variable))), 2);
    const double between = std::fmax(0, ofMeans - guards.withinVariance * meanInverse);
    const double within = guards.withinVariance / double(groups.size);
    guards.withinShare = within > 0 ? within / (within + between) : 0;
}

/// Also says whether the spread is seldom nil, as it must be for a fall to mean anything.
std::pair<std::vector<double>, bool> spreadsOf(const Guards &guards, const Subgroups &groups, Index variable)
{
    std::vector<double> scores;
    std::size_t nil = 0;
    const auto means = groups.means.col(variable);
    for (Index i = 1; i < means.size(); ++i) {
        const double squares = groups.size > 1 ? groups.squares(i, variable) : 0;
        const double score = groups.size > 1        ? guards.spreadScore(squares, groups.counts(i, variable))
                             : groups.followsGap[i] ? missing
                                                    : Guards::rangeScore(means[i], means[i - 1]);
        if (!std::isnan(score)) {
            scores.push_back(score);
            nil += (groups.size > 1 ? squares : score) == 0;
        }
    }
    const bool isFine = scores.size() >= 20 && 5 * nil < scores.size();
    return {std::move(scores), isFine};
}

} // namespace

Index silenceLimit(std::span<const double> readings, const std::vector<bool> &isSetAside, double arl0)
{
    Index rows = 0, blanks = 0, run = 0, longest = 0;
    for (std::size_t row = 0; row < readings.size(); ++row) {
        if (isSetAside[row])
            continue;
        run = std::isnan(readings[row]) ? run + 1 : 0;
        longest = std::max(longest, run);
        blanks += run > 0;
        ++rows;
    }
    if (rows - blanks < 2)
        return 0;
    const double byChance = blanks > 0 ? std::log(100 * arl0) / std::log(double(rows) / double(blanks)) : 0;
    return std::max({Index(3), 2 * longest + 1, Index(std::ceil(byChance))});
}

double subtractMovingLevel(std::span<double> samples, const std::vector<bool> &followsGap)
{
    double level = missing;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (std::isnan(level) || followsGap[i])
            level = samples[i];
        samples[i] -= level;
        level += std::isnan(samples[i]) ? 0 : levelWeight * samples[i];
    }
    return level;
}

Index fitGuards(Chart &chart, Index variable, std::span<const double> rows, const Subgroups &groups, bool mayWander)
{
    Guards &guards = chart.guards[variable];
    const Sensor &sensor = chart.sensors[variable];
    guards.mayRestAtZero = std::ranges::none_of(rows, [](double reading) { return reading < 0; });
    if (sensor.deviation == 0)
        return 0;
    const bool hasSubgroups = groups.size > 1;
    const double rate = 1 / ((hasSubgroups ? 20 : 8) * chart.options.arl0 * double(chart.variableCount()));
    Vector samples = groups.means.col(variable);
    if ((guards.followsLevel = mayWander))
        subtractMovingLevel(asSpan(samples), groups.followsGap);
    if (hasSubgroups) {
        splitVariance(guards, groups, variable);
        // The textbook charts take all variation to be within subgroups.
        guards.withinShare = isTextbook(chart.options.kind) ? 1 : guards.withinShare;
        for (Index i = 0; i < samples.size(); ++i)
            samples[i] = std::lerp(mayWander ? 0 : sensor.mean, samples[i],
                                   guards.evening(groups.counts(i, variable), groups.size));
    }

    const auto [spreads, isFine] = spreadsOf(guards, groups, variable);
    const bool mayFall = isFine && !guards.defects && (hasSubgroups || !mayWander);
    if (hasSubgroups || mayFall) {
        guards.spread = Guard::fit(spreads, hasSubgroups ? rate : 0, rate / 10);
        guards.spread.low = -HUGE_VAL;
        guards.spread.lowLevel = mayFall ? guards.spread.lowLevel : -HUGE_VAL;
        guards.spread.highLevel = hasSubgroups ? guards.spread.highLevel : HUGE_VAL;
    }
    guards.sample = Guard::fit(asSpan(samples), rate, mayWander ? 0 : rate);
    if (mayWander) {
        // How fast it moves is itself unsteady.
        guards.sample.low *= 1.5;
        guards.sample.high *= 1.5;
    } else if (hasSubgroups)
        guards.row = Guard::fit(rows, rate / double(groups.size), 0);
    return std::ranges::count_if(asSpan(samples), [&guard = guards.sample](double sample) {
        return std::abs(guard.readingExcess(guard.standardised(sample))) > 1;
    });
}

} // namespace plumbline::control
