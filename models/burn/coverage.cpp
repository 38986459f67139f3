#include "models/burn/coverage.h"

#include "models/core/parallel.h"
#include "models/core/series.h"
#include "models/numeric/statistics.h"

namespace plumbline::burn {

std::vector<bool> coveringClasses(const Lesson &lesson, const std::optional<Novelty> &novelty, const Progress &progress)
{
    const std::vector<Index> examples = lesson.affordable(Index(20) * lesson.classCount);
    std::vector<double> painted(examples.size(), missing);
    std::vector<double> coolest = painted;
    std::vector<double> hottest = painted;
    parallelFor(std::ssize(examples), progress, [&](Index i) {
        if (const VectorF &shares = lesson.examples[examples[i]].painted; shares.sum() > 0) {
            painted[i] = shares.mean();
        } else if (novelty) {
            const Vector odds = novelty->logOdds(lesson.views(examples[i])->front()).cast<double>();
            coolest[i] = quantile(asSpan(odds), 0.1);
            hottest[i] = quantile(asSpan(odds), 0.99);
        }
    });
    const auto usual = [&](std::vector<double> values, int label) {
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = lesson.examples[examples[i]].label() == label ? values[i] : missing;
        return median(values);
    };

    const double sound = usual(coolest, *lesson.good);
    std::vector<bool> covering(lesson.classCount);
    for (int label = 0; label < lesson.classCount; ++label) {
        const double share = usual(painted, label);
        covering[label] =
            std::isnan(share) ? usual(coolest, label) - sound > 0.35 * (usual(hottest, label) - sound) : share > 0.9;
    }
    return covering;
}

} // namespace plumbline::burn
