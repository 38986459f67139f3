#pragma once

#include "models/control/runlength.h"
#include "models/control/scorer.h"
#include "models/control/shape.h"
#include "models/numeric/random.h"

namespace plumbline::control {

/// What has happened to a process.
struct Disturbance {
    /// Mahalanobis distance of the new mean, which has moved along one variable.
    double shift = 0;
    /// Times the standard deviations.
    double spread = 1;
};

/// A source of independent, simulated samples with a mean of zero and a known covariance.
class Process {
public:
    /// Every pair of the underlying normal variables has this correlation.
    static Process simulated(Shape shape, Index variables, double correlation);
    static Process normal(const Matrix &covariance);
    /// Draws the standardised samples at random, slightly blurred so that their tails are not a few fixed points.
    static Process like(const Samples &samples);

    const Matrix &covariance() const { return m_covariance; }
    Samples draw(Index count, Random &random) const;

    /// Runs on fresh samples, each group shifted along another variable or the other way. The scorer and this
    /// process must outlive the simulation.
    Simulation simulation(const Scorer &scorer, Disturbance disturbance, Index runs, double arl0, Seed seed) const;

private:
    Shape m_shape = Shape::Normal;
    Matrix m_mixing;
    Matrix m_covariance;
    Samples m_samples;
};

} // namespace plumbline::control
