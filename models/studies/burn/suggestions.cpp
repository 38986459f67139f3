#include "models/studies/burn/results.h"

#include "models/burn/model.h"
#include "models/numeric/random.h"

namespace plumbline::burn {
namespace {

/// Standardised, a column each: the summaries if all have one, or else the eight features.
MatrixF featuresOf(Entries entries)
{
    const bool summarised = std::all_of(entries.begin(), entries.end(), [](auto &entry) { return !!entry->summaries; });
    const auto of = [&](const Entry &entry) {
        return summarised ? VectorF(entry.summaries->col(0)) : asFeatures(entry.eight);
    };
    MatrixF features(of(*entries.front()).size(), std::ssize(entries));
    for (Index i = 0; i < features.cols(); ++i)
        features.col(i) = of(*entries[i]);
    return Scaling::standard(features)(features);
}

} // namespace

Numbers suggestions(const BurnStudy &study, Index count, const Progress &progress)
{
    constexpr Index mostCompared = 200;
    const Entries entries = study.album().entries().span();
    if (entries.empty())
        return {};
    const MatrixF features = featuresOf(entries);
    VectorF nearest = VectorF::Constant(features.cols(), 1e6F);
    const auto cover = [&](Index i) {
        progress.check();
        nearest = nearest.cwiseMin((features.colwise() - features.col(i)).colwise().norm().transpose());
    };

    VectorF worth = VectorF::Zero(features.cols());
    std::vector<Index> labelled;
    for (Index i = 0; i < features.cols(); ++i) {
        const Entry &entry = *entries[i];
        if (!entry.label.isEmpty())
            labelled.push_back(i);
        else if (entry.decision)
            continue;
        else if (!entry.finding)
            worth[i] = 1;
        else
            worth[i] =
                1.1F - entry.finding->judgement.confidence + float(entry.finding->judgement.doubt != Doubt::None);
    }
    for (const Index i : Random(0).sample(std::ssize(labelled), mostCompared))
        cover(labelled[i]);

    Numbers numbers;
    while (std::ssize(numbers) < count && worth.maxCoeff() > 0) {
        const Index best = winnerOf((worth.array() * (nearest.array() + 1e-3F)).matrix());
        numbers.push_back(entries[best]->number);
        worth[best] = 0;
        cover(best);
    }
    return numbers;
}

} // namespace plumbline::burn
