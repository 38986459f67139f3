#pragma once

#include "models/control/samples.h"

namespace plumbline::control {

/// Maps a point x to weighted sums of the bumps exp(-|x - c|² / s²) about a few centres c.
class KernelMap {
public:
    KernelMap() = default;
    /// `mix` has a row for each centre and a column for each output.
    KernelMap(const Samples &centres, double width, Matrix mix);

    /// Coordinates in the kernel's feature space (Nyström's method), on at most `count` of the points as landmarks.
    static KernelMap features(const Samples &points, double width, Index count);

    Index centreCount() const { return m_mix.rows(); }
    Index outputCount() const { return m_mix.cols(); }

    /// `panel` has had appendSquaredLengths; `bumps` is room for a column for each centre.
    void mapPanel(const double *panel, double *bumps, double *result) const;

    template <class A>
    void fields(A &a)
    {
        a("exponents", m_exponents);
        a("mix", m_mix);
    }

private:
    Matrix m_exponents; ///< Turns (x, |x|², 1) into each bump's exponent.
    Matrix m_mix;
};

/// The median distance between two of the points that differ; 1 if none do.
double medianDistance(const Samples &points);

} // namespace plumbline::control
