#pragma once

#include "models/core/error.h"
#include "models/table/column.h"

#include <map>

namespace plumbline {

enum class DecimalMark { Point, Comma };
enum class DateOrder { DayFirst, MonthFirst, YearFirst };
/// A row for each part or moment, or one for each value.
enum class TableShape { Wide, Long };

/// The user's corrections to how a file is read. Whatever is left out is worked out from the file.
struct ReadOptions {
    QString sheet;
    /// Counted from 1, as a spreadsheet shows it; 0 if the columns have no names.
    std::optional<int> headerRow;
    /// A space stands for any run of blanks.
    std::optional<char> separator;
    std::optional<DecimalMark> decimalMark;
    /// If empty, UTF-8. A byte-order mark overrules it.
    QString encoding;
    std::optional<DateOrder> dateOrder;
    std::optional<TableShape> shape;
    /// By column name; names that the file lacks are passed over.
    std::map<QString, ColumnRole> roles;
    std::map<QString, ColumnKind> kinds;
    /// Not saved. Without the checksum, which only stored rows need, reading takes about a quarter less time.
    bool withChecksum = true;

    bool operator==(const ReadOptions &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("sheet", sheet);
        a("headerRow", headerRow);
        a("separator", separator);
        a("decimalMark", decimalMark);
        a("encoding", encoding);
        a("dateOrder", dateOrder);
        a("shape", shape);
        a("roles", roles);
        a("kinds", kinds);
    }
};

/// The file cannot be read until the user has settled one of the options.
class ChoiceNeeded : public Error {
public:
    enum class Option { Encoding, Separator, DecimalMark, DateOrder };

    ChoiceNeeded(Option option, const QString &message) : Error(message), m_option(option) {}
    Option option() const { return m_option; }

private:
    Option m_option;
};

} // namespace plumbline
