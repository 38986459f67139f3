#pragma once

#include "models/dimension/shots.h"
#include "models/numeric/matrix.h"
#include "models/table/tolerance.h"

namespace plumbline::dimension {

inline constexpr double intervalCoverage = 0.9;

/// How large errors are, from held-out shots. The interval is wider where the model's members disagree.
struct Calibration {
    double deviation = 1;
    double multiplier = 1;
    /// The mean of errorShare(), against which later errors are compared.
    double usualShare = 1;
    /// Of the Student distribution whose tails match the errors.
    double degrees = 30;

    /// Errors are in time order. A disagreement is the variance of the members' opinions.
    static Calibration fit(const Vector &errors, const Vector &disagreements, Horizon horizon);
    double halfWidth(double disagreement) const;

    template <class A>
    void fields(A &a)
    {
        a("deviation", deviation);
        a("multiplier", multiplier);
        a("usualShare", usualShare);
        a("degrees", degrees);
    }
};

/// An error as a share of its interval's half width, capped so that one wild error counts little.
double errorShare(double error, double halfWidth);

/// The probability that a part is out of tolerance, in keeping with its interval.
class ScrapRisk {
public:
    ScrapRisk(Tolerance tolerance, double degrees);
    /// Missing without a tolerance.
    double operator()(double predicted, double halfWidth) const;

private:
    Tolerance m_tolerance;
    double m_degrees;
    double m_quantile;
};

} // namespace plumbline::dimension
