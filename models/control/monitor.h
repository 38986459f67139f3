#pragma once

#include "models/control/attribution.h"
#include "models/control/chart.h"
#include "models/control/subgroups.h"
#include "models/control/verdicts.h"

namespace plumbline::control {

/// Rows to judge, as the columns in which they are stored.
struct Readings {
    /// In the chart's order.
    std::vector<std::span<const double>> variables;
    /// May be empty.
    std::span<const double> subgroupLabels;
    /// The rows' numbers, by which episodes refer to them.
    std::span<const double> rowNumbers;
};

/// All that a chart remembers of the rows so far. Results do not depend on how the rows are split between calls.
///
/// A wild reading, a constant that moves or a stuck sensor lifts its sample to at least twice the limit. The first two
/// enter the averages as a blank would.
class Monitor {
public:
    Monitor() = default;
    explicit Monitor(const Chart &chart);

    /// With `restart`, the averages go back to rest after each alarm.
    Verdicts run(const Chart &chart, const Readings &readings, bool restart, const Progress &progress);

    std::optional<Episode> openEpisode() const { return m_attribution.openEpisode(); }
    /// The next sample over the limit begins another.
    void dropEpisode() { m_attribution.dropEpisode(); }

    template <class A>
    void fields(A &a)
    {
        a("subgrouper", m_subgrouper);
        a("levels", m_levels);
        a("stillness", m_stillness);
        a("past", m_past);
        a("started", m_started);
        a("averages", m_averages);
        a("attribution", m_attribution);
    }

private:
    struct Batch;

    void gather(const Chart &chart, const Readings &readings, Index from, Index to, Batch &batch);
    bool standardise(const Chart &chart, double *sample, std::vector<Fault> &faults);
    void subtractForecast(const Chart &chart, double *sample, bool hasBlanks, Vector &expected);
    void judge(const Chart &chart, const Readings &readings, const Batch &batch, bool restart, Verdicts &verdicts);

    Subgrouper m_subgrouper;
    Vector m_levels; ///< Missing for a followed variable that is yet to be read.
    std::vector<Stillness> m_stillness;
    Vector m_past; ///< The inputs of the chart's forecast.
    bool m_started = false;
    Averages m_averages;
    Attribution m_attribution;
};

} // namespace plumbline::control
