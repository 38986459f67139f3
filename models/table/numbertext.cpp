#include "models/table/numbertext.h"

#include "models/table/plainnumber.h"

#include <fast_float/fast_float.h>
#include <fmt/compile.h>

#include <algorithm>
#include <charconv>

namespace plumbline {
namespace {

constexpr std::size_t exactDigits = 15;
constexpr std::size_t longestNumber = 80;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

double wholeTextAsNumber(std::string_view text, char mark)
{
    double value = missing;
    const char *end = text.data() + text.size();
    return !text.empty() && scanLongNumber(text.data(), end, mark, value) == end ? value : missing;
}

/// Groups of three digits, set apart by one and the same character, after a first group that does not start with 0.
double groupedNumber(std::string_view text, char mark)
{
    const std::size_t lead = text.find_first_not_of("0123456789");
    if (lead == std::string_view::npos || text[lead] == mark || text[lead] == 'e' || text[lead] == 'E')
        return wholeTextAsNumber(text, mark);
    if (lead == 0 || lead > 3 || text.front() == '0')
        return missing;
    const char separator = text[lead];
    std::string digits(text.substr(0, lead));
    for (text.remove_prefix(lead); text.starts_with(separator); text.remove_prefix(4)) {
        if (text.size() < 4 || !std::all_of(text.begin() + 1, text.begin() + 4, isDigit))
            return missing;
        digits.append(text.substr(1, 3));
    }
    return text.empty() || text.front() == mark ? wholeTextAsNumber(digits.append(text), mark) : missing;
}

std::string withAsciiForms(std::string_view text)
{
    QString result = QString::fromUtf8(text.data(), qsizetype(text.size())).normalized(QString::NormalizationForm_KC);
    return result.replace(u'−', u'-')
        .replace(u'–', u'-')
        .replace(u'’', u'\'')
        .replace(u'≥', u'>')
        .replace(u'≤', u'<')
        .trimmed()
        .toStdString();
}

/// Removes a sign before or behind, or an accountant's brackets.
double takeSign(std::string_view &text)
{
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        text = text.substr(1, text.size() - 2);
        return -1;
    }
    if (text.starts_with('-') || text.starts_with('+')) {
        const double sign = text.front() == '-' ? -1 : 1;
        text = trimmed(text.substr(1));
        return sign;
    }
    if (!text.ends_with('-'))
        return 1;
    text.remove_suffix(1);
    return -1;
}

std::size_t numberLength(std::string_view text)
{
    std::size_t length = std::min(text.find_first_not_of("0123456789.,' "), text.size());
    if (length > 0 && length < text.size() && (text[length] | 0x20) == 'e') {
        const std::size_t exponent = text.find_first_not_of("+-", length + 1);
        if (exponent < text.size() && isDigit(text[exponent]))
            length = std::min(text.find_first_not_of("0123456789", exponent), text.size());
    }
    return length;
}

SpelledNumber parseAsciiNumber(std::string_view text)
{
    constexpr std::string_view flags = "*!# ";
    const std::size_t first = text.find_first_not_of("*! "), last = text.find_last_not_of(flags);
    if (last == std::string_view::npos)
        return {};
    std::string_view bare = text.substr(first, last + 1 - first);
    constexpr std::string_view ratings[] = {" H", " HH", " HI", " LL", " LO", " NG", " NOK", " OK", " OOT"};
    if (std::ranges::any_of(ratings, [&](std::string_view rating) { return bare.ends_with(rating); }))
        bare = trimmed(bare.substr(0, bare.rfind(' ')));
    const bool isFlagged = bare.size() < trimmed(text).size();
    const char side = bare.starts_with('>') || bare.starts_with('<') ? bare.front() : 0;
    text = side ? trimmed(bare.substr(bare.substr(1).starts_with('=') ? 2 : 1)) : bare;
    const double sign = takeSign(text);
    const std::size_t length = numberLength(text);
    const std::string_view digits = trimmed(text.substr(0, length));
    const std::string_view unit = trimmed(text.substr(length));
    // 1A and 2B are names of cavities, where 1 A and 2mm are measurements.
    const bool touchingCapital = unit.size() == 1 && digits.size() == length && unit[0] >= 'A' && unit[0] <= 'Z';
    if (digits.empty() || (!unit.empty() && (!isKnownUnit(unit) || touchingCapital || !isDigit(digits.back()))))
        return {};
    return {sign * groupedNumber(digits, '.'), sign * groupedNumber(digits, ','), std::string(unit), isFlagged, side};
}

} // namespace

