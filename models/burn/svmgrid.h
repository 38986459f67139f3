#pragma once

#include "models/core/series.h"

namespace plumbline::burn {

/// Values of C, rising, and of γ. Point number g * costs.size() + c has the g-th γ and the c-th C.
struct SvmGrid {
    std::vector<double> costs;
    std::vector<double> gammas;

    Index size() const { return std::ssize(costs) * std::ssize(gammas); }
    double cost(Index point) const { return costs[point % std::ssize(costs)]; }
    double gamma(Index point) const { return gammas[point / std::ssize(costs)]; }

    template <class A>
    void fields(A &a)
    {
        a("costs", costs);
        a("gammas", gammas);
    }
};

} // namespace plumbline::burn
