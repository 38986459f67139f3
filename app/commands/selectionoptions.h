#pragma once

#include "app/commands/command.h"
#include "models/studies/study.h"

namespace plumbline {

/// --where, --since, --until, --last, --find, --selection and --shifts.
QList<QCommandLineOption> selectionOptions();
/// What those ask of this study.
Selection selectionOf(const Arguments &arguments, const Study &study);
/// The study with the shifts of --shifts, if that is given.
StudyPointer withGivenShifts(const Arguments &arguments, const Study &study);
/// Missing if the option is not given.
double timeOf(const Arguments &arguments, const char *option);

} // namespace plumbline
