#pragma once

#include "models/studies/study.h"

#include <QIcon>

namespace plumbline {

class Document;
class Workspace;

Workspace *makeWorkspace(Document &document, const Study &study);

/// How the window introduces a kind of study.
struct KindCard {
    QIcon icon;
    QString purpose;
    /// Its page of the manual.
    QString page;
};
KindCard cardOf(StudyKind kind);

} // namespace plumbline
