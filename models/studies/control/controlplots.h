#pragma once

#include "models/report/plot.h"
#include "models/studies/control/controlstudy.h"

namespace plumbline::control {

/// The statistic with its limits, baselines and alarms. Costs nothing for each row, unless there are subgroups.
Plot chartPlot(const ControlStudy &study, RowRange rows);

/// One variable's readings over these rows, against its baseline if it has one.
Plot variablePlot(const ControlStudy &study, const QString &variable, RowRange rows);
/// The same for each of the settings' variables, with the alarms that it had a part in.
std::vector<Plot> variablePlots(const ControlStudy &study, RowRange rows);
/// The same around an alarm, with the row on which the change probably began.
Plot suspectPlot(const ControlStudy &study, const Episode &episode, const Suspect &suspect);
/// The rows that it shows.
RowRange rowsAround(const ControlStudy &study, const Episode &episode);
/// Each suspect's share of the blame.
Plot contributionPlot(const Episode &episode);

/// The last stage's points in two variables, with the edge of an SVDD sphere fitted to those two alone.
/// The later rows are those of `history`, which may be a selection's.
Plot boundaryPlot(const ControlStudy &study, const History &history, const QString &x, const QString &y,
                  const Progress &progress);

} // namespace plumbline::control
