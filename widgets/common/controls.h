#pragma once

#include <QStringList>

#include <functional>

class QAction;
class QBoxLayout;
class QComboBox;
class QFormLayout;
class QLabel;
class QMenu;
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

/// A new widget, described.
template <class W>
W *described(const QString &name, const QString &help = {})
{
    auto *widget = new W;
    describe(widget, name, help);
    return widget;
}

/// Adds a labelled row and describes its control.
void addField(QFormLayout *form, const QString &label, QWidget *field, const QString &help);
QPushButton *makeButton(const QString &text, const QString &help, const std::function<void()> &action);
QPushButton *buttonFor(QAction *action);
/// Without a menu, it gets an empty one.
QPushButton *menuButton(const QString &text, const QString &help, QMenu *menu = nullptr);

/// Side by side, each with its share of the width.
QBoxLayout *inRow(std::initializer_list<std::pair<QWidget *, int>> widgets);
/// Makes the list as wide as so many letters, however long its entries are.
void setWidthInLetters(QComboBox *list, int letters);
/// Changes nothing if the list has these entries already; otherwise keeps the current one if it can. Emits nothing.
void setEntries(QComboBox *list, const QStringList &entries, int byDefault = 0);

} // namespace plumbline
