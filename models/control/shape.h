#pragma once

namespace plumbline::control {

/// The distribution of a simulated process.
enum class Shape {
    Normal,
    HeavyTailed, ///< Student's t with three degrees of freedom.
    Skewed,      ///< Lognormal.
    Curved,      ///< The second variable follows the square of the first.
    Baseline,    ///< Like the rows of a real baseline.
};

} // namespace plumbline::control
