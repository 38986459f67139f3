#pragma once

#include "models/project/database.h"
#include "models/project/journal.h"
#include "models/project/studylock.h"

#include <QFileInfo>

namespace plumbline {

/// A study's journal in one file, with the right to add to it.
struct JournalFile {
    JournalFile(const QString &file, QUuid study)
        : database(Database::open(file)), path(QFileInfo(file).canonicalFilePath()), journal(*database, study),
          lock(path, study)
    {
    }

    const std::unique_ptr<Database> database;
    const QString path;
    Journal journal;
    StudyLock lock;
};

} // namespace plumbline
