#pragma once

#include "models/report/details.h"
#include "models/studies/study.h"

namespace plumbline {

/// Any number of studies, each with a name of its own. A copy is a cheap snapshot that another thread may read.
struct Project {
    std::vector<StudyPointer> studies;
    ReportDetails details;

    /// Null if there is none.
    StudyPointer find(const QUuid &id) const;
    /// The end of the list if there is none.
    Index positionOf(const QUuid &id) const;
    /// Replaces the study with the same id, or adds this one at the end.
    void put(StudyPointer study);
    /// The wanted name, numbered if a study other than `owner` has it.
    QString freeName(const QString &wanted, const QUuid &owner = {}) const;
};

/// The seeded, simulated project that fills all three workspaces.
Project exampleProject(const Progress &progress);

} // namespace plumbline
