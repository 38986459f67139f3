#pragma once

#include "models/control/fault.h"
#include "models/control/guard.h"

namespace plumbline::control {

/// The moving averages of one variable's guards.
struct Guarding {
    double level = 0;
    /// The level has clearly passed its limit, and not yet come well back.
    bool isOff = false;
    double spreadLevel = 0;
    /// A quicker average, for telling which variable has moved furthest.
    double move = 0;
    /// The mean squares above the centre, and below it.
    double above = 0;
    double below = 0;

    /// Takes a sample's move and spread, either of which may be missing, and adds what the guards object to.
    void add(const Guards &guards, int variable, double z, double spread, std::vector<Fault> &faults);

    template <class A>
    void fields(A &a)
    {
        a("level", level);
        a("isOff", isOff);
        a("spreadLevel", spreadLevel);
        a("move", move);
        a("above", above);
        a("below", below);
    }
};

} // namespace plumbline::control
