#pragma once

#include "models/studies/study.h"

#include <array>

namespace plumbline {

inline constexpr std::array allStudyKinds{StudyKind::Dimension, StudyKind::Burn, StudyKind::Control};

/// An empty study, named after its kind.
std::shared_ptr<Study> makeStudy(StudyKind kind);

/// A fitted study on seeded, simulated data.
std::shared_ptr<Study> makeExample(StudyKind kind, const Progress &progress);

} // namespace plumbline
