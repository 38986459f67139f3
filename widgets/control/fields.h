#pragma once

#include <QStringList>

#include <vector>

class QComboBox;

namespace plumbline {
class TableView;
struct Listing;
} // namespace plumbline

namespace plumbline::control {

/// Changes nothing if the list has these entries already; otherwise keeps the current one if it can.
void setEntries(QComboBox &list, const QStringList &entries, int byDefault = 0);

/// Numbers with decimal points, parted by commas, semicolons or spaces. Throws, naming the field, at anything else.
std::vector<double> numbersIn(const QString &text, const QString &field);
QString textOf(const std::vector<double> &numbers);

void showListing(TableView &view, const Listing &listing);

} // namespace plumbline::control
