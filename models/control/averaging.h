#pragma once

#include "models/control/samples.h"

namespace plumbline::control {

/// The moving averages of a chart's scores.
struct Averages {
    Vector values;
    /// Samples since the start.
    Index age = 0;

    void restart(Index width)
    {
        values.setZero(width);
        age = 0;
    }

    template <class A>
    void fields(A &a)
    {
        a("values", values);
        a("age", age);
    }
};

/// How a chart averages its scores, and makes of them the one statistic that is plotted.
struct Averaging {
    enum class Form {
        Distance,      ///< S-MEWMA: the one average, plus `restingDistance`.
        Quadratic,     ///< MEWMA of whitened scores, which with λ = 1 is T².
        Weighted,      ///< MEWMA with a λ for each variable.
        SpreadOrShift, ///< The larger of two shares of a limit: the first average's, and the others' squared length's.
    };

    Form form = Form::Quadratic;
    Index width = 0;
    double lambda = 1;
    bool exactCovariance = false;
    double restingDistance = 0;
    double restingShift = 0;
    double spreadLimit = 1;
    double shiftLimit = 1;
    Vector weights;
    /// Whitens the weighted averages at each age; the last serves from then on.
    std::vector<Matrix> whiteningByAge;

    static Averaging mewma(Index variables, double lambda, bool exactCovariance);
    /// For scores that are not whitened, but have this covariance.
    static Averaging weighted(const Vector &weights, const Matrix &covariance, bool exactCovariance);

    /// Takes in one sample's scores, and returns the statistic.
    double add(Averages &averages, const double *scores) const;

    template <class A>
    void fields(A &a)
    {
        a("form", form);
        a("width", width);
        a("lambda", lambda);
        a("exactCovariance", exactCovariance);
        a("restingDistance", restingDistance);
        a("restingShift", restingShift);
        a("spreadLimit", spreadLimit);
        a("shiftLimit", shiftLimit);
        a("weights", weights);
        a("whiteningByAge", whiteningByAge);
    }
};

} // namespace plumbline::control
