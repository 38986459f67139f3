#include "models/numeric/simd/elementwise.h"

#include "models/numeric/simd/mapped.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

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

constexpr std::size_t terms = 13;
/// From the highest down.
constexpr auto inverseFactorials = [] {
    std::array<double, terms> values{1};
    for (std::size_t n = 1; n < terms; ++n)
        values[n] = values[n - 1] / double(n);
    std::reverse(values.begin(), values.end());
    return values;
}();

/// Within three units of the last place from -700 to 700, in half the time of Eigen's, which divides.
template <class Packet>
[[gnu::always_inline]] inline Packet quickExp(const Packet &x)
{
    // Adding this leaves a whole number in the lowest bits, already with the bias of a double's exponent.
    constexpr double rounder = 0x1.8p52 + 1023;
    constexpr double log2High = 0x1.62e42fefp-1;
    constexpr double log2Low = 0x1.473de6af278edp-34;
    Packet power = x * std::numbers::log2e + rounder;
    const Packet rest = x - (power - rounder) * log2High - (power - rounder) * log2Low;
    Packet series = Packet::Constant(inverseFactorials[0]);
#pragma GCC unroll 16
    for (std::size_t term = 1; term < terms; ++term)
        series = series * rest + inverseFactorials[term];
#pragma omp simd
    for (Eigen::Index i = 0; i < power.size(); ++i)
        power[i] = std::bit_cast<double>(std::bit_cast<std::uint64_t>(power[i]) << 52);
    return series * power;
}

} // namespace

// The floors keep exp, and products of it, clear of subnormal numbers, which are slow.

void applyExp(std::span<double> values)
{
    applyByPacket(values, [](const auto &x) { return quickExp(x.max(-300.0).min(700.0).eval()); });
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
