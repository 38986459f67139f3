#pragma once

#include "models/report/section.h"
#include "widgets/common/controls.h"

class QBoxLayout;
class QComboBox;
class QListWidget;

// What the workspace's pages and panels are built from.

namespace plumbline {

class TableView;

namespace dimension {

/// A new widget with an accessible name and help.
template <class W>
W *described(const QString &name, const QString &help = {})
{
    auto *widget = new W;
    describe(widget, name, help);
    return widget;
}

/// Side by side, each with its share of the width.
QBoxLayout *inRow(std::initializer_list<std::pair<QWidget *, int>> widgets);
/// Leaves the list and its choice alone if it has these entries already.
void setChoices(QComboBox *box, const QStringList &entries);
void showListing(TableView *view, const Listing &listing);

QListWidget *makeList(const QString &name, const QString &help, int lines);
/// Keeps the items, and so the place in the list, while the texts stay the same.
void setItemTexts(QListWidget *list, const QStringList &texts);
/// With a decimal point or a decimal comma; nothing if the text is empty. Throws for any other text.
std::optional<double> typedNumber(const QString &text);

} // namespace dimension
} // namespace plumbline
