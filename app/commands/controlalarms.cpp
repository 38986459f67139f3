#include "app/commands/selectionoptions.h"
#include "app/commands/studyfile.h"
#include "models/studies/control/controltables.h"
#include "models/table/writetable.h"

namespace plumbline::control {
namespace {

void run(const Arguments &arguments)
{
    const RowRange range = rangeOf(arguments);
    StudyFile file(arguments, &controlKind(), StudyFile::Need::Fitted);
    const StudyPointer selected =
        withGivenShifts(arguments, file.study())->narrowed(selectionOf(arguments, file.study()), {});
    const auto &study = static_cast<const ControlStudy &>(*selected);
    writeCsv(alarmTable(study, study.episodesIn(range)), standardOutput());
}

Command describe()
{
    return {"control alarms", "PROJECT", Text::tr("Print each alarm, with its cause and its acknowledgement."),
            rangeOptions() + selectionOptions(), run};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::control
