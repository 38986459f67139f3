#include "models/table/fields.h"

#include "models/table/numbertext.h"
#include "models/table/plainnumber.h"
#include "models/table/timetext.h"

namespace plumbline {
namespace {

/// So that a stray quote holds up a growing file only briefly.
constexpr int mostLinesInField = 50;

const char *skipBlanks(const char *position, char kept)
{
    while ((*position == ' ' || *position == '\t') && *position != kept)
        ++position;
    return position;
}

/// The closing quote; `end` if it may yet come, and null if it will not.
const char *closingQuote(const char *position, const char *end)
{
    for (int lines = 0; position < end; ++position) {
        if (*position == '"' && *++position != '"')
            return position - 1;
        if (*position == '\n' && ++lines > mostLinesInField)
            return nullptr;
    }
    return end;
}

} // namespace

void Field::appendTo(std::string &target) const
{
    if (!quoted) {
        target.append(text);
        return;
    }
    for (std::size_t i = 0; i < text.size(); i += text[i] == '"' ? 2 : 1)
        target.push_back(text[i]);
}

QString Field::toString() const
{
    std::string bytes;
    appendTo(bytes);
    return QString::fromStdString(bytes);
}

FieldCursor::Stop FieldCursor::next(Field &field)
{
    const bool byBlanks = separator == ' ';
    const auto stops = [&](char c) { return c == separator || isLineEnd(c) || (byBlanks && c == '\t'); };
    const char *start = skipBlanks(position, byBlanks ? '\0' : separator);
    const char *stop = nullptr;
    if (*start == '"') {
        const char *closing = closingQuote(start + 1, end);
        if (closing == end && !isLast)
            return Stop::OpenQuote;
        if (closing && closing != end && stops(*skipBlanks(closing + 1, separator))) {
            field = {trimmed({start + 1, closing}), true};
            stop = skipBlanks(closing + 1, separator);
        }
    }
    if (!stop) {
        for (stop = start; !stops(*stop);)
            ++stop;
        field = {trimmed({start, stop}), false};
    }
    position = byBlanks ? skipBlanks(stop, '\0') : stop;
    if (isLineEnd(*position)) {
        passLineEnd();
        return Stop::LineEnd;
    }
    position += byBlanks ? 0 : 1;
    return Stop::Separator;
}

bool FieldCursor::nextRecord(std::vector<Field> &fields)
{
    fields.clear();
    if (position == end)
        return false;
    Stop stop = Stop::Separator;
    while (stop == Stop::Separator)
        stop = next(fields.emplace_back());
    return stop == Stop::LineEnd;
}

QString excerpt(std::string_view text)
{
    constexpr std::size_t longest = 60;
    QString result = QString::fromUtf8(text.data(), qsizetype(std::min(text.size(), 4 * longest))).simplified();
    for (QChar &character : result) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return result.size() > qsizetype(longest) ? result.left(longest) + u'…' : result;
}

bool isValue(std::string_view text)
{
    if (text.empty())
        return false;
    double value = 0;
    const char *end = text.data() + text.size();
    return scanPlainNumber(text.data(), end, '.', value) == end || parseTime(text).isValid() ||
           parseNumber(text).isValid() || !std::isnan(parseClock(text).milliseconds);
}

} // namespace plumbline
