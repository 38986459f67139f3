#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace plumbline {

struct Field {
    /// Without outer blanks and quotes; inner quotes are still doubled.
    std::string_view text;
    bool quoted = false;

    void appendTo(std::string &target) const;
    QString toString() const;
};

/// Walks through delimited text, which must end in a line end.
struct FieldCursor {
    const char *position;
    const char *end;
    char separator;
    /// Whether no more text will follow. Until then, an open quote may yet be closed.
    bool isLast;

    enum class Stop { Separator, LineEnd, OpenQuote };

    /// Reads a field and moves behind what stopped it. A quote that is never closed properly is an ordinary character.
    Stop next(Field &field);
    /// False at the end, and where a quote is still open.
    bool nextRecord(std::vector<Field> &fields);

    /// Moves behind LF, CR or CR LF.
    void passLineEnd() { position += *position == '\r' && position + 1 < end && position[1] == '\n' ? 2 : 1; }
};

inline bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

/// The line that opens or closes a block of code in Markdown, as a table copied from a chat or a README has.
inline bool isFence(std::string_view line)
{
    return line.starts_with("```") || line.starts_with("~~~");
}

/// A cell or line for a message: on one line, and not too long.
QString excerpt(std::string_view text);
/// Whether the cell is a number or a time, rather than a word.
bool isValue(std::string_view text);

} // namespace plumbline
