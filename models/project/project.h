#pragma once

#include "models/report/details.h"
#include "models/studies/study.h"

namespace plumbline {

/// Any number of studies, each with a name of its own. A copy is a cheap snapshot that another thread may read.
struct Project {
    std::vector<StudyPointer> studies;
    ReportDetails details;
    /// Only ever appended to. The studies' latest changes are not in it until settleTrail().
    Trail trail;
    /// What each study had come to when the trail was last settled.
    struct Settled {
        Trail changes;
        QString name;
        bool isDeleted = false;
    };
    std::map<QUuid, Settled> settled;

    /// Null if there is none.
    StudyPointer find(QUuid id) const;
    /// The end of the list if there is none.
    Index positionOf(QUuid id) const;
    /// Replaces the study with the same id, or adds this one at the end.
    void put(StudyPointer study);
    /// The wanted name, numbered if a study other than `owner` has it.
    QString freeName(const QString &wanted, QUuid owner = {}) const;

    /// What settleTrail() would add: new changes, and reversals of those that have been undone.
    std::vector<TrailEntry> pendingTrail() const;
    /// Entries without a reason take this one, and those signed with `formerName` the user's present name.
    void settleTrail(const QString &reason = {}, const QString &formerName = {});
    /// The study's entries, settled or not, that touch any of these items.
    Trail trailOf(const Study &study, const RowRange &range = {}) const;
    /// The study with the trail's acknowledgements; the same value if it shows them all.
    StudyPointer acknowledged(StudyPointer study) const;
};

/// The seeded, simulated project that fills all three workspaces.
Project exampleProject(const Progress &progress);

} // namespace plumbline
