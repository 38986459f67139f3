#pragma once

#include "app/commands/command.h"
#include "models/control/chartoptions.h"

namespace plumbline::control {

/// The options that `control fit` and `control arl` share.
QList<QCommandLineOption> sharedChartOptions();
/// Those that are not given stay as they are in `options`.
ChartOptions sharedChartOptionsOf(const Arguments &arguments, ChartOptions options = {});

/// By ChartKind.
QStringList chartWords();

} // namespace plumbline::control
