#include "app/commands/selectionoptions.h"
#include "app/commands/studyfile.h"
#include "models/project/archiving.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    const QString output = arguments.required("output");
    arguments.required("before");
    const double before = timeOf(arguments, "before");
    ProjectFile file(arguments.operand());
    Project project = file.load({});
    const QUuid only =
        arguments.has("study") ? StudyFile(arguments, nullptr, StudyFile::Need::Model).study().id : QUuid();
    const Project trimmed = archiveOldItems(project, file, before, output, {}, only);
    for (const StudyPointer &study : trimmed.studies)
        project.put(study);
    project.settleTrail(arguments.text("reason"));
    file.save(project, {});
    file.dropJournalsBefore(before, trimmed);
    for (const StudyPointer &study : trimmed.studies)
        tell(Text::tr("%1: %2").arg(study->name, study->changes().back().what));
}

Command describe()
{
    return {"archive",
            "PROJECT",
            Text::tr("Move old received rows to a project of their own."),
            {option("before", "DATE", Text::tr("Rows older than this go, such as 2026-01-01 or 2026-01-01T06:00.")),
             option("output", "FILE", Text::tr("The archive: a new project file."))},
            run};
}

const CommandEntry entry(describe);

} // namespace

} // namespace plumbline
