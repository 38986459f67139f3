#pragma once

#include "models/core/series.h"

#include <cmath>

namespace plumbline::control {

/// How closely a baseline's samples follow each other: in time if they have one, and else in rows.
struct Pace {
    bool isTimed = false;
    /// After a longer step, the sample before says nothing about the next.
    double gap = HUGE_VAL;
    /// The mean step while the process runs.
    double perSample = missing;

    /// From where each sample begins.
    static Pace of(std::span<const double> starts, bool isTimed);

    template <class A>
    void fields(A &a)
    {
        a("isTimed", isTimed);
        a("gap", gap);
        a("perSample", perSample);
    }
};

/// Tells of each row whether it follows a gap, and whether it is one of the first after a stop.
struct Clock {
    struct Tick {
        bool followsGap = false;
        bool isStartUp = false;
    };

    double last = missing;
    Index startUpRowsLeft = 0;
    /// The last row came at the usual pace, and was no start-up row.
    bool isRunning = true;

    Tick advance(const Pace &pace, double now, Index startUpRows);

    template <class A>
    void fields(A &a)
    {
        a("last", last);
        a("startUpRowsLeft", startUpRowsLeft);
        a("isRunning", isRunning);
    }
};

} // namespace plumbline::control
