#pragma once

#include "models/studies/study.h"

#include <QIcon>

namespace plumbline {

class Document;
class Workspace;

Workspace *makeWorkspace(Document &document, const Study &study);

QIcon iconOf(const StudyKind &kind);

} // namespace plumbline
