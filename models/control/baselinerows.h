#pragma once

#include "models/control/pace.h"
#include "models/control/variablerules.h"
#include "models/numeric/matrix.h"

namespace plumbline::control {

/// What a chart is fitted to. All but the readings may be empty.
struct BaselineRows {
    /// A row for each observation, in time order, with missing values for blanks.
    Matrix readings;
    // These are as in Readings.
    std::vector<double> subgroupLabels;
    std::vector<double> times;
    std::vector<double> lotSizes;
    std::vector<double> exclusions;
    /// Where each row lay among those of all products.
    std::vector<double> places;
    /// For each variable.
    std::vector<VariableRules> rules;
    /// For each variable: DefectRate::whole if it counts defects, and else missing.
    std::vector<double> defectUnits;

    BaselineRows selected(const std::vector<Index> &rows) const;
    Pace pace(Index subgroupSize) const;
    /// The row's time or place, as the pace needs.
    double clockAt(const Pace &pace, Index row) const;
};

} // namespace plumbline::control
