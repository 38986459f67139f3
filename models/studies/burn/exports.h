#pragma once

#include "models/studies/burn/results.h"

namespace plumbline::burn {

/// Folders for a PNG of each image, at its relative path; an empty one is left out.
struct PictureFolders {
    QString overlays;
    QString maps;
};

/// Classifies files without keeping them: the same lines as adding them would give, for less work.
Outcome classifyFiles(const BurnStudy &study, const Batch &batch, const PictureFolders &folders,
                      const Progress &progress);

/// Returns a sentence for each image that could not be read.
QStringList exportOverlays(const BurnStudy &study, Entries entries, const QString &folder, const Progress &progress);

} // namespace plumbline::burn
