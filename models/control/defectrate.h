#pragma once

#include "models/core/series.h"

namespace plumbline::control {

/// For a variable that counts the defects in lots of varying size: what to expect of a lot.
struct DefectRate {
    /// 0 for a count; for a proportion, the value that stands for the whole lot: 1 or 100.
    double whole = 0;
    double perPart = 0;
    /// For a row that states none.
    double usualLotSize = 0;

    static DefectRate of(std::span<const double> readings, std::span<const double> lotSizes, double whole);

    /// The Poisson deviance residual, which scatters alike in small lots and large ones.
    double residual(double reading, double lotSize) const;

    template <class A>
    void fields(A &a)
    {
        a("whole", whole);
        a("perPart", perPart);
        a("usualLotSize", usualLotSize);
    }
};

} // namespace plumbline::control
