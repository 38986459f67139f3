#pragma once

#include "models/control/averaging.h"
#include "models/core/progress.h"

#include <cmath>
#include <functional>

namespace plumbline::control {

/// Gives the scores of one sample after another, each valid until the next call.
using ScoreStream = std::function<const double *()>;

/// Runs of a chart from rest to its first alarm. They come in groups, each with a stream of its own.
struct Simulation {
    std::function<ScoreStream(Index group)> stream;
    Index groups = 0;
    Index runsPerGroup = 0;
    /// The run length that is aimed at. A group stops once it has taken several times as many samples a run.
    double arl0 = 200;
    /// Aims the median group at that run length, in place of the groups' mean alarm rate.
    bool byMedian = false;
    /// Longer runs are not simulated. The limit rises nearly in step with the logarithm of the run length, and is
    /// extrapolated so.
    double longestArl0 = HUGE_VAL;

    /// The same with at most this many runs a group.
    Simulation thinned(Index runs) const;
};

struct RunLengths {
    /// Infinite if nothing alarmed.
    double mean = 0;
    double standardError = 0;
    /// For a group that never alarmed, all the samples that it took.
    std::vector<double> meanOfGroup;
};

/// Run lengths count the sample that alarms.
RunLengths runLengths(const Averaging &averaging, double limit, const Simulation &simulation, const Progress &progress);

/// RunLengths::meanOfGroup, extrapolated where the runs are too long to simulate.
std::vector<double> runLengthsOfGroups(const Averaging &averaging, double limit, const Simulation &simulation,
                                       const Progress &progress);

/// The limit at which the groups alarm once in `simulation.arl0` samples.
double limitFor(const Averaging &averaging, const Simulation &simulation, const Progress &progress);

} // namespace plumbline::control
