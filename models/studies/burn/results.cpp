#include "models/studies/burn/results.h"

#include "models/burn/model.h"
#include "models/core/format.h"
#include "models/core/translate.h"

namespace plumbline::burn {
namespace {

bool isDecidedGood(const BurnStudy &study, const Entry &entry)
{
    return entry.decision && entry.decision->decidedClass == study.options().goodClass;
}

Verdict verdictOf(const BurnStudy &study, const Result &result)
{
    const Limits &limits = study.limits();
    const QString &good = study.options().goodClass;
    if (result.needsReview)
        return Verdict::Review;
    if (result.finalClass.isEmpty() || !study.givesVerdicts())
        return Verdict::None;
    // A burn of unknown size passes only if any size would.
    const double area = good.isEmpty() ? 0 : std::fmin(result.areaPercent, 100);
    const bool tolerated = limits.toleratedClasses.contains(result.finalClass) && area <= limits.largestAreaPercent;
    return result.finalClass == good || tolerated ? Verdict::Accept : Verdict::Reject;
}

Result presentResult(const BurnStudy &study, const Entry &entry)
{
    Result result{.finalClass = entry.decision ? entry.decision->decidedClass : entry.label};
    if (const auto &finding = entry.finding) {
        result.modelClass = study.trainedClasses().at(finding->judgement.label);
        result.confidence = finding->judgement.confidence;
        result.needsReview = result.finalClass.isEmpty() && finding->judgement.doubt != Doubt::None;
        if (result.finalClass.isEmpty())
            result.finalClass = result.modelClass;
        result.disagrees = result.finalClass != result.modelClass;
        const std::optional<int> threshold = outlineThreshold(study, entry);
        if (finding->areas && (threshold || !entry.decision || isDecidedGood(study, entry))) {
            const double share = threshold ? finding->areas->at(*threshold / thresholdStep) : 0;
            const double scale = study.limits().millimetresPerPixel;
            result.areaPercent = 100 * share;
            result.areaMm2 = scale > 0 ? share * double(finding->map->regionPixels()) * scale * scale : missing;
        }
    }
    if (!entry.isExample())
        result.verdict = verdictOf(study, result);
    return result;
}

} // namespace

Result resultOf(const BurnStudy &study, const Entry &entry)
{
    if (!entry.issued)
        return presentResult(study, entry);
    const Issued &issued = *entry.issued;
    Result result{issued.modelClass,
                  issued.modelClass,
                  issued.confidence,
                  issued.areaPercent,
                  issued.areaMm2,
                  issued.needsReview,
                  false,
                  issued.verdict};
    if (!entry.decision)
        return result;
    result.needsReview = false;
    result.finalClass = entry.decision->decidedClass;
    result.disagrees = result.finalClass != result.modelClass;
    if (result.disagrees) {
        const Result present = presentResult(study, entry);
        result.areaPercent = present.areaPercent;
        result.areaMm2 = present.areaMm2;
    }
    if (entry.decision->verdict)
        result.verdict = *entry.decision->verdict;
    else if (result.disagrees || issued.needsReview)
        result.verdict = verdictOf(study, result);
    return result;
}

Issued answerOf(const BurnStudy &study, const Entry &entry)
{
    const Result result = presentResult(study, {.finding = entry.finding});
    return {study.version(),    result.modelClass, result.confidence, result.needsReview,
            result.areaPercent, result.areaMm2,    result.verdict};
}

std::optional<int> outlineThreshold(const BurnStudy &study, const Entry &entry)
{
    if (!entry.finding || isDecidedGood(study, entry))
        return std::nullopt;
    const std::optional<int> good = study.training()->model->good;
    return good && good != entry.finding->judgement.label ? std::optional(study.limits().threshold) : std::nullopt;
}

Finding findingOf(const Inspection &inspection)
{
    constexpr int storedSide = 48;
    if (!inspection.map)
        return {inspection.judgement};
    return {inspection.judgement, inspection.map->reduced(storedSide), inspection.map->areas()};
}

QString areaText(double percent)
{
    return formatPercent(percent / 100, percent > 0 ? std::max(decimalsFor(percent) - 1, 1) : 1);
}

QString confidenceText(double confidence)
{
    return formatPercent(std::min(confidence, 0.99), 0);
}

QString verdictName(Verdict verdict)
{
    return QStringList{{}, Text::tr("Accept"), Text::tr("Review"), Text::tr("Reject")}.at(int(verdict));
}

Tone verdictTone(Verdict verdict)
{
    return std::array{Tone::Neutral, Tone::Good, Tone::Warning, Tone::Alarm}.at(int(verdict));
}

QString doubtText(Doubt doubt)
{
    return QStringList{{},
                       Text::tr("The case is less clear than those that the model was taught."),
                       Text::tr("The image is unlike those that the model was taught."),
                       Text::tr("The image is grey, but the model was taught in colour."),
                       Text::tr("The burnt area does not suit the class.")}
        .at(int(doubt));
}

} // namespace plumbline::burn
