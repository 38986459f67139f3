#pragma once

#include "models/dimension/shots.h"

#include <cmath>

// Changes of the process that no input shows, such as a broken core. Only the gauge knows of them: its readings are far
// from their predictions, one after another and on the same side. Errors here are in spreads of the size.

namespace plumbline::dimension {

/// Neighbouring measurements that are far off on one side.
struct ErrorRun {
    Index count = 0;
    double sum = 0;

    /// Begins again if the error is on the other side.
    void add(double error) { *this = error * sum > 0 ? ErrorRun{count + 1, sum + error} : ErrorRun{1, error}; }
    /// Fewer may be slips of the gauge.
    bool isStep() const { return count >= 3; }
    double offset() const { return isStep() ? sum / double(count) : 0; }

    template <class A>
    void fields(A &a)
    {
        a("count", count);
        a("sum", sum);
    }
};

/// Such a run in training, between the positions of the sound measurements on either side.
struct Step {
    double from = -HUGE_VAL;
    double to = HUGE_VAL;
    double offset = 0;

    bool covers(const Place &place) const;

    template <class A>
    void fields(A &a)
    {
        a("from", from);
        a("to", to);
        a("offset", offset);
    }
};

/// Takes the measurements in time order, with a missing error for each sound one. A run that has ended only marks its
/// shots, since it may as well have been the gauge's fault. One at the very end counts however short it is.
std::vector<Step> findSteps(std::span<const double> positions, std::span<const double> errors);

/// Follows the steps that come after the fit.
class StepWatch {
public:
    void addUnexplained(double error);
    void addSound();

    double offset() const { return m_offset; }
    /// Whether the parts that come now need measuring. `isInStep` says that a step in training covers them.
    bool isInDoubt(bool isInStep) const;

    template <class A>
    void fields(A &a)
    {
        a("run", m_run);
        a("offset", m_offset);
        a("hasStepped", m_hasStepped);
        a("soundSince", m_soundSince);
    }

private:
    ErrorRun m_run;
    double m_offset = 0;
    bool m_hasStepped = false;
    /// Since the last step, or else since the fit.
    Index m_soundSince = 0;
};

} // namespace plumbline::dimension
