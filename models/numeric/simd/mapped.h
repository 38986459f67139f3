#pragma once

#include "models/numeric/simd/dense.h"

#include <Eigen/Core>

#include <span>
#include <type_traits>

namespace plumbline::simd {

template <class T, class Plain>
using LikeConst = std::conditional_t<std::is_const_v<T>, const Plain, Plain>;

/// Eigen's view of plain memory, for use inside the simd folders.
template <class T>
auto mapped(Block<T> block)
{
    using Plain = Eigen::Matrix<std::remove_const_t<T>, Eigen::Dynamic, Eigen::Dynamic>;
    return Eigen::Map<LikeConst<T, Plain>, 0, Eigen::OuterStride<>>(block.data, block.rows, block.columns,
                                                                    Eigen::OuterStride<>(block.stride));
}

template <class T>
auto mapped(std::span<T> values)
{
    using Plain = Eigen::Array<std::remove_const_t<T>, Eigen::Dynamic, 1>;
    return Eigen::Map<LikeConst<T, Plain>>(values.data(), Eigen::Index(values.size()));
}

} // namespace plumbline::simd
