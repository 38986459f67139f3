#pragma once

#include "models/core/progress.h"
#include "models/dimension/prediction.h"
#include "models/numeric/matrixfwd.h"
#include "models/table/tolerance.h"

namespace plumbline::dimension {

class SizeModel;

/// A model of one size whose only inputs are the settings, because curves change when settings do.
struct SettingsModel {
    const SizeModel *model;
    Tolerance tolerance;
};

struct Outlook {
    /// For each size.
    std::vector<Prediction> sizes;
    std::vector<double> risks;
    /// That any size is out of tolerance, taking their errors as independent; missing if none has a tolerance.
    double risk = missing;
    bool untried = false;
};

/// An outlook for each row of `settings`.
std::vector<Outlook> outlooksFor(std::span<const SettingsModel> models, const Matrix &settings,
                                 const Progress &progress);

/// The settings with the least risk over all sizes, among combinations of the values tried (a row of `tried` a run)
/// that are not unlike everything in training.
Vector safestSettings(std::span<const SettingsModel> models, const Matrix &tried, const Progress &progress);

} // namespace plumbline::dimension
