#pragma once

#include "models/control/chart.h"
#include "models/control/fault.h"
#include "models/control/readings.h"
#include "models/control/subgroups.h"

namespace plumbline::control {

/// Samples of one product, a row for each.
struct Prepared {
    Index count = 0;
    /// From the forecast, standardised.
    Samples errors;
    /// What the guards of the samples and of the spread watch, in their standard deviations; missing for a blank.
    Samples moves;
    Samples spreads;
};

/// Turns one product's rows into samples for its chart, and finds the faults that need no statistic: a reading beyond
/// its limits or wild, a constant that moves, and a sensor that is stuck or silent. A wild reading and a moved constant
/// go on as blanks.
class Intake {
public:
    Intake() = default;
    Intake(const Chart &chart, bool followsBaseline);

    /// `place` counts the rows of all products. Returns whether the row gave a sample.
    bool take(const Chart &chart, const Readings &readings, Index row, Index place, Prepared &samples,
              std::vector<Fault> &faults);

    template <class A>
    void fields(A &a)
    {
        a("clock", m_clock);
        a("subgrouper", m_subgrouper);
        a("blanks", m_blanks);
        a("levels", m_levels);
        a("previous", m_previous);
        a("stillness", m_stillness);
        a("past", m_past);
        a("canForecast", m_canForecast);
    }

private:
    void checkRow(const Chart &chart, std::span<double> row, double lotSize, std::vector<Fault> &faults);
    void forgetPast(const Chart &chart);
    bool standardise(const Chart &chart, const Subgroup *group, Prepared &samples, std::vector<Fault> &faults);
    void subtractForecast(const Chart &chart, double *sample, bool hasBlanks);

    Clock m_clock;
    Subgrouper m_subgrouper;
    std::vector<Index> m_blanks; ///< For how many rows each variable has had no reading.
    Vector m_levels;             ///< Missing for a followed variable that is yet to be read.
    Vector m_previous;
    std::vector<Stillness> m_stillness;
    Vector m_past; ///< The inputs of the chart's forecast.
    bool m_canForecast = false;
    Vector m_expected; ///< Room to work in.
};

} // namespace plumbline::control
