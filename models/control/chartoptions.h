#pragma once

#include "models/numeric/random.h"

#include <vector>

namespace plumbline::control {

enum class ChartKind {
    Auto,
    Paper, ///< S-MEWMA as published.
    Mewma,
    Hotelling,
};

inline bool isTextbook(ChartKind kind)
{
    return kind == ChartKind::Mewma || kind == ChartKind::Hotelling;
}

struct ChartOptions {
    ChartKind kind = ChartKind::Auto;
    /// The mean number of samples between false alarms.
    double arl0 = 200;
    /// The weight of the newest sample in the moving averages.
    double lambda = 0.1;
    /// f, the share of the baseline that the SVDD sphere may leave outside.
    double outsideFraction = 0.025;
    /// s of the published chart, in standard deviations.
    double kernelWidth = 1.5;
    /// MEWMA's λ for each variable; if empty, `lambda` for all.
    std::vector<double> weights;
    /// MEWMA's covariance for each sample since the start, in place of its limit for a long run.
    bool exactCovariance = false;
    /// For MEWMA and T²; what is empty is estimated. The covariance is that of single rows, row by row.
    std::vector<double> givenMean;
    std::vector<double> givenCovariance;
    /// Rows to a rational subgroup, where no column names the subgroups.
    int subgroupSize = 1;
    Seed seed = 1;
    /// So many rows after each stop are neither fitted to nor judged.
    int startUpRows = 0;

    /// Throws if an option is out of its range or does not suit this number of variables.
    void validate(Index variables) const;

    bool operator==(const ChartOptions &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("kind", kind);
        a("arl0", arl0);
        a("lambda", lambda);
        a("outsideFraction", outsideFraction);
        a("kernelWidth", kernelWidth);
        a("weights", weights);
        a("exactCovariance", exactCovariance);
        a("givenMean", givenMean);
        a("givenCovariance", givenCovariance);
        a("subgroupSize", subgroupSize);
        a("seed", seed);
        a("startUpRows", startUpRows);
    }
};

inline constexpr Index mostChartVariables = 300;
inline constexpr Index fewestBaselineSamples = 10;
inline constexpr Index fewestSamplesForDynamics = 30;
inline constexpr double shortestArl0 = 10;
inline constexpr double longestArl0 = 1'000'000;
/// A run-length study simulates every sample.
inline constexpr double longestComparedArl0 = 100'000;
inline constexpr double smallestLambda = 0.01;

} // namespace plumbline::control
