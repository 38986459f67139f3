#pragma once

#include "models/control/episode.h"

namespace plumbline::control {

/// What a chart makes of some rows.
struct Verdicts {
    /// For each row; missing where it is wholly blank, or does not end a subgroup.
    std::vector<double> statistics;
    /// For each row that alarms, the position of the variable most to blame; for the others, missing.
    std::vector<double> causes;
    /// Those that came to an end within these rows.
    std::vector<Episode> episodes;
};

} // namespace plumbline::control
