#pragma once

#include "models/dimension/shots.h"

namespace plumbline::dimension {

/// What the model missed on the measured parts. Shots made close together share much of it, so a part between two
/// measured ones borrows their errors (kriging along the order of production).
class Neighbours {
public:
    static Neighbours fit(std::span<const Place> places, std::span<const double> errors);

    /// 1 among the measured parts, falling to 0 well beyond them.
    double closeness(const Place &place) const;
    /// The error to expect. A measurement at the very place is not used.
    double expectedError(const Place &place) const { return expectedError(place, m_kernel); }

    template <class A>
    void fields(A &a)
    {
        a("positions", m_positions);
        a("runs", m_runs);
        a("errors", m_errors);
        a("spacing", m_spacing);
        a("shared", m_kernel.shared);
        a("reach", m_kernel.reach);
        a("sameRun", m_kernel.sameRun);
    }

private:
    /// Variances are relative to that of a part's own noise; the reach is in spacings.
    struct Kernel {
        double shared = 0;
        double reach = 1;
        double sameRun = 0;
    };

    double expectedError(const Place &place, const Kernel &kernel) const;

    std::vector<double> m_positions;
    std::vector<double> m_runs;
    std::vector<double> m_errors;
    double m_spacing = 1;
    Kernel m_kernel;
};

} // namespace plumbline::dimension
