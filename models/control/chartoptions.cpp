#include "models/control/chartoptions.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/numeric/linalg.h"

namespace plumbline::control {
namespace {

void requireWithin(const QString &name, double value, double low, double high)
{
    if (!(value >= low && value <= high))
        throw Error(Text::tr("%1 must be from %2 to %3, not %4.").arg(name).arg(low).arg(high).arg(value));
}

void requireCount(const QString &name, const std::vector<double> &values, Index count)
{
    if (!values.empty() && (std::ssize(values) != count || !asVector(values).allFinite()))
        throw Error(Text::tr("%1 needs %2 numbers for these variables, and has %3.")
                        .arg(name)
                        .arg(count)
                        .arg(asVector(values).array().isFinite().count()));
}

} // namespace

void ChartOptions::validate(Index variables) const
{
    requireWithin(Text::tr("The number of variables"), double(variables), 1, mostChartVariables);
    requireWithin(Text::tr("ARL0, the number of samples between false alarms,"), arl0, shortestArl0, longestArl0);
    requireWithin(Text::tr("The weight λ"), lambda, smallestLambda, 1);
    requireWithin(Text::tr("The outside fraction f"), outsideFraction, 0.001, 0.5);
    requireWithin(Text::tr("The kernel width s"), kernelWidth, 0.05, 1000);
    requireWithin(Text::tr("The subgroup size"), subgroupSize, 1, 10'000);
    requireWithin(Text::tr("The number of start-up rows"), startUpRows, 0, 10'000);
    if (!isTextbook(kind))
        return;
    if (kind == ChartKind::Mewma) {
        requireCount(Text::tr("The list of weights"), weights, variables);
        for (const double weight : weights)
            requireWithin(Text::tr("The weight λ"), weight, smallestLambda, 1);
    }
    requireCount(Text::tr("The given mean"), givenMean, variables);
    requireCount(Text::tr("The given covariance"), givenCovariance, variables * variables);
    if (!givenCovariance.empty()) {
        const Matrix covariance = asVector(givenCovariance).reshaped(variables, variables);
        if (!covariance.isApprox(covariance.transpose(), 1e-6) || !cholesky(covariance))
            throw Error(Text::tr("The given covariance must be symmetric and positive definite."));
    }
}

} // namespace plumbline::control
