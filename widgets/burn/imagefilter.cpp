#include "widgets/burn/imagefilter.h"

namespace plumbline::burn {
namespace {

bool isShown(ImageFilter::Show show, const Entry &entry, const Result &result)
{
    using enum ImageFilter::Show;
    switch (show) {
    case Inspected:
        return entry.isInspected();
    case ToReview:
        return result.needsReview;
    case Reviewed:
        return entry.decision.has_value();
    case Rejected:
        return result.verdict == Verdict::Reject;
    case Disagreeing:
        return result.disagrees;
    case Unlabelled:
        return entry.label.isEmpty();
    case Labelled:
        return !entry.label.isEmpty();
    case All:
    case Picked:
        break;
    }
    return true;
}

/// The lowest comes first, and a missing one last.
double rankOf(ImageFilter::Order order, const BurnStudy &study, const Entry &entry, const Result &result)
{
    using enum ImageFilter::Order;
    switch (order) {
    case Class:
        return result.finalClass.isEmpty() ? missing : double(study.classes().indexOf(result.finalClass));
    case Confidence:
        return result.confidence;
    case Area:
        return -result.areaPercent;
    case ReviewState:
        return result.needsReview ? 0 : entry.decision ? 1 : 2;
    case Disagreement:
        return result.disagrees ? -result.confidence : missing;
    case Added:
        break;
    }
    return 0;
}

} // namespace

std::vector<EntryPointer> ImageFilter::apply(const BurnStudy &study) const
{
    std::vector<std::pair<double, EntryPointer>> ranked;
    const auto consider = [&](const EntryPointer &entry) {
        const Result result = resultOf(study, *entry);
        if (isShown(show, *entry, result) && (className.isEmpty() || className == result.finalClass) &&
            (highestConfidence >= 1 || result.confidence <= highestConfidence) &&
            (leastAreaPercent <= 0 || result.areaPercent >= leastAreaPercent)) {
            const double rank = rankOf(order, study, *entry, result);
            ranked.emplace_back(std::isnan(rank) ? std::numeric_limits<double>::max() : rank, entry);
        }
    };
    if (show == Show::Picked) {
        for (const qint64 number : picked) {
            if (const EntryPointer entry = study.album().find(number))
                consider(entry);
        }
    } else {
        std::for_each(study.album().entries().begin(), study.album().entries().end(), consider);
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    std::vector<EntryPointer> entries;
    for (auto &item : ranked)
        entries.push_back(std::move(item.second));
    return entries;
}

} // namespace plumbline::burn
