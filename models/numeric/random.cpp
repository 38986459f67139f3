#include "models/numeric/random.h"

#include <boost/random/normal_distribution.hpp>

namespace plumbline {
namespace {

/// SplitMix64, which turns similar seeds into unrelated states.
std::uint64_t nextMixed(std::uint64_t &counter)
{
    std::uint64_t bits = counter += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

} // namespace

Random::Random(Seed seed, std::uint64_t stream)
{
    std::uint64_t counter = nextMixed(seed) + stream;
    counter = nextMixed(counter);
    for (std::uint64_t &word : m_state)
        word = nextMixed(counter);
}

double Random::normal()
{
    return boost::random::normal_distribution<double>()(*this);
}

std::vector<Index> Random::sample(Index population, Index count)
{
    std::vector<Index> chosen;
    for (Index item = 0; item < population && Index(chosen.size()) < count; ++item) {
        if (below(population - item) < count - Index(chosen.size()))
            chosen.push_back(item);
    }
    return chosen;
}

} // namespace plumbline
