#pragma once

#include "models/studies/study.h"

namespace plumbline {

class Database;

// One study's rows in the project file. Call these within a transaction. `folder` is the one that holds the project.

/// The stamp that changes with each write of the study; empty if the file does not hold it.
QString storedRevision(Database &database, const QUuid &id);

/// See Study::decodeModel.
enum class Extent { Whole, Model };

/// Checks every part that it reads against its checksum.
std::shared_ptr<Study> readStudy(Database &database, const QUuid &id, const QString &folder, Extent extent,
                                 const Progress &progress);

/// Returns the new revision. Arrays that the file already holds are not written again.
QString writeStudy(Database &database, const Study &study, Index position, const QString &folder,
                   const Progress &progress);

void deleteStudy(Database &database, const QUuid &id);

} // namespace plumbline
