#include "models/burn/classifier.h"

#include "models/numeric/statistics.h"

namespace plumbline::burn {
namespace {

constexpr float leastConfidence = 0.75F;
/// In radii of a class. Beyond this, no margin can be trusted.
constexpr float farthest = 4;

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

Clusters Clusters::of(const MatrixF &examples, std::span<const int> labels, int classCount)
{
    const MatrixF centres = classMeans(examples, labels, classCount);
    MatrixF away(1, examples.cols());
    for (Index i = 0; i < examples.cols(); ++i)
        away(i) = (examples.col(i) - centres.col(labels[i])).norm();
    // A class of a few examples may be tight by chance.
    return {centres, classMeans(away, labels, classCount).transpose().cwiseMax(0.3F * away.mean() + 1e-3F)};
}

VectorF Clusters::distances(const VectorF &example) const
{
    return (centres.colwise() - example).colwise().norm().transpose().cwiseQuotient(radii).cwiseMax(0.1F);
}

Calibration Calibration::fit(std::span<const double> margins, std::span<const double> distances,
                             const std::vector<bool> &right)
{
    Calibration calibration;
    if (margins.empty())
        return calibration;
    fitOdds(calibration, margins, right);

    constexpr double leastSpread = 0.15;
    const Vector logDistances = asVector(distances).array().log();
    const double marginSpread = std::fmax(standardDeviation(margins), leastSpread);
    calibration.distanceWeight =
        float(0.5 * marginSpread / std::fmax(standardDeviation(asSpan(logDistances)), leastSpread));
    const Vector strangeness = calibration.distanceWeight * logDistances - asVector(margins);
    calibration.strangenessLimit =
        float(std::max(quantile(asSpan(strangeness), 0.97), median(asSpan(strangeness)) + 1.5 * marginSpread));
    return calibration;
}

Judgement Calibration::judge(const VectorF &margins, float distance, std::optional<int> good) const
{
    Judgement judgement{.label = winnerOf(margins)};
    const float margin = margins[judgement.label];
    judgement.confidence = logistic(slope * margin + offset);
    judgement.defectOdds = good ? -std::max(slope, 1.0F) * margins[*good] : 0;
    if (distance > farthest || distanceWeight * std::log(distance) - margin > strangenessLimit ||
        judgement.confidence < leastConfidence)
        judgement.doubt = distance > farthest / 2 ? Doubt::Unfamiliar : Doubt::Unsure;
    return judgement;
}

Judgement Classifier::judge(const VectorF &features, std::optional<int> good, bool notGood) const
{
    const VectorF scaled = scaling(features);
    VectorF margins = svm.margins(scaled);
    const bool overruled = notGood && good == winnerOf(margins);
    if (overruled)
        margins[*good] = margins.minCoeff() - 1;
    Judgement judgement = calibration.judge(margins, clusters.distances(scaled)[winnerOf(margins)], good);
    if (overruled) {
        judgement.confidence = 1 / float(margins.size());
        judgement.doubt = Doubt::Unsure;
    }
    return judgement;
}

} // namespace plumbline::burn
