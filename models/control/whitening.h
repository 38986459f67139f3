#pragma once

#include "models/control/samples.h"

namespace plumbline::control {

/// Turns a row vector with a known covariance into one of uncorrelated, unit variances. Of all such maps it is the one
/// that leaves each coordinate most like its variable. Variables that do not vary are mapped to zero.
struct Whitening {
    Matrix forward;
    Matrix backward;
    Index rank = 0;

    /// Ignores the directions in which nothing varies, such as the difference of two identical columns.
    static Whitening exact(const Matrix &covariance);
    /// For a covariance from `samples` rows: directions of little variance are trusted only as far as the rows allow,
    /// and a move in a direction that never varied comes out large.
    static Whitening cautious(const Matrix &covariance, Index samples);

    /// The inverse of the covariance.
    Matrix precision() const;
};

Matrix covarianceOf(const SamplesView &rows);

/// Turns a centred row into each variable's surprise: its error from what all the others imply, in standard deviations.
Matrix surpriseWeights(const Matrix &precision);

/// Replaces the missing values of a centred row with what the others imply, given the inverse covariance.
void fillBlanks(std::span<double> row, const Matrix &precision);

} // namespace plumbline::control
