#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace plumbline {

using Index = std::ptrdiff_t;
using Seed = std::uint64_t;

/// A seeded stream (xoshiro256++) that is the same on every platform, which the distributions of <random> are not.
/// Streams with one seed and different numbers are independent: give each parallel task its own.
class Random {
public:
    using result_type = std::uint64_t;

    explicit Random(Seed seed, std::uint64_t stream = 0);

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT64_MAX; }
    result_type operator()()
    {
        const result_type result = std::rotl(m_state[0] + m_state[3], 23) + m_state[0];
        const result_type shifted = m_state[1] << 17;
        m_state[2] ^= m_state[0];
        m_state[3] ^= m_state[1];
        m_state[1] ^= m_state[2];
        m_state[0] ^= m_state[3];
        m_state[2] ^= shifted;
        m_state[3] = std::rotl(m_state[3], 45);
        return result;
    }

    /// In [0, 1).
    double uniform() { return double((*this)() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// One of 0 to count - 1.
    Index below(Index count) { return Index(uniform() * double(count)); }
    double normal();

    template <class Items>
    void shuffle(Items &items)
    {
        for (Index last = Index(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

    /// Up to `count` different numbers below `population`, rising.
    std::vector<Index> sample(Index population, Index count);

private:
    std::uint64_t m_state[4];
};

} // namespace plumbline
