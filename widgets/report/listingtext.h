#pragma once

#include "models/report/section.h"

namespace plumbline {

/// A listing as a page shows it: rounded, and cut short if it would run on for dozens of pages.
struct ListingText {
    struct TextColumn {
        QString header;
        QStringList cells;
        bool isNumeric = false;
    };

    explicit ListingText(const Listing &listing);

    std::vector<TextColumn> columns;
    Index rowCount = 0;
    /// Says that there are no rows, or that some were left out; else empty.
    QString remark;
};

/// Negative if the column is shown to significant digits.
int decimalsOf(const Listing &listing, Index column);
/// A time column with nothing but midnights.
bool holdsDatesOnly(const Column &column);

} // namespace plumbline
