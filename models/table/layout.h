#pragma once

#include "models/table/readoptions.h"

#include <string_view>

namespace plumbline {

/// Where a delimited table starts, and what its columns are called.
struct Layout {
    struct Heading {
        /// Unique, and never empty.
        QString name;
        QString unit;
        bool isNamed = true;
        /// Whether its first cells are mostly numbers or times, or mostly words; neither if they are blank.
        bool holdsValues = false;
        bool holdsWords = false;
    };

    char separator = ',';
    /// In a workbook's sheet, all that was typed as text is quoted, and only the rest is sure to have a decimal point.
    bool quotesMarkText = false;
    std::vector<Heading> headings;
    /// Counted from 1; 0 if there is none.
    int headerRow = 0;
    /// The header as it is written, to know it when it comes again.
    std::string headerLine;
    /// The bytes and rows before the first row of data.
    std::size_t bodyOffset = 0;
    int rowsBeforeBody = 0;
    /// Whether more text could not change this: it has a header with a row of values below, or many rows.
    bool isCertain = false;
    QStringList notes;
};

/// From the start of a table, which must end in a line end. Without any filled row, there are no headings.
Layout detectLayout(std::string_view text, const ReadOptions &options);

/// The name, or if it is taken "name (2)" and so on. `taken` maps each name given so far to its last number.
QString uniqueName(const QString &name, QHash<QString, int> &taken);

} // namespace plumbline
