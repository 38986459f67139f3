#include "models/control/averaging.h"

#include "models/control/simd/panel.h"
#include "models/control/whitening.h"
#include "models/numeric/linalg.h"

namespace plumbline::control {

Averaging Averaging::mewma(Index variables, double lambda, bool exactCovariance)
{
    return {Form::Quadratic, variables, lambda, exactCovariance};
}

Averaging Averaging::weighted(const Vector &weights, const Matrix &covariance, bool exactCovariance)
{
    Averaging averaging{Form::Weighted, weights.size(), weights.mean(), exactCovariance};
    averaging.weights = weights;
    // Lowry et al. (1992): cov(Zₖ, Zₗ) = rₖ rₗ σₖₗ (1 - qᵗ) / (1 - q), with q = (1 - rₖ)(1 - rₗ).
    const Matrix kept = 1 - weights.array();
    const Eigen::ArrayXXd decay = product(kept, kept, Transpose::Right);
    const Eigen::ArrayXXd settled = (weights.asDiagonal() * covariance * weights.asDiagonal()).array() / (1 - decay);
    for (Eigen::ArrayXXd left = decay; exactCovariance && left.maxCoeff() > 1e-6; left *= decay)
        averaging.whiteningByAge.push_back(Whitening::exact(settled * (1 - left)).forward);
    averaging.whiteningByAge.push_back(Whitening::exact(settled).forward);
    return averaging;
}

double Averaging::add(Averages &averages, const double *scores) const
{
    Vector &z = averages.values;
    ++averages.age;
    switch (form) {
    case Form::Distance:
        z[0] += lambda * (scores[0] - z[0]);
        return z[0] + restingDistance;
    case Form::Quadratic: {
        const double share = exactCovariance ? 1 - std::pow(1 - lambda, 2 * double(averages.age)) : 1;
        return simd::moveAverages(z.data(), scores, width, lambda) * (2 - lambda) / (lambda * share);
    }
    case Form::Weighted: {
        z += weights.cwiseProduct(Vector::Map(scores, width) - z);
        const Matrix &whitening = whiteningByAge[std::min(averages.age, std::ssize(whiteningByAge)) - 1];
        return whitening.transpose().lazyProduct(z).squaredNorm();
    }
    case Form::SpreadOrShift:
        break;
    }
    z[0] += lambda * (scores[0] - z[0]);
    const double shift = simd::moveAverages(z.data() + 1, scores + 1, width - 1, lambda);
    return std::max(z[0] / spreadLimit, (shift - restingShift) / shiftLimit);
}

} // namespace plumbline::control
