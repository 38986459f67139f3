#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace plumbline::control {

struct NoteField {
    QString label;
    QString text;
};

/// Asks for a line of text for each field, of which the first must not be empty. Gives nothing if the user cancels.
std::optional<QStringList> askForNotes(QWidget *parent, const QString &title, const QString &explanation,
                                       const QList<NoteField> &fields);

} // namespace plumbline::control
