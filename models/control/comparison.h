#pragma once

#include "models/control/chartoptions.h"
#include "models/control/shape.h"
#include "models/core/progress.h"
#include "models/core/series.h"
#include "models/numeric/matrixfwd.h"

namespace plumbline::control {

/// A run-length study: every chart on every process, under every disturbance.
struct ComparisonOptions {
    std::vector<ChartKind> charts{ChartKind::Auto, ChartKind::Paper, ChartKind::Mewma, ChartKind::Hotelling};
    std::vector<Shape> shapes{Shape::Normal};
    std::vector<int> dimensions{2};
    std::vector<double> correlations{0.5};
    std::vector<double> shifts{0, 0.5, 1, 1.5, 2, 3};
    /// Each is tried without a shift.
    std::vector<double> spreads{1.5, 2};
    /// Supplies ARL0, λ, f, s, the kind of MEWMA covariance and the seed.
    ChartOptions chart;
    Index runs = 10'000;
    /// The size of the simulated baseline that the two SVDD charts are fitted to.
    Index baselineRows = 1000;

    /// Two and three normal variables at several correlations, S-MEWMA against MEWMA.
    static ComparisonOptions published();
};

struct ComparisonCell {
    Shape shape = Shape::Normal;
    int variables = 0;
    /// Missing for a real baseline.
    double correlation = 0;
    ChartKind chart = ChartKind::Auto;
    double shift = 0;
    double spread = 1;
    double limit = 0;
    double arl = 0;
    double standardError = 0;

    template <class A>
    void fields(A &a)
    {
        a("shape", shape);
        a("variables", variables);
        a("correlation", correlation);
        a("chart", chart);
        a("shift", shift);
        a("spread", spread);
        a("limit", limit);
        a("arl", arl);
        a("standardError", standardError);
    }
};

/// Each limit is set on the process itself, so all charts have the same true ARL0; MEWMA and T² know the true mean and
/// covariance. `baseline` holds the readings for Shape::Baseline. Cells come by process, then chart, then disturbance.
std::vector<ComparisonCell> compareCharts(const ComparisonOptions &options, const Matrix &baseline,
                                          const Progress &progress);

} // namespace plumbline::control
