#pragma once

#include "models/control/outlier.h"
#include "models/report/section.h"
#include "models/studies/control/controlstudy.h"

namespace plumbline::control {

/// Those of the last stage that are not excluded yet, in the order of their listing.
std::vector<Outlier> remainingOutliers(const ControlStudy &study);
/// A wild reading's own row, or the whole of an outlying subgroup.
RowRange rowsOf(const ControlStudy &study, const Outlier &outlier);

/// The episodes at these positions, with their chief suspects and acknowledgements.
Listing alarmListing(const ControlStudy &study, const std::vector<Index> &positions);
/// The same for scripts. An alarm that is still going on has no end.
Table alarmTable(const ControlStudy &study, const std::vector<Index> &positions);
/// The last stage's baseline outliers that are not excluded, the furthest out first. The first column is the row.
Listing outlierListing(const ControlStudy &study);
Listing exclusionListing(const History &history, const ControlSettings &settings);
/// The study's rows with their numbers and statistics. Costs nothing for each row.
Listing rowListing(const ControlStudy &study);

} // namespace plumbline::control
