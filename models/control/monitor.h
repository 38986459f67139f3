#pragma once

#include "models/control/alarmlog.h"
#include "models/control/intake.h"
#include "models/control/verdicts.h"

namespace plumbline::control {

/// All that a chart, or one for each product, remembers of the rows so far. Results do not depend on how the rows are
/// split between calls.
///
/// A guard that objects lifts its sample over the limit, and a fault that needs no statistic to at least twice the
/// limit. Statistics are on the scale of the first chart's limit.
class Monitor {
public:
    Monitor() = default;
    /// With `followsBaseline`, the clock and the levels of wandering variables go on from the baseline's end.
    explicit Monitor(std::span<const Chart> charts, bool followsBaseline = false);

    /// With `restart`, the averages go back to rest after each alarm.
    Verdicts run(std::span<const Chart> charts, const Readings &readings, bool restart, const Progress &progress);

    /// By their last rows.
    std::vector<Episode> openEpisodes() const { return m_alarms.openEpisodes(); }
    /// Goes on with those of these alarms whose faults it sees too. Any other fault will raise a new one.
    void carryOn(std::span<const Episode> episodes) { m_alarms.carryOn(episodes); }

    template <class A>
    void fields(A &a)
    {
        a("intakes", m_intakes);
        a("product", m_product);
        a("rowsSeen", m_rowsSeen);
        a("productAverages", m_averages);
        a("attributions", m_attributions);
        a("alarms", m_alarms);
    }

private:
    struct Batch;
    struct Part;

    void gather(std::span<const Chart> charts, const Readings &readings, Index from, Index to, Batch &batch);
    void judge(std::span<const Chart> charts, const Readings &readings, const Batch &batch, bool restart,
               Verdicts &verdicts);
    double statisticOf(const Chart &chart, Index product, const Part &part, Index sample, Index row,
                       std::vector<Fault> &faults);

    std::vector<Intake> m_intakes;
    /// Of the last row; negative if it has no chart.
    Index m_product = 0;
    Index m_rowsSeen = 0;
    // Another thread works on the members below at the same time as on those above.
    alignas(64) std::vector<Averages> m_averages;
    std::vector<Attribution> m_attributions;
    AlarmLog m_alarms;
};

} // namespace plumbline::control
