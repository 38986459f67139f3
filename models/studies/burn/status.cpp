#include "models/studies/burn/results.h"

#include "models/burn/model.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/burn/parts.h"

namespace plumbline::burn {
namespace {

struct Tally {
    qint64 labelled = 0;
    qint64 inspected = 0;
    qint64 rejected = 0;
    qint64 toReview = 0;
    qint64 overridden = 0;
    qint64 judged = 0;
};

void addTo(Tally &tally, const BurnStudy &study, Entries entries)
{
    for (const EntryPointer &entry : entries) {
        tally.labelled += !entry->label.isEmpty();
        if (!entry->isInspected())
            continue;
        const Verdict verdict = resultOf(study, *entry).verdict;
        ++tally.inspected;
        tally.judged += verdict == Verdict::Accept || verdict == Verdict::Reject;
        tally.rejected += verdict == Verdict::Reject;
        tally.toReview += verdict == Verdict::Review;
        tally.overridden += entry->isOverridden();
    }
}

void addValidation(const Training &training, std::vector<Figure> &figures)
{
    const Confusion &confusion = training.validation.confusion;
    const std::optional<int> good = training.model->good;
    if (!training.model->classifier) {
        figures.push_back({Text::tr("False rejects"), formatPercent(confusion.falselyRejected(*good)),
                           Text::tr("taught by good images alone"), Tone::Neutral,
                           Text::tr("The share of good images that were taken for defective when their part was held "
                                    "out. Without defective examples, missed burns cannot be measured.")});
        return;
    }
    const QString beside =
        training.published
            ? Text::tr("published method: %1").arg(formatPercent(training.published->confusion.accuracy()))
            : Text::tr("published method");
    figures.push_back({Text::tr("Accuracy"), formatPercent(confusion.accuracy()), beside,
                       confusion.accuracy() >= 0.9 ? Tone::Neutral : Tone::Warning,
                       Text::tr("The share of labelled images classified rightly by a model that never saw their "
                                "part, averaged over the classes.")});
    if (good) {
        figures.push_back({Text::tr("Missed burns"), formatPercent(confusion.missed(*good)),
                           Text::tr("false rejects: %1").arg(formatPercent(confusion.falselyRejected(*good))),
                           Tone::Neutral,
                           Text::tr("In that validation, the share of defective images taken for good, and of good "
                                    "images taken for defective.")});
    }
}

std::pair<Tone, QString> verdictOf(const Training &training, const Tally &tally)
{
    const QString inspected = formatCount(tally.inspected);
    if (tally.rejected > 0) {
        return {Tone::Alarm, Text::tr("Rejected: %1 of %2 inspected images. Waiting for review: %3.")
                                 .arg(formatCount(tally.rejected), inspected, formatCount(tally.toReview))};
    }
    if (tally.toReview > 0) {
        return {Tone::Warning,
                Text::tr("Waiting for review: %1 of %2 inspected images.").arg(formatCount(tally.toReview), inspected)};
    }
    if (tally.judged > 0)
        return {Tone::Good, Text::tr("Every inspected image is accepted (%1 in all).").arg(inspected)};
    if (tally.inspected > 0)
        return {Tone::Neutral, Text::tr("Images classified: %1. Choose a good class to get verdicts.").arg(inspected)};
    if (std::isnan(training.validation.confusion.accuracy()))
        return {Tone::Warning, Text::tr("The model is trained, but its images show too few parts to validate it.")};
    return {Tone::Neutral, Text::tr("The model is trained. Add images to classify.")};
}

void addParts(const std::vector<PartResult> &parts, Status &status)
{
    if (!haveSeveralImages(parts))
        return;
    if (const auto rejected = std::ranges::count(parts, Verdict::Reject, &PartResult::verdict); rejected > 0) {
        status.tone = Tone::Alarm;
        status.verdict +=
            u' ' + Text::tr("Parts rejected: %1 of %2.").arg(formatCount(rejected), formatCount(std::ssize(parts)));
    }
    // A selection may leave out the image that is in doubt.
    if (std::ranges::contains(parts, Verdict::Review, &PartResult::verdict))
        status.tone = std::max(status.tone, Tone::Warning);
    if (const auto lacking = std::ranges::count_if(parts, &PartResult::isIncomplete); lacking > 0) {
        status.tone = std::max(status.tone, Tone::Warning);
        status.verdict += u' ' + Text::tr("Parts that lack some of their images: %1.").arg(formatCount(lacking));
    }
}

} // namespace

Status statusOf(const BurnStudy &study, RowRange range)
{
    const Entries entries = study.album().entriesIn(range);
    const std::vector<EntryPointer> removed = study.album().removedIn(range);
    Tally tally;
    addTo(tally, study, entries);
    addTo(tally, study, removed);
    const Shelves &shelves = study.shelves();
    tally.inspected += shelves.count(range);
    tally.judged += shelves.tally(Album::acceptedTally(), range);
    Status status;
    status.figures.push_back({Text::tr("Images"), formatCount(std::ssize(entries) + shelves.count(range)),
                              Text::tr("%1 labelled").arg(formatCount(tally.labelled)), Tone::Neutral,
                              Text::tr("All images, and how many of them have a label to learn from.")});
    if (!study.isFitted()) {
        status.verdict = entries.empty()       ? Text::tr("There are no images yet.")
                         : tally.labelled == 0 ? Text::tr("Label a few images of each class, then train the model.")
                                               : Text::tr("The model has not been trained yet.");
        return status;
    }
    std::tie(status.tone, status.verdict) = verdictOf(*study.training(), tally);
    if (!removed.empty())
        status.verdict +=
            u' ' + Text::tr("Of those, removed from the study since: %1.").arg(formatCount(std::ssize(removed)));
    addParts(partsOf(study, range), status);
    if (const Index unread = std::ssize(study.album().unreadIn(range)); unread > 0) {
        status.tone = std::max(status.tone, Tone::Warning);
        status.verdict += u' ' + Text::tr("Files that could not be judged: %1.").arg(formatCount(unread));
    }
    if (tally.judged > 0) {
        status.figures.push_back({Text::tr("Rejected"), formatCount(tally.rejected),
                                  Text::tr("of %1 inspected").arg(formatCount(tally.inspected)),
                                  tally.rejected > 0 ? Tone::Alarm : Tone::Good,
                                  Text::tr("Inspected images whose class or burnt area is beyond your limits.")});
    }
    status.figures.push_back({Text::tr("To review"), formatCount(tally.toReview),
                              Text::tr("%1 overridden").arg(formatCount(tally.overridden)),
                              tally.toReview > 0 ? Tone::Warning : Tone::Neutral,
                              Text::tr("Doubtful or unfamiliar images that no inspector has looked at yet.")});
    addValidation(*study.training(), status.figures);
    return status;
}

} // namespace plumbline::burn

plumbline::Status plumbline::BurnStudy::status() const
{
    return burn::statusOf(*this, {});
}
