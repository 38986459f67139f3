#include "models/control/process.h"

#include "models/control/whitening.h"
#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/numeric/simd/elementwise.h"

namespace plumbline::control {
namespace {

constexpr double logDeviation = 0.75;
constexpr double blur = 0.25;

} // namespace

Process Process::normal(const Matrix &covariance)
{
    Process process;
    process.m_covariance = covariance;
    process.m_mixing = Whitening::exact(covariance).backward;
    return process;
}

Process Process::simulated(Shape shape, Index variables, double correlation)
{
    const double lowest = -0.99 / double(std::max<Index>(variables - 1, 1));
    if (!(correlation >= lowest && correlation <= 0.99))
        throw Error(Text::tr("The correlation of %1 variables must be from %2 to 0.99.").arg(variables).arg(lowest));
    if (shape == Shape::Curved && variables < 2)
        throw Error(Text::tr("A curved process needs at least two variables."));
    Matrix covariance = Matrix::Constant(variables, variables, correlation);
    if (shape == Shape::Curved) {
        covariance.row(1).setZero();
        covariance.col(1).setZero();
    }
    covariance.diagonal().setOnes();
    Process process = normal(covariance);
    process.m_shape = shape;
    if (shape == Shape::Skewed) {
        constexpr double variance = logDeviation * logDeviation;
        process.m_covariance = ((variance * covariance).array().exp() - 1) / std::expm1(variance);
    }
    return process;
}

Process Process::like(const Samples &samples)
{
    Process process = normal(covarianceOf(samples));
    process.m_shape = Shape::Baseline;
    process.m_samples = samples.rowwise() - samples.colwise().mean();
    return process;
}

Samples Process::draw(Index count, Random &random) const
{
    Samples noise(count, m_mixing.rows());
    for (double &value : asSpan(noise))
        value = random.normal();
    Samples rows(count, m_mixing.cols());
    multiplyRows(noise, m_mixing, rows);
    switch (m_shape) {
    case Shape::Normal:
        break;
    case Shape::HeavyTailed:
        for (Index row = 0; row < count; ++row)
            rows.row(row) /= Eigen::Vector3d{random.normal(), random.normal(), random.normal()}.norm();
        break;
    case Shape::Skewed: {
        constexpr double variance = logDeviation * logDeviation;
        rows = logDeviation * rows.array() - variance / 2;
        simd::applyExp(asSpan(rows));
        rows = (rows.array() - 1) / std::sqrt(std::expm1(variance));
        break;
    }
    case Shape::Curved:
        rows.col(1) = (rows.col(0).array().square() - 1 + 0.5 * rows.col(1).array()) / 1.5;
        break;
    case Shape::Baseline:
        for (Index row = 0; row < count; ++row)
            rows.row(row) =
                blur * rows.row(row) + std::sqrt(1 - blur * blur) * m_samples.row(random.below(m_samples.rows()));
        break;
    }
    return rows;
}

Simulation Process::simulation(const Scorer &scorer, Disturbance disturbance, Index runs, double arl0, Seed seed) const
{
    const Vector precisions = Whitening::exact(m_covariance).precision().diagonal();
    std::vector<Index> varying;
    for (Index j = 0; j < precisions.size(); ++j) {
        if (precisions[j] > 0)
            varying.push_back(j);
    }
    const auto stream = [=, this, &scorer](Index group) -> ScoreStream {
        const Index moved = varying[group / 2 % std::ssize(varying)];
        const double step = (group % 2 == 0 ? 1 : -1) * disturbance.shift / std::sqrt(precisions[moved]);
        constexpr Index batch = 128;
        return [=, this, &scorer, random = Random(seed, group), scores = Samples(batch, scorer.width()),
                next = batch]() mutable {
            if (next == batch) {
                Samples samples = disturbance.spread * draw(batch, random);
                samples.col(moved).array() += step;
                scorer.score(samples, scores);
                next = 0;
            }
            return scores.row(next++).data();
        };
    };
    // Few groups keep each one's alarm rate precise; a shift needs enough of them to go round the variables.
    const Index groups = disturbance.shift == 0 ? 20 : 100;
    return {stream, groups, (runs + groups - 1) / groups, arl0};
}

} // namespace plumbline::control