const char *scanLongNumber(const char *first, const char *end, char mark, double &value)
{
    if (end - first > 1 && *first == '+' && first[1] != '-')
        ++first;
    const fast_float::parse_options options(fast_float::chars_format::general, mark);
    const auto [last, error] = fast_float::from_chars_advanced(first, end, value, options);
    if (error != std::errc() || !std::isfinite(value))
        return nullptr;
    return std::abs(value) >= 1e15 && isLongInteger({first, last}) ? nullptr : last;
}

SpelledNumber parseNumber(std::string_view text)
{
    if (text.size() > longestNumber)
        return {};
    const bool ascii = std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
    return ascii ? parseAsciiNumber(text) : parseAsciiNumber(withAsciiForms(text));
}

bool meansMissing(std::string_view text)
{
    static constexpr std::string_view words[] = {"na",   "n/a",  "#n/a", "#na", "#nv", "n.a.", "<na>", "nan",
                                                 "-nan", "null", "nat",  "?",   "*",   ".",    "–",    "—"};
    return text.find_first_not_of('-') == std::string_view::npos || (text.size() <= 4 && isOneOf(text, words));
}

bool isLongInteger(std::string_view text)
{
    return text.size() > exactDigits && std::all_of(text.begin(), text.end(), isDigit) &&
           text.find_first_not_of('0') < text.size() - exactDigits;
}

bool isKnownUnit(std::string_view text)
{
    static constexpr std::string_view units[] = {
        "ppm", "nm",  "um",  "µm",  "μm",   "mm",    "cm",    "in",    "inch",  "mil",   "mg",     "kg",   "lb",
        "oz",  "us",  "µs",  "μs",  "ms",   "sec",   "min",   "°",     "deg",   "°c",    "°f",     "℃",    "degc",
        "pa",  "hpa", "kpa", "mpa", "mbar", "bar",   "psi",   "kn",    "mv",    "kv",    "ma",     "kw",   "kwh",
        "kj",  "hz",  "khz", "rpm", "1/s",  "1/min", "u/min", "mm/s",  "m/s",   "m/min", "mm/min", "ml",   "ccm",
        "cm3", "cm³", "mm2", "mm²", "mm3",  "mm³",   "ccm/s", "cm3/s", "cm³/s", "l/min", "l/h",    "kg/h", "g/s",
        "hrc", "hv",  "db",  "pcs", "stk",  "stück", "毫米",  "克",    "秒"};
    // Of single letters, only the right case counts, because columns are often called a, b and c.
    if (text.size() == 1)
        return std::string_view("%ghlmstACJKLNVW").find(text.front()) != std::string_view::npos;
    return isOneOf(text, units);
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t'))
        text.remove_prefix(1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t'))
        text.remove_suffix(1);
    return text;
}

bool isOneOf(std::string_view text, std::span<const std::string_view> words)
{
    const auto same = [](char given, char lower) {
        return (given >= 'A' && given <= 'Z' ? given + 32 : given) == lower;
    };
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
        return std::equal(text.begin(), text.end(), word.begin(), word.end(), same);
    });
}

char *writeNumber(char *out, double value)
{
    if (std::abs(value) < 1e15 && value == double(qint64(value)))
        return std::to_chars(out, out + longestValueText, qint64(value)).ptr;
    // Measured values have few decimals, and are written three times as fast without a search for the shortest form.
    if (const double size = std::abs(value); size >= 1e-4 && size < 1e8) {
        if (const auto millionths = qRound64(size * 1e6); double(millionths) / 1e6 == size) {
            *out = '-';
            char *point = std::to_chars(out + (value < 0), out + 10, unsigned(millionths / 1'000'000)).ptr;
            char *end = std::to_chars(point, point + 7, unsigned(1'000'000 + millionths % 1'000'000)).ptr;
            *point = '.';
            while (end[-1] == '0')
                --end;
            return end;
        }
    }
    // With an exponent, a long whole number is not taken for a serial number when it is read again.
    if (std::abs(value) >= 1e15 && std::abs(value) < 1e16)
        return fmt::format_to(out, FMT_COMPILE("{:.16e}"), value);
    return fmt::format_to(out, FMT_COMPILE("{}"), value);
}

} // namespace plumbline
