#include "models/burn/classifier.h"

#include "models/numeric/statistics.h"

namespace plumbline::burn {
namespace {

constexpr float leastConfidence = 0.75F;

/// Logistic regression by Newton's method. The prior keeps it sensible when validation has few errors, or none.
void fitOdds(Calibration &calibration, std::span<const double> margins, const std::vector<bool> &right)
{
    constexpr double slopePrior = 0.25;
    constexpr double offsetPrior = 2;
    const Calibration prior;
    for (int step = 0; step < 60; ++step) {
        double bySlope = slopePrior * (calibration.slope - prior.slope);
        double byOffset = offsetPrior * (calibration.offset - prior.offset);
        double ss = slopePrior, so = 0, oo = offsetPrior;
        for (std::size_t i = 0; i < margins.size(); ++i) {
            const double p = logistic(calibration.slope * float(margins[i]) + calibration.offset);
            bySlope += (p - right[i]) * margins[i];
            byOffset += p - right[i];
            ss += p * (1 - p) * margins[i] * margins[i];
            so += p * (1 - p) * margins[i];
            oo += p * (1 - p);
        }
        const double determinant = ss * oo - so * so;
        const double slopeStep = (oo * bySlope - so * byOffset) / determinant;
        const double offsetStep = (ss * byOffset - so * bySlope) / determinant;
        const double damping = 1 / (1 + 2 * std::hypot(slopeStep, offsetStep));
        calibration.slope -= float(damping * slopeStep);
        calibration.offset -= float(damping * offsetStep);
    }
}

} // namespace

int winnerOf(const Eigen::Ref<const VectorF> &margins)
{
    int winner = 0;
    margins.maxCoeff(&winner);
    return winner;
}

Calibration Calibration::fit(std::span<const double> margins, std::span<const double> distances,
                             const std::vector<bool> &right)
{
    Calibration calibration;
    if (margins.empty())
        return calibration;
    fitOdds(calibration, margins, right);
    calibration.leastMargin = float(std::min(quantile(margins, 0.05), 0.75 * median(margins)));
    calibration.greatestDistance = float(std::max(quantile(distances, 0.98), 1.25 * median(distances)));
    return calibration;
}

Judgement Calibration::judge(const VectorF &margins, float distance, std::optional<int> good) const
{
    Judgement judgement{.label = winnerOf(margins)};
    const float margin = margins[judgement.label];
    judgement.confidence = logistic(slope * margin + offset);
    judgement.defectOdds = good ? -std::max(slope, 1.0F) * margins[*good] : 0;
    if (distance > greatestDistance)
        judgement.doubt = Doubt::Unfamiliar;
    else if (margin < leastMargin || judgement.confidence < leastConfidence)
        judgement.doubt = Doubt::Unsure;
    return judgement;
}

Judgement Classifier::judge(const VectorF &features, std::optional<int> good, bool notGood) const
{
    const VectorF scaled = scaling(features);
    VectorF margins = svm.margins(scaled);
    const bool overruled = notGood && good == winnerOf(margins);
    if (overruled)
        margins[*good] = margins.minCoeff() - 1;
    Judgement judgement = calibration.judge(margins, (scaled - centres.col(winnerOf(margins))).norm(), good);
    if (overruled) {
        judgement.confidence = 1 / float(margins.size());
        judgement.doubt = Doubt::Unsure;
    }
    return judgement;
}

} // namespace plumbline::burn
