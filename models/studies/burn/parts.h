#pragma once

#include "models/report/section.h"
#include "models/studies/burn/results.h"

namespace plumbline::burn {

/// One verdict for all the photographs of a part.
struct PartResult {
    QString name;
    QString lot;
    /// The worst of its images', and at best Review while some are lacking.
    Verdict verdict = Verdict::None;
    Numbers images;
    /// Less those that repeat another.
    Index seen = 0;
    /// 0 if it is not known how many images a part has.
    Index expected = 0;
    /// What the names of the images behind the verdict say besides the part, such as "tooth17".
    QStringList flagged;

    bool isIncomplete() const { return seen < expected; }
    /// "G102: reject, tooth17 and tooth18, 40 of 40 seen".
    QString sentence() const;
};

/// The parts that have an inspected image in the range, each judged by all of its images, in the order of their first.
/// A part is named by the pattern, or else by a subfolder, or else by the inspection record. Empty if nothing names
/// any.
std::vector<PartResult> partsOf(const BurnStudy &study, RowRange range = {});

/// Whether they say more than their images do one by one.
bool haveSeveralImages(const std::vector<PartResult> &parts);

/// For people, a line for each.
Listing partListing(const std::vector<PartResult> &parts);

} // namespace plumbline::burn
