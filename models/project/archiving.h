#pragma once

#include "models/project/projectfile.h"

namespace plumbline {

/// Saves a whole copy of the project at the path, and gives those of its studies that had received items from before
/// the time, without them. Their counts stay. Throws, leaving no file, if there are none or the path is taken.
/// `only` limits that to one study.
Project archiveOldItems(const Project &project, ProjectFile &file, double before, const QString &path,
                        const Progress &progress, QUuid only = {});

} // namespace plumbline
