#include "models/project/archiving.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/project/studylock.h"

#include <QDir>
#include <QFileInfo>

namespace plumbline {

Project archiveOldItems(const Project &project, ProjectFile &file, double before, const QString &path,
                        const Progress &progress, QUuid only)
{
    // It may be an earlier archive, and the only home of its rows.
    if (QFileInfo::exists(path))
        throw Error(Text::tr("%1 is there already. Give the archive a new name.").arg(QDir::toNativeSeparators(path)));
    Project trimmed;
    for (const StudyPointer &study : project.studies) {
        if (!only.isNull() && study->id != only)
            continue;
        const std::shared_ptr<Study> edited = study->copy();
        if (edited->archive(before, QFileInfo(path).fileName(), progress.part(0, 0)) == 0)
            continue;
        if (StudyLock(file.path(), study->id).isTakenElsewhere())
            throw Error(Text::tr("Another program is watching “%1”. Stop it before you archive.").arg(study->name));
        trimmed.put(edited);
    }
    if (trimmed.studies.empty()) {
        throw Error(Text::tr("There is nothing to archive from before %1. Only items with issued verdicts are "
                             "archived, and none that a model rests on.")
                        .arg(formatTime(before)));
    }
    if (const QString warning = ProjectFile(path).saveAsCopy(project, &file, progress); !warning.isEmpty())
        throw Error(warning);
    return trimmed;
}

} // namespace plumbline
