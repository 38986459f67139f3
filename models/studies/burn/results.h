#pragma once

#include "models/studies/burn/burnstudy.h"

namespace plumbline::burn {

struct Inspection;

/// What an entry comes to under the study's limits.
struct Result {
    /// Empty until the image has been classified.
    QString modelClass;
    /// The inspector's class, or else the label, or else the model's.
    QString finalClass;
    double confidence = missing;
    /// Missing without a good class, and where the inspector saw a burn that the model did not.
    double areaPercent = missing;
    double areaMm2 = missing;
    /// The model doubts its answer, and no person has given one.
    bool needsReview = false;
    /// A person gave another class than the model.
    bool disagrees = false;
    /// None for an example.
    Verdict verdict = Verdict::None;
};

/// The issued verdict, if there is one.
Result resultOf(const BurnStudy &study, const Entry &entry);

/// What the model and the limits now make of the image, whatever an inspector has decided. It needs a finding.
Issued answerOf(const BurnStudy &study, const Entry &entry);

/// The threshold of an image's outlines; none if the model or the inspector has called it good.
std::optional<int> outlineThreshold(const BurnStudy &study, const Entry &entry);

Finding findingOf(const Inspection &inspection);

/// A small burn never reads as none, and the model never as certain.
QString areaText(double percent);
QString confidenceText(double confidence);
QString verdictName(Verdict verdict);
Tone verdictTone(Verdict verdict);
/// Why the model doubts, as a sentence; empty if it does not.
QString doubtText(Doubt doubt);

using Entries = std::span<const EntryPointer>;

/// What `classify` and `watch` print.
Table linesOf(const BurnStudy &study, Entries entries);
/// The reverse, for one of the lines.
Issued issuedIn(const Table &lines, Index row, int version);
/// Those, with the labels, decisions, tags and eight features.
Table recordsOf(const BurnStudy &study, Entries entries);

/// "accept" and so on, for scripts.
QString verdictCode(Verdict verdict);
/// What `results` prints.
Table resultsTable(const BurnStudy &study, Entries entries);

/// The shelved images of the range count as well.
Status statusOf(const BurnStudy &study, RowRange range);

/// Up to `count` unlabelled images that would teach most: doubtful ones, unlike each other and the labelled ones.
Numbers suggestions(const BurnStudy &study, Index count, const Progress &progress);

} // namespace plumbline::burn
