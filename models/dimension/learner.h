#pragma once

#include "models/dimension/steps.h"
#include "models/numeric/matrix.h"

namespace plumbline::dimension {

/// What is known of a shot when it is predicted. Sizes are in standard deviations of the model's error.
struct Evidence {
    double position = 0;
    Vector whitened;
    /// Each member's opinion less the blend.
    Vector dissent;
    double predicted = 0;
};

/// Recursive least squares on the model's errors since its fit: a slow and a quick offset that fade, and corrections to
/// the weights of the inputs and of the members.
class Learner {
public:
    /// For the errors that are too large to learn from in this way.
    StepWatch steps;

    Index measurements() const { return m_measurements; }

    double correction(const Evidence &shot) const;
    /// By how much to widen or narrow the interval, from the errors met so far.
    double widthFactor() const;

    /// `error` is that of the uncorrected model. `persistence` is the correlation of neighbouring errors in training;
    /// `relativeError` is 1 for a corrected error of the size that the interval expects.
    void learn(const Evidence &shot, double error, double persistence, double relativeError);

    template <class A>
    void fields(A &a)
    {
        a("steps", steps);
        a("measurements", m_measurements);
        a("position", m_position);
        a("state", m_state);
        a("covariance", m_covariance);
        a("errorSum", m_errorSum);
        a("errorCount", m_errorCount);
        a("lastError", m_lastError);
        a("products", m_products);
        a("squares", m_squares);
    }

private:
    Vector fading(double position) const;

    Index m_measurements = 0;
    double m_position = 0;
    Vector m_state;
    Matrix m_covariance;
    double m_errorSum = 0;
    double m_errorCount = 0;
    double m_lastError = 0;
    double m_products = 0;
    double m_squares = 0;
};

} // namespace plumbline::dimension
