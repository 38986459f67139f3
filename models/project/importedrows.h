#pragma once

#include "models/studies/study.h"

namespace plumbline {

/// The study's rows from files, as far as they would be doubled if a source delivered them too. Shots with an id are
/// recognised by their study.
Table importedRows(const Study &study);

/// No live row has come since the last import, which may thus have taken rows that a source is about to deliver.
bool endsWithImportedRows(const Study &study);

} // namespace plumbline
