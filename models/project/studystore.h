#pragma once

#include "models/studies/study.h"

namespace plumbline {

class Database;

// One study's rows in the project file. Call these within a transaction. `folder` is the one that holds the project.

/// The stamp that changes with each write of the study; empty if the file does not hold it.
QString storedRevision(Database &database, QUuid id);

/// See Study::decodeModel.
enum class Extent { Whole, Model };

/// Checks every part that it reads against its checksum. The shelves are left to the reader.
std::shared_ptr<Study> readStudy(Database &database, QUuid id, const QString &folder, Extent extent,
                                 const Blob::Reader &shelves, const Progress &progress);

/// Reads shelves on demand, for as long as anything refers to one.
Blob::Reader shelfReader(const std::shared_ptr<const Database> &database);

struct Written {
    /// Those that the file now holds.
    std::vector<Blob> shelves;
    /// Why others could not be read from where they were; empty if all could.
    QString problem;
};

/// Arrays that the file already holds are not written again.
Written writeStudy(Database &database, const Study &study, Index position, const QString &folder,
                   const Progress &progress);

/// With its trail. Its journal is another matter.
void deleteStudy(Database &database, QUuid id);

} // namespace plumbline
