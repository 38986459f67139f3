#pragma once

#include "widgets/common/formdialog.h"

class QUuid;

namespace plumbline {

class Document;

// Each of these asks for the user's name as well, if it is not known yet, and gives false or nothing if cancelled.

/// askForTexts() for an act that goes in the trail.
std::optional<QStringList> askForSignedTexts(QWidget *parent, const QString &title, const QString &explanation,
                                             QList<TextField> fields);

/// Before a save or a report: asks why changes were made that came after issued verdicts, and settles the trail.
bool askForReasons(QWidget *parent, Document &document);

void askToJudgeAgain(QWidget *parent, Document &document, QUuid study);

/// To correct the name.
void askForUserName(QWidget *parent);

} // namespace plumbline
