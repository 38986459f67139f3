#pragma once

#include "models/control/episode.h"

#include <cmath>
#include <utility>

namespace plumbline::control {

/// One reason for a row to alarm.
struct Fault {
    /// What saw it, from the vaguest witness to the surest.
    enum class Witness { Averages, RowGuard, SampleGuard, Rule };

    int variable = 0;
    Symptom symptom = Symptom::Wild;
    Severity severity = Severity::Major;
    Witness witness = Witness::Rule;
    /// As a share of the guard's limit.
    double excess = HUGE_VAL;
    /// How far the variable has moved, in its standard deviations.
    double size = HUGE_VAL;
    /// For how many rows it has been so, if that is known.
    Index rows = 1;

    bool isWorseThan(const Fault &other) const
    {
        return std::pair(severity, size) > std::pair(other.severity, other.size);
    }
};

} // namespace plumbline::control
