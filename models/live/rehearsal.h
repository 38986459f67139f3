#pragma once

#include "models/studies/study.h"

namespace plumbline {

/// A Control study taken back to the end of its baseline, and the rows that followed, to be replayed into it.
struct Rehearsal {
    std::shared_ptr<Study> chart;
    Table laterRows;
};

/// Whether it is a fitted Control study with rows after its baseline.
bool canRehearse(const Study &study);
/// The chart is a new study, so the original keeps its rows, alarms and notes.
Rehearsal makeRehearsal(const Study &study, const Progress &progress);

} // namespace plumbline
