#include "widgets/control/fields.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/report/section.h"
#include "widgets/import/tableview.h"

#include <QComboBox>
#include <QRegularExpression>

namespace plumbline::control {

void setEntries(QComboBox &list, const QStringList &entries, int byDefault)
{
    QStringList present;
    for (int i = 0; i < list.count(); ++i)
        present.append(list.itemText(i));
    if (present == entries)
        return;
    const auto kept = int(entries.indexOf(list.currentText()));
    const QSignalBlocker quiet(list);
    list.clear();
    list.addItems(entries);
    list.setCurrentIndex(kept >= 0 ? kept : std::min(byDefault, list.count() - 1));
}

std::vector<double> numbersIn(const QString &text, const QString &field)
{
    static const QRegularExpression separators(QStringLiteral("[,;\\s]+"));
    std::vector<double> numbers;
    for (const QString &word : text.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            throw Error(Text::tr("“%1” in “%2” is not a number.").arg(word, field));
    }
    return numbers;
}

QString textOf(const std::vector<double> &numbers)
{
    QStringList words;
    for (const double number : numbers)
        words.append(QString::number(number, 'g', QLocale::FloatingPointShortest));
    return words.join(u", ");
}

void showListing(TableView &view, const Listing &listing)
{
    for (std::size_t i = 0; i < listing.decimals.size(); ++i) {
        if (listing.decimals[i] >= 0)
            view.tableModel().setDecimals(listing.table.columns[i].name, listing.decimals[i]);
    }
    view.setTable(listing.table);
}

} // namespace plumbline::control
