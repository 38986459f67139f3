#include "models/numeric/simd/elementwise.h"

#include "models/numeric/simd/mapped.h"

#include <algorithm>
#include <array>

namespace plumbline::simd {
namespace {

/// Eigen would finish an array's unaligned ends with scalar code that rounds differently. Whole, aligned packets make a
/// value's result independent of its place, so a row gives the same number alone as in a batch.
template <class T, class Function>
void applyByPacket(std::span<T> values, Function function)
{
    using Packet = Eigen::Array<T, 64 / sizeof(T), 1>;
    constexpr std::size_t width = Packet::SizeAtCompileTime;
    std::size_t at = 0;
    for (; at + width <= values.size(); at += width) {
        const Packet result = function(Packet(Eigen::Map<const Packet>(values.data() + at)));
        Eigen::Map<Packet>(values.data() + at) = result;
    }
    if (at < values.size()) {
        Packet rest = Packet::Ones();
        std::copy(values.begin() + at, values.end(), rest.data());
        rest = function(rest);
        std::copy_n(rest.data(), values.size() - at, values.begin() + at);
    }
}

} // namespace

// The floors keep exp, and products of it, clear of subnormal numbers, which are slow.

void applyExp(std::span<double> values)
{
    applyByPacket(values, [](const auto &x) { return x.max(-300.0).exp().eval(); });
}

void applyExp(std::span<float> values)
{
    applyByPacket(values, [](const auto &x) { return x.max(-40.0F).exp().eval(); });
}

void applyLog(std::span<double> values)
{
    applyByPacket(values, [](const auto &x) { return x.log().eval(); });
}

void applyTanh(std::span<float> values)
{
    applyByPacket(values, [](const auto &x) { return x.tanh().eval(); });
}

} // namespace plumbline::simd
