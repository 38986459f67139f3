#include "models/control/intake.h"

#include "models/control/whitening.h"

#include <utility>

namespace plumbline::control {

Intake::Intake(const Chart &chart, bool followsBaseline)
    : m_blanks(chart.variableCount()), m_levels(chart.variableCount()), m_stillness(chart.variableCount()),
      m_past(Vector::Ones(chart.forecast.rows()))
{
    forgetPast(chart);
    if (followsBaseline) {
        m_clock = chart.lastClock;
        m_levels = chart.lastLevels.size() > 0 ? chart.lastLevels : m_levels;
    }
}

void Intake::forgetPast(const Chart &chart)
{
    for (Index j = 0; j < chart.variableCount(); ++j)
        m_levels[j] = chart.follows[j] > 0 ? missing : chart.sensors[j].mean;
    m_previous.setConstant(chart.variableCount(), missing);
    m_canForecast = false;
}

bool Intake::take(const Chart &chart, const Readings &readings, Index row, Index place, Prepared &samples,
                  std::vector<Fault> &faults)
{
    const Index variables = chart.variableCount();
    const std::span sample(samples.errors.row(samples.count).data(), std::size_t(variables));
    const Clock::Tick tick = m_clock.advance(
        chart.pace, chart.pace.isTimed ? cellOf(readings.times, row) : double(place), chart.options.startUpRows);
    const bool isSetAside = tick.isStartUp || cellOf(readings.exclusions, row) > 0;
    for (Index j = 0; j < variables; ++j)
        sample[j] = isSetAside ? missing : readings.variables[j][row];
    if (!isSetAside)
        checkRow(chart, sample, cellOf(readings.lotSizes, row), faults);

    bool followsGap = tick.followsGap || isSetAside;
    std::optional<Subgroup> group;
    if (chart.subgroupSize > 1) {
        group = m_subgrouper.add(sample, cellOf(readings.subgroupLabels, row), followsGap, chart.subgroupSize);
        if (!group)
            return false;
        std::ranges::copy(group->means, sample.begin());
        followsGap = group->followsGap;
    }
    if (followsGap)
        forgetPast(chart);
    if (std::ranges::all_of(sample, [](double reading) { return std::isnan(reading); }))
        return false;
    subtractForecast(chart, sample.data(), standardise(chart, group ? &*group : nullptr, samples, faults));
    ++samples.count;
    return true;
}

void Intake::checkRow(const Chart &chart, std::span<double> row, double lotSize, std::vector<Fault> &faults)
{
    for (int j = 0; j < std::ssize(row); ++j) {
        const Guards &guards = chart.guards[j];
        if (std::isnan(row[j])) {
            if (++m_blanks[j] >= guards.silentAfter && guards.silentAfter > 0)
                faults.push_back({.variable = j, .symptom = Symptom::Silent, .rows = m_blanks[j]});
            continue;
        }
        // Where blanks were rare, one reading does not make up for several, or a flickering sensor would pass.
        constexpr Index whereRare = 4;
        m_blanks[j] = guards.silentAfter > whereRare ? 0 : std::clamp<Index>(m_blanks[j] - 1, 0, whereRare);
        if (guards.limits.excludes(row[j])) {
            const bool isAbove = row[j] > guards.limits.high.value_or(HUGE_VAL);
            faults.push_back({j, isAbove ? Symptom::AboveLimit : Symptom::BelowLimit, Severity::Critical});
        }
        if (guards.defects)
            row[j] = guards.defects->residual(row[j], lotSize);
        if (guards.row.scale == 0 || chart.options.kind != ChartKind::Auto)
            continue;
        const double z = guards.row.standardised(row[j]);
        if (const double excess = std::abs(guards.row.readingExcess(z)); excess > 1)
            faults.push_back({j, z > 0 ? Symptom::High : Symptom::Low, Severity::Major, Fault::Witness::RowGuard,
                              excess, std::abs(z)});
    }
}

/// Returns whether the sample is left with blanks.
bool Intake::standardise(const Chart &chart, const Subgroup *group, Prepared &samples, std::vector<Fault> &faults)
{
    double *sample = samples.errors.row(samples.count).data();
    double *moves = samples.moves.row(samples.count).data();
    double *spreads = samples.spreads.row(samples.count).data();
    bool hasBlanks = false;
    for (int j = 0; j < chart.variableCount(); ++j) {
        const Sensor &sensor = chart.sensors[j];
        const Guards &guards = chart.guards[j];
        const double reading = sample[j];
        double &level = m_levels[j];
        const bool isWild = std::abs(reading - (std::isnan(level) ? sensor.mean : level)) > sensor.reach;
        if (isWild)
            faults.push_back({j, sensor.isConstant() ? Symptom::NoLongerConstant : Symptom::Wild});
        if (isWild || std::isnan(reading)) {
            sample[j] = moves[j] = spreads[j] = missing;
            hasBlanks = true;
            continue;
        }
        const bool mayRest = guards.defects || (guards.mayRestAtZero && reading == 0);
        if (m_stillness[j].add(reading, sensor.resolution) >= sensor.stuckAfter && sensor.stuckAfter > 0 && !mayRest)
            faults.push_back(
                {.variable = j, .symptom = Symptom::Stuck, .rows = m_stillness[j].count * chart.subgroupSize});
        if (std::isnan(level))
            level = reading;
        const double evening = group ? guards.evening(group->counts[j], chart.subgroupSize) : 1;
        const double spread = group ? guards.spreadScore(group->squares[j], group->counts[j])
                                    : Guards::rangeScore(reading, std::exchange(m_previous[j], reading));
        spreads[j] = mayRest && !group ? missing : guards.spread.standardised(spread);
        moves[j] = guards.sample.standardised(guards.followsLevel ? reading - level : reading) * evening;
        sample[j] = chart.scales[j] > 0 ? (reading - level) * chart.scales[j] * evening : 0;
        if (chart.follows[j] > 0)
            level += levelWeight * (reading - level);
    }
    return hasBlanks;
}

void Intake::subtractForecast(const Chart &chart, double *sample, bool hasBlanks)
{
    const Index variables = chart.variableCount();
    const int order = chart.memory.order;
    auto error = Vector::Map(sample, variables);
    const bool opening = order > 0 && !std::exchange(m_canForecast, true);
    if (order == 0)
        m_expected = Vector::Map(chart.forecast.data(), variables);
    else if (opening)
        m_expected.setZero(variables);
    else
        m_expected = chart.forecast.transpose().lazyProduct(m_past);
    error -= m_expected;
    if (hasBlanks)
        fillBlanks(asSpan(error), chart.precision);
    if (order == 0)
        return;
    if (order == 2)
        m_past.segment(variables, variables) = m_past.head(variables);
    // A blank is remembered as its forecast; the bound keeps a long run of them from running away.
    m_past.head(variables) = (error + m_expected).cwiseMax(-1e6).cwiseMin(1e6);
    if (opening) {
        m_past.segment((order - 1) * variables, variables) = Vector(m_past.head(variables));
        error = chart.opening.transpose().lazyProduct(Vector(error));
    }
}

} // namespace plumbline::control
