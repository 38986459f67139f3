#include "widgets/report/listingtext.h"

#include "models/core/format.h"
#include "models/core/translate.h"

#include <cmath>

namespace plumbline {
namespace {

constexpr Index mostRows = 500;

QStringList cellsOf(const Column &column, int decimals, Index count)
{
    const bool datesOnly = holdsDatesOnly(column);
    QStringList cells;
    for (Index row = 0; row < count; ++row) {
        const double value = column.values[row];
        if (column.kind == ColumnKind::Text)
            cells.append(column.text(row));
        else if (column.kind == ColumnKind::Time)
            cells.append(datesOnly ? formatTime(value).section(u' ', 0, 0) : formatTime(value));
        else
            cells.append(decimals < 0 ? formatNumber(value) : formatFixed(value, decimals));
    }
    return cells;
}

} // namespace

ListingText::ListingText(const Listing &listing) : rowCount(std::min(listing.table.rowCount(), mostRows))
{
    for (const Column &column : listing.table.columns) {
        const int decimals = decimalsOf(listing, std::ssize(columns));
        columns.push_back({column.title(), cellsOf(column, decimals, rowCount), column.kind == ColumnKind::Number});
    }
    if (rowCount == 0) {
        remark = Text::tr("None.");
    } else if (rowCount < listing.table.rowCount()) {
        remark = Text::tr("These are the first %1 of %2 rows. The xlsx report has them all.")
                     .arg(formatCount(rowCount), formatCount(listing.table.rowCount()));
    }
}

int decimalsOf(const Listing &listing, Index column)
{
    return column < std::ssize(listing.decimals) ? listing.decimals[column] : -1;
}

bool holdsDatesOnly(const Column &column)
{
    const auto hasClockTime = [](double milliseconds) { return std::abs(std::fmod(milliseconds, 86400e3)) > 0; };
    return column.kind == ColumnKind::Time && std::none_of(column.values.begin(), column.values.end(), hasClockTime);
}

} // namespace plumbline
