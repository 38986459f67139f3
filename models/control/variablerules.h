#pragma once

#include "models/table/tolerance.h"

namespace plumbline::control {

/// What the user says of one variable.
struct VariableRules {
    /// It has no steady level, so the default chart judges it against its recent one.
    bool mayWander = false;
    bool mayBeBlank = false;
    /// A reading beyond these alarms, whatever the baseline was like.
    Tolerance limits;

    bool operator==(const VariableRules &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("mayWander", mayWander);
        a("mayBeBlank", mayBeBlank);
        a("limits", limits);
    }
};

} // namespace plumbline::control
