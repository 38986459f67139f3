#pragma once

#include "models/report/section.h"
#include "models/studies/control/stage.h"

// What a fit has found out about its baseline, and about its own false alarms.

namespace plumbline::control {

/// "Expect about one false alarm in 200 samples. ..."
QString falseAlarmSentence(const Chart &chart);
/// The false-alarm rate and its check, what was done about autocorrelation, and whatever is amiss with the baseline.
std::vector<Paragraph> findings(const Stage &stage);
/// False alarms, the baseline, and autocorrelation.
std::vector<Figure> baselineFigures(const Stage &stage);

/// Those that have no steady level in the baseline, and that the user has not let wander.
QStringList unsteadyVariables(const Stage &stage);
/// Why the lack of an alarm proves little on this stage's charts; empty if it does.
QString blindSpotOf(const Stage &stage);
/// The baseline is too short or too unsteady for the stated rate of false alarms.
bool isDoubtful(const Stage &stage);

} // namespace plumbline::control
