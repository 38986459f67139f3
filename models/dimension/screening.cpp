#include "models/dimension/screening.h"

#include "models/core/parallel.h"
#include "models/dimension/broadlayer.h"
#include "models/numeric/statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {

double spearman(std::span<const double> a, std::span<const double> b)
{
    Rows both;
    for (Index i = 0; i < std::ssize(a); ++i) {
        if (std::isfinite(a[i]) && std::isfinite(b[i]))
            both.push_back(i);
    }
    return correlation(ranks(valuesAt(a, both)), ranks(valuesAt(b, both)));
}

double drift(std::span<const double> values)
{
    const Index half = std::ssize(values) / 2;
    const Rows order = risingOrder(values);
    double gap = 0, widest = 0;
    for (std::size_t i = 0; i + 1 < order.size(); ++i) {
        gap += order[i] < half ? 1 / double(half) : -1 / double(std::ssize(values) - half);
        if (values[order[i]] != values[order[i + 1]])
            widest = std::max(widest, std::abs(gap));
    }
    return widest;
}

Vector rankStrengths(const MatrixF &z, const Vector &y, const Progress &progress)
{
    const std::vector<double> sizeRanks = ranks(asSpan(y));
    Vector strengths(z.cols());
    parallelFor(z.cols(), progress, [&](Index j) {
        const Vector column = z.col(j).cast<double>();
        strengths[j] = std::abs(correlation(ranks(asSpan(column)), sizeRanks));
    });
    return strengths;
}

std::vector<InputUse> publishedScreening(const MatrixF &z, const Vector &y, const Progress &progress)
{
    constexpr Index mostKept = 20;
    constexpr double mostDrift = 0.6;
    std::vector<InputUse> uses(z.cols(), InputUse::Weak);
    parallelFor(z.cols(), progress.part(0, 0.5), [&](Index j) {
        const Vector column = z.col(j).cast<double>();
        if (drift(asSpan(column)) > mostDrift)
            uses[j] = InputUse::Drifting;
    });
    Vector strengths = rankStrengths(z, y, progress.part(0.5, 1));
    // If everything drifts, drifting inputs are still better than none.
    if (std::count(uses.begin(), uses.end(), InputUse::Weak) > 0) {
        for (Index j = 0; j < z.cols(); ++j) {
            if (uses[j] == InputUse::Drifting)
                strengths[j] = missing;
        }
    }
    for (const Index j : greatest(strengths, mostKept))
        uses[j] = InputUse::Kept;
    return uses;
}

} // namespace plumbline::dimension
