#pragma once

#include "models/report/plot.h"
#include "models/studies/control/controlstudy.h"

// What all plots along a Control study's rows have in common.

namespace plumbline::control {

/// The values of these rows, given each value's row number.
Series<double> within(const Series<double> &values, const Series<double> &numbers, RowRange rows);
Axis rowAxis(const ControlStudy &study);
/// As far as it is shown.
void addZone(Zones &zones, RowRange zone, RowRange shown);
/// The baselines, the exclusions, and where stages begin.
void addStages(Plot &plot, const ControlStudy &study, RowRange rows);
/// A value for each row in memory, as a line that breaks off where rows are not.
void addLine(Plot &plot, const History &history, QString name, const Series<double> &values, RowRange rows,
             bool joinsBlanks);

} // namespace plumbline::control
