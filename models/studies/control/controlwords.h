#pragma once

#include "models/report/section.h"
#include "models/studies/control/controlstudy.h"

// What a Control study says to its user, in the window, in reports and on the command line.

namespace plumbline::control {

QString chartName(ChartKind kind);
/// "0.1, 0.25", with no rounding.
QString listOf(const std::vector<double> &numbers);
/// Such as "too high" or "stuck".
QString symptomName(Symptom symptom);
/// "Alarm from row 512: melt is too high."
QString alarmSentence(const ControlStudy &study, const Episode &episode);
/// "about one false alarm in 200 samples (likely 150 to 260)", as a sentence.
QString falseAlarmSentence(const Chart &chart);

/// The false-alarm rate and its check, what was done about autocorrelation, and whatever is amiss with the baseline.
std::vector<Paragraph> findings(const Stage &stage);
/// The verdict and figures over these rows.
Status statusOver(const ControlStudy &study, RowRange rows);

} // namespace plumbline::control
