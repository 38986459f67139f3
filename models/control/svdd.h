#pragma once

#include "models/control/kernelmap.h"
#include "models/core/progress.h"

namespace plumbline::control {

struct SvddOptions {
    /// s in the kernel exp(-|x - y|² / s²).
    double width = 1.5;
    /// f; no row's weight exceeds 1 / (n f).
    double outsideFraction = 0.025;
    double tolerance = 1e-4;
};

/// The smallest sphere in Gaussian-kernel space that holds all but a fraction of the baseline.
class Svdd {
public:
    /// Keeps the kernel rows that the solver visits, at worst n² floats, so thin a long baseline first.
    /// `leftOutRises` receives how much each row's squared distance would rise if the fit had left that row out.
    static Svdd fit(const Samples &baseline, const SvddOptions &options, const Progress &progress,
                    Vector *leftOutRises = nullptr);

    /// Squared kernel distance of each row to the centre; inside the sphere it is at most radiusSquared().
    Vector distancesSquared(const SamplesView &rows) const;
    /// The same for a panel, with the arguments of KernelMap::mapPanel.
    void distancesSquaredOfPanel(const double *panel, double *bumps, double *result) const;
    double radiusSquared() const { return m_radiusSquared; }
    double farthestSquared() const { return m_farthest; }
    Index supportCount() const { return m_nearness.centreCount(); }

    template <class A>
    void fields(A &a)
    {
        a("nearness", m_nearness);
        a("farthest", m_farthest);
        a("radiusSquared", m_radiusSquared);
    }

private:
    KernelMap m_nearness;
    double m_farthest = 0; ///< The squared distance of a point far from every row.
    double m_radiusSquared = 0;
};

} // namespace plumbline::control
