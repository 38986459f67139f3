#include "widgets/dimension/viewparts.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {

QBoxLayout *inRow(std::initializer_list<std::pair<QWidget *, int>> widgets)
{
    auto *row = new QHBoxLayout;
    for (const auto &[widget, share] : widgets)
        row->addWidget(widget, share);
    return row;
}

void setChoices(QComboBox *box, const QStringList &entries)
{
    QStringList listed;
    for (int i = 0; i < box->count(); ++i)
        listed.append(box->itemText(i));
    if (listed != entries) {
        box->clear();
        box->addItems(entries);
    }
}

void showListing(TableView *view, const Listing &listing)
{
    for (Index j = 0; j < std::min(listing.table.columnCount(), std::ssize(listing.decimals)); ++j) {
        if (listing.decimals[j] >= 0)
            view->tableModel().setDecimals(listing.table.columns[j].name, listing.decimals[j]);
    }
    view->setTable(listing.table);
}

QListWidget *makeList(const QString &name, const QString &help, int lines)
{
    auto *list = described<QListWidget>(name, help);
    list->setFixedHeight(lines * (list->fontMetrics().height() + 3) + 6);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

void setItemTexts(QListWidget *list, const QStringList &texts)
{
    bool same = list->count() == texts.size();
    for (int i = 0; same && i < list->count(); ++i)
        same = list->item(i)->text() == texts[i];
    if (!same) {
        list->clear();
        list->addItems(texts);
    }
}

std::optional<double> typedNumber(const QString &text)
{
    bool isNumber = false;
    const double value = QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (!text.trimmed().isEmpty() && (!isNumber || !std::isfinite(value)))
        throw Error(Text::tr("“%1” is not a number.").arg(text));
    return isNumber ? std::optional(value) : std::nullopt;
}

} // namespace plumbline::dimension
