#pragma once

#include "app/commands/command.h"
#include "models/control/chartoptions.h"

namespace plumbline::control {

/// The options that `control fit` and `control arl` share.
QList<QCommandLineOption> sharedChartOptions();
ChartOptions sharedChartOptionsOf(const Arguments &arguments);

/// By ChartKind.
QStringList chartWords();

} // namespace plumbline::control
