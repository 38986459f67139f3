#pragma once

#include "models/studies/burn/burnstudy.h"
#include "widgets/common/workspace.h"

namespace plumbline::burn {

/// What the parts of the workspace read the study from, and edit it through.
using Editor = WorkspaceOf<BurnStudy>;

inline void setRegion(BurnStudy &study, const Region &region)
{
    Options options = study.options();
    options.region = region;
    study.setOptions(options);
}

} // namespace plumbline::burn
