#include "models/dimension/whatif.h"

#include "models/dimension/sizemodel.h"

#include <cmath>

namespace plumbline::dimension {

std::vector<Outlook> outlooksFor(std::span<const SettingsModel> models, const Matrix &settings,
                                 const Progress &progress)
{
    Shots shots{.places = std::vector(settings.rows(), Place{.position = missing})};
    for (Index j = 0; j < settings.cols(); ++j)
        shots.inputs.emplace_back(std::span<const double>(asSpan(settings.col(j))));
    std::vector<Outlook> outlooks(settings.rows());
    for (const auto &[model, tolerance] : models) {
        const ScrapRisk riskOf = model->riskFor(tolerance);
        const std::vector<Prediction> predictions = model->predict(shots, rowRange(0, shots.count()), {}, progress);
        for (std::size_t i = 0; i < outlooks.size(); ++i) {
            Outlook &outlook = outlooks[i];
            const double risk = riskOf(predictions[i].value, predictions[i].halfWidth);
            outlook.sizes.push_back(predictions[i]);
            outlook.risks.push_back(risk);
            outlook.untried |= predictions[i].unusual;
            if (!std::isnan(risk))
                outlook.risk = std::isnan(outlook.risk) ? risk : outlook.risk + risk - outlook.risk * risk;
        }
    }
    return outlooks;
}

Vector safestSettings(std::span<const SettingsModel> models, const Matrix &tried, const Progress &progress)
{
    constexpr int rounds = 12;
    constexpr Index triesInRound = 400;
    Vector best = tried.row(tried.rows() - 1);
    double leastRisk = HUGE_VAL;
    Matrix candidates = tried(evenlySpread(tried.rows(), 2000), Eigen::all);
    Random random(1);
    for (int round = 0; round < rounds; ++round) {
        const std::vector<Outlook> outlooks = outlooksFor(models, candidates, progress.part(0, 0));
        for (Index i = 0; i < candidates.rows(); ++i) {
            if (!outlooks[i].untried && outlooks[i].risk < leastRisk) {
                leastRisk = outlooks[i].risk;
                best = candidates.row(i);
            }
        }
        candidates = best.transpose().replicate(triesInRound, 1);
        for (Index i = 0; i < triesInRound; ++i) {
            for (Index changes = 1 + random.below(3); changes > 0; --changes) {
                const Index setting = random.below(tried.cols());
                candidates(i, setting) = tried(random.below(tried.rows()), setting);
            }
        }
        progress.report(double(round + 1) / rounds);
    }
    return best;
}

} // namespace plumbline::dimension
