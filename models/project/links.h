#pragma once

#include "models/studies/study.h"

namespace plumbline {

struct Project;

/// The rows of the link's feed that have not been charted and have a value, and moves the link past them. Blank rows at
/// the end stay for later, because a shot's measured size comes after the shot.
Table takeFeed(const Study &source, Link &link, const Progress &progress);

struct Followed {
    /// The same value if there was nothing new.
    StudyPointer chart;
    Outcome outcome;
};

/// Lets a linked Control study judge the new results of the study that it charts.
Followed followLink(const StudyPointer &chart, const Study &source, const Progress &progress);

/// Brings every linked study up to date, as far as it can be.
void followLinks(Project &project, const Progress &progress);

} // namespace plumbline
