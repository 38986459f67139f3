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
QString severityName(Severity severity);
/// The variables that followed the chief suspect.
QStringList followersOf(const Episode &episode);
/// The chief suspect, and those that failed in the same way at the same time.
QString variablesOf(const Episode &episode);
/// "Alarm from row 512: melt is too high."
QString alarmSentence(const ControlStudy &study, const Episode &episode);
/// What the user has said of the variables and of start-up, each sentence after a space.
QString rulesSentences(const ControlSettings &settings);

/// The verdict and figures over these rows.
Status statusOver(const ControlStudy &study, RowRange rows);

} // namespace plumbline::control
