#pragma once

#include "models/control/episode.h"

namespace plumbline::control {

/// What a chart makes of some rows.
struct Verdicts {
    /// For each row; missing where it was not judged, or neither ends a subgroup nor alarms by itself.
    std::vector<double> statistics;
    /// For each row that alarms or whose product is unknown, the position of the variable most to blame, and its
    /// Symptom; for the others, missing.
    std::vector<double> causes;
    std::vector<double> symptoms;
    /// Those that came to an end within these rows, in that order.
    std::vector<Episode> episodes;
};

} // namespace plumbline::control
