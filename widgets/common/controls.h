#pragma once

#include <QString>

#include <functional>

class QFormLayout;
class QLabel;
class QPushButton;
class QWidget;

namespace plumbline {

/// Wraps, and never reads its text as markup.
QLabel *plainLabel(const QString &text = {});
/// The same in the quieter colour, for hints.
QLabel *hintLabel(const QString &text = {});
void setTextSize(QWidget *widget, double factor, bool bold = false);

/// Tool tips guess whether text is markup; this makes any text show as it is, and wrap.
QString plainToolTip(const QString &text);
/// For menus, tabs and buttons, where "&" would mark a shortcut.
QString plainMenuText(QString text);

/// Sets the accessible name, and the help as tool tip and accessible description. Tests find a control by this name.
void describe(QWidget *widget, const QString &name, const QString &help = {});
/// Adds a labelled row and describes its control.
void addField(QFormLayout *form, const QString &label, QWidget *field, const QString &help);
QPushButton *makeButton(const QString &text, const QString &help, const std::function<void()> &action);

} // namespace plumbline
