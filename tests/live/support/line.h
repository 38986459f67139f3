#pragma once

#include "models/studies/control/controlstudy.h"

namespace plumbline::test {

using control::ControlStudy;

/// Rows [from, to) of a simulated process with the variables x1, x2 and so on, all raised by `shift` deviations. A row
/// is the same whichever stretch it is asked for in.
Table processRows(Index from, Index to, double shift = 0, int variables = 3);
QByteArray csvOf(const Table &table, bool withHeader);
QByteArrayList jsonOf(const Table &table);

inline constexpr Index baselineRows = 200;
/// Named "Line 4", and fitted to other rows of that process.
std::shared_ptr<ControlStudy> fittedChart(int variables = 3);
/// A project file that holds that chart alone; gives the path.
QString saveChartProject(const QString &path, int variables = 3);

} // namespace plumbline::test
