#pragma once

#include "models/numeric/matrixfwd.h"

#include <Eigen/Core>

#include <span>

namespace plumbline {

using Index = std::ptrdiff_t;

/// A matrix or a block of one, without a copy.
using MatrixView = Eigen::Ref<const Matrix>;
using MatrixViewF = Eigen::Ref<const MatrixF>;

inline Eigen::Map<const Vector> asVector(std::span<const double> values)
{
    return {values.data(), Index(values.size())};
}

/// The coefficients of a vector, a whole matrix or one of its columns.
template <class Dense>
auto asSpan(Dense &&dense)
{
    return std::span(dense.data(), std::size_t(dense.size()));
}

} // namespace plumbline
