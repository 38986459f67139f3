#include "models/control/whitening.h"

#include "models/numeric/linalg.h"

namespace plumbline::control {
namespace {

Whitening whiten(const Matrix &covariance, double ridge)
{
    const Vector deviations = (covariance.diagonal().array() > 1e-20).select(covariance.diagonal().cwiseSqrt(), 0);
    const Vector scales = (deviations.array() > 0).select(deviations.cwiseInverse(), 0);
    const Spectrum spectrum = symmetricSpectrum(scales.asDiagonal() * covariance * scales.asDiagonal());
    const Vector variances = spectrum.values.array().max(0) + ridge;
    const auto rebuilt = [&](const Vector &factors) {
        const Vector kept = (variances.array() > 1e-11).select(factors, 0);
        return product(spectrum.vectors * kept.asDiagonal(), spectrum.vectors, Transpose::Right);
    };
    return {scales.asDiagonal() * rebuilt(variances.array().rsqrt()),
            rebuilt(variances.cwiseSqrt()) * deviations.asDiagonal(), (spectrum.values.array() > 1e-11).count()};
}

} // namespace

Whitening Whitening::exact(const Matrix &covariance)
{
    return whiten(covariance, 0);
}

Whitening Whitening::cautious(const Matrix &covariance, Index samples)
{
    // Next to nothing with ten rows a variable; as much as the variances themselves with one.
    const double crowding = std::min(1.0, double(covariance.rows()) / double(samples));
    return whiten(covariance, 1e-6 + std::pow(crowding, 4));
}

Matrix Whitening::precision() const
{
    return product(forward, forward, Transpose::Right);
}

Matrix covarianceOf(const SamplesView &rows)
{
    return gram(Matrix(rows.rowwise() - rows.colwise().mean())) / double(rows.rows() - 1);
}

Matrix surpriseWeights(const Matrix &precision)
{
    const Vector diagonal = precision.diagonal();
    return precision * Vector((diagonal.array() > 0).select(diagonal.array().rsqrt(), 0)).asDiagonal();
}

void fillBlanks(std::span<double> row, const Matrix &precision)
{
    std::vector<Index> blanks;
    for (Index variable = 0; variable < std::ssize(row); ++variable) {
        if (std::isnan(row[variable])) {
            row[variable] = 0;
            if (precision(variable, variable) > 0)
                blanks.push_back(variable);
        }
    }
    if (blanks.empty())
        return;
    Vector pulls(blanks.size());
    for (Index i = 0; i < pulls.size(); ++i)
        pulls[i] = -precision.col(blanks[i]).dot(Vector(asVector(row)));
    Matrix among = precision(blanks, blanks);
    among.diagonal() *= 1 + 1e-9;
    if (const std::optional<Matrix> lower = cholesky(among)) {
        const Matrix implied = solveCholesky(*lower, pulls);
        for (Index i = 0; i < pulls.size(); ++i)
            row[blanks[i]] = implied(i, 0);
    }
}

} // namespace plumbline::control
