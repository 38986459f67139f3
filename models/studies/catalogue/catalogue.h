#pragma once

#include "models/studies/burn/kind.h"
#include "models/studies/control/kind.h"
#include "models/studies/dimension/kind.h"
#include "models/studies/study.h"

namespace plumbline {

/// In the order in which the window offers them.
const std::vector<const StudyKind *> &studyKinds();

/// Null if there is no such kind.
const StudyKind *kindWithKey(const QString &key);

/// An empty study, named after its kind.
std::shared_ptr<Study> makeStudy(const StudyKind &kind);

} // namespace plumbline
