#include "models/table/separator.h"

#include "models/table/fields.h"
#include "models/table/numbertext.h"

#include <algorithm>
#include <map>

namespace plumbline {
namespace {

constexpr int sampledLines = 100;

/// How well one separator divides the lines.
struct Fit {
    int lines = 0;
    /// The most lines that have one and the same number of fields, more than one.
    int regular = 0;
    int dividedWithValues = 0;
    /// Lines that it divides, though they are one value such as 0,435 or 12 mm.
    int brokenValues = 0;
    /// Whether one of the regular lines holds words only.
    bool hasHeader = false;
};

Fit fitOf(std::string_view text, char separator)
{
    Fit fit;
    std::map<std::size_t, std::pair<int, bool>> byWidth;
    FieldCursor cursor{text.data(), text.data() + text.size(), separator, true};
    std::vector<Field> fields;
    for (const char *start = cursor.position; cursor.nextRecord(fields); start = cursor.position) {
        if ((fields.size() == 1 && fields.front().text.empty()) || isFence({start, cursor.position}))
            continue;
        ++fit.lines;
        if (fields.size() == 1)
            continue;
        const bool hasValue = std::any_of(fields.begin(), fields.end(), [](const Field &f) { return isValue(f.text); });
        fit.dividedWithValues += hasValue;
        const std::string_view line(start, cursor.position);
        fit.brokenValues += fields.size() <= 3 && isValue(trimmed(line.substr(0, line.find_first_of("\r\n"))));
        auto &[count, hasHeader] = byWidth[fields.size()];
        hasHeader = hasHeader || !hasValue;
        if (++count >= fit.regular) {
            fit.regular = count;
            fit.hasHeader = hasHeader;
        }
    }
    return fit;
}

int scoreOf(std::string_view text, char separator)
{
    if (text.find(separator) == std::string_view::npos)
        return 0;
    const Fit fit = fitOf(text, separator);
    if (!fit.hasHeader && 2 * fit.brokenValues > fit.regular)
        return 0;
    if (separator == ' ')
        return 2 * fit.dividedWithValues >= fit.lines && 2 * fit.regular > fit.lines ? 1 : 0;
    // A single column of values may have a title with a comma.
    if (fit.dividedWithValues == 0 && fit.lines > 2 * fit.regular + 2)
        return 0;
    // Commas also stand in numbers and in prose, so values between any other separator weigh more.
    return 2 * fit.regular + (separator == ',' ? 0 : fit.dividedWithValues);
}

std::string_view firstLines(std::string_view text)
{
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::size_t length = 0;
    for (int line = 0; line < sampledLines && length < text.size(); ++line)
        length = std::min(text.find(lineEnd, length), text.size() - 1) + 1;
    return text.substr(0, length);
}

} // namespace

char detectSeparator(std::string_view text)
{
    text = firstLines(text);
    char best = '\t';
    int bestScore = 0;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        const int score = separator == ' ' && bestScore > 2 ? 0 : scoreOf(text, separator);
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace plumbline
