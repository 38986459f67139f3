#pragma once

#include "models/project/journal.h"

namespace plumbline {

/// Lets the study judge the entry, notes its incidents, and shelves the oldest received items of a long run. If the
/// entry has its lines already, those verdicts stand, and only the model's state moves on.
Outcome applyEntry(Study &study, const JournalEntry &entry, const Progress &progress);

/// For an entry that the study cannot judge: moves on, and notes a gap.
void passOverEntry(Study &study, JournalEntry entry, const QString &cause);

struct Advanced {
    StudyPointer study;
    /// The sentences of the alarms that the entries raised at the time.
    QStringList alarms;
};

/// The fitted study after the journal's next few entries. Those that it can no longer take, as after a fit to other
/// columns, are noted as a gap.
Advanced advance(const Study &study, const Journal &journal, const Progress &progress);

/// The study after all entries; the same value if it is up to date or has no model.
StudyPointer catchUp(StudyPointer study, const Journal &journal, const Progress &progress);

} // namespace plumbline
