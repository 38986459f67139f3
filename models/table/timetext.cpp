#include "models/table/timetext.h"

#include "models/table/numbertext.h"

#include <algorithm>
#include <chrono>

namespace plumbline {
namespace {

struct Digits {
    int value = 0;
    int count = 0;
};

/// Takes pieces off the front of a text.
struct Cursor {
    std::string_view rest;

    bool take(std::string_view prefix)
    {
        if (!rest.starts_with(prefix))
            return false;
        rest.remove_prefix(prefix.size());
        return true;
    }
    void skipAny(std::string_view characters)
    {
        while (!rest.empty() && std::find(characters.begin(), characters.end(), rest.front()) != characters.end())
            rest.remove_prefix(1);
    }
    Digits digits(int most = 9)
    {
        Digits result;
        for (; result.count < most && !rest.empty() && rest.front() >= '0' && rest.front() <= '9'; ++result.count) {
            result.value = 10 * result.value + (rest.front() - '0');
            rest.remove_prefix(1);
        }
        return result;
    }
    std::string_view word() const
    {
        const auto isLetter = [](char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c & 0x80) != 0; };
        return {rest.begin(), std::find_if_not(rest.begin(), rest.end(), isLetter)};
    }
    bool takeWord(std::span<const std::string_view> words)
    {
        const std::string_view next = word();
        return !next.empty() && isOneOf(next, words) && take(next);
    }
};

double dateOf(Digits year, Digits month, Digits day)
{
    if ((year.count != 2 && year.count != 4) || month.count > 2 || day.count > 2)
        return missing;
    const int full = year.count == 4 ? year.value : year.value + (year.value < 70 ? 2000 : 1900);
    const auto date = std::chrono::year(full) / month.value / day.value;
    if (!date.ok() || full < 1800 || full > 2999)
        return missing;
    return double(std::chrono::sys_days(date).time_since_epoch().count()) * millisecondsPerDay;
}

SpelledTime certain(double time)
{
    return {{time, time, time}};
}

/// In English or German; 0 if the next word is no month.
Digits takeMonthName(Cursor &cursor)
{
    static constexpr std::string_view names[12][4] = {{"jan", "january", "januar"},
                                                      {"feb", "february", "februar"},
                                                      {"mar", "march", "mrz", "märz"},
                                                      {"apr", "april"},
                                                      {"may", "mai"},
                                                      {"jun", "june", "juni"},
                                                      {"jul", "july", "juli"},
                                                      {"aug", "august"},
                                                      {"sep", "sept", "september"},
                                                      {"oct", "october", "okt", "oktober"},
                                                      {"nov", "november"},
                                                      {"dec", "december", "dez", "dezember"}};
    for (int month = 0; month < 12 && !cursor.word().empty(); ++month) {
        if (cursor.takeWord(names[month]))
            return {month + 1, 2};
    }
    return {};
}

SpelledTime takeMonthFirstDate(Cursor &cursor)
{
    const Digits month = takeMonthName(cursor);
    cursor.skipAny(" .-/");
    const Digits day = cursor.digits();
    cursor.skipAny(" ,-/");
    return certain(dateOf(cursor.digits(), month, day));
}

SpelledTime takeChineseDate(Cursor &cursor, Digits year)
{
    const Digits month = cursor.digits();
    const Digits day = cursor.take("月") ? cursor.digits() : Digits();
    return cursor.take("日") ? certain(dateOf(year, month, day)) : SpelledTime();
}

SpelledTime takeDate(Cursor &cursor)
{
    static constexpr std::string_view weekdays[] = {"mon",      "tue",    "wed",      "thu",     "fri",
                                                    "sat",      "sun",    "monday",   "tuesday", "wednesday",
                                                    "thursday", "friday", "saturday", "sunday"};
    if (cursor.takeWord(weekdays))
        cursor.skipAny(", ");
    const Digits first = cursor.digits();
    if (first.count == 0)
        return takeMonthFirstDate(cursor);
    if (cursor.rest.empty())
        return {};
    if (first.count == 8)
        return certain(timeFromCompactDate(first.value));
    if (cursor.take("年"))
        return takeChineseDate(cursor, first);
    const std::string_view separator = cursor.rest.substr(0, 1);
    cursor.skipAny(" .-/");
    if (const Digits month = takeMonthName(cursor); month.count > 0) {
        cursor.skipAny(" .-/,");
        const Digits last = cursor.digits();
        return certain(first.count == 4 ? dateOf(first, month, last) : dateOf(last, month, first));
    }
    const Digits second = cursor.digits();
    if ((separator != "." && separator != "-" && separator != "/") || !cursor.take(separator))
        return {};
    const Digits third = cursor.digits();
    if (first.count == 4)
        return certain(dateOf(first, second, third));
    if (separator == ".")
        return certain(dateOf(third, second, first));
    return {{dateOf(third, second, first), dateOf(third, first, second), dateOf(first, second, third)}};
}

Zone takeZoneName(Cursor &cursor)
{
    static constexpr std::string_view byHour[3][3] = {{"z", "utc", "gmt"}, {"cet", "mez"}, {"cest", "mesz"}};
    // CST may be Chicago's or China's.
    static constexpr std::string_view vague[] = {"cst", "uhr"};
    for (int hours = 0; hours < 3; ++hours) {
        if (cursor.takeWord(byHour[hours]))
            return 60 * hours;
    }
    cursor.takeWord(vague);
    return {};
}

/// An offset that no zone has is left in the text.
Zone takeZone(Cursor &cursor)
{
    const Zone named = takeZoneName(cursor);
    Cursor offset = cursor;
    const int sign = offset.take("+") ? 1 : offset.take("-") ? -1 : 0;
    const Digits first = offset.digits(4);
    const bool isCompact = first.count > 2;
    const int hours = isCompact ? first.value / 100 : first.value;
    const int minutes = isCompact ? first.value % 100 : offset.take(":") ? offset.digits(2).value : 0;
    if (sign == 0 || first.count == 0 || hours > 14 || minutes > 59)
        return named;
    cursor = offset;
    return sign * (60 * hours + minutes);
}

/// Must use up the text. `mayBeCompact` allows 103300 for 10:33:00.
SpelledClock takeClock(Cursor &cursor, bool mayBeCompact)
{
    static constexpr std::string_view morning[] = {"am", "上午"};
    static constexpr std::string_view afternoon[] = {"pm", "下午"};
    bool isMorning = cursor.takeWord(morning);
    bool isAfternoon = cursor.takeWord(afternoon);
    cursor.skipAny(" ");
    const Digits hour = cursor.digits(2);
    const bool colon = cursor.take(":");
    const Digits minute = cursor.digits(2);
    const Digits second = !colon || cursor.take(":") ? cursor.digits(2) : Digits();
    if (hour.count == 0 || minute.count == 0 || (!colon && (!mayBeCompact || second.count != 2)))
        return {};
    const Digits fraction = second.count > 0 && (cursor.take(".") || cursor.take(",")) ? cursor.digits() : Digits();
    Zone zone;
    if (!cursor.rest.empty()) {
        cursor.skipAny(" ");
        isMorning = isMorning || cursor.takeWord(morning);
        isAfternoon = isAfternoon || cursor.takeWord(afternoon);
        cursor.skipAny(" ");
        zone = takeZone(cursor);
    }
    const bool twelveHours = isMorning || isAfternoon;
    const int hours = twelveHours ? hour.value % 12 + (isAfternoon ? 12 : 0) : hour.value;
    const int seconds = (hours * 60 + minute.value) * 60 + second.value;
    if (!cursor.rest.empty() || (twelveHours && hour.value > 12) || minute.value > 59 || second.value > 60 ||
        seconds > 86'400)
        return {};
    const double milliseconds = fraction.value > 0 ? std::round(fraction.value * std::pow(10, 3 - fraction.count)) : 0;
    return {1000.0 * seconds + milliseconds, zone};
}

char *writeDigits(char *out, qint64 value, int count, char before)
{
    if (before)
        *out++ = before;
    for (int i = count - 1; i >= 0; --i, value /= 10)
        out[i] = char('0' + value % 10);
    return out + count;
}

} // namespace

bool SpelledTime::isValid() const
{
    return std::any_of(readings.begin(), readings.end(), [](double time) { return !std::isnan(time); });
}

SpelledTime parseTime(std::string_view text)
{
    Cursor cursor{text};
    SpelledTime time = takeDate(cursor);
    if (cursor.rest.empty() || !time.isValid())
        return time;
    cursor.skipAny("T ,/_.-");
    const SpelledClock clock = takeClock(cursor, true);
    for (double &reading : time.readings)
        reading += clock.milliseconds;
    time.zone = clock.zone;
    return time;
}

SpelledClock parseClock(std::string_view text)
{
    Cursor cursor{text};
    return takeClock(cursor, false);
}

Zone parseZone(std::string_view text)
{
    Cursor cursor{text};
    const Zone zone = takeZone(cursor);
    return cursor.rest.empty() ? zone : Zone();
}

double timeFromCompactDate(double number)
{
    if (!(number >= 19000101 && number <= 21991231) || number != std::trunc(number))
        return missing;
    const int digits = int(number);
    return dateOf({digits / 10000, 4}, {digits / 100 % 100, 2}, {digits % 100, 2});
}

double timeFromUnixTime(double number)
{
    constexpr double from = 946'684'800'000;
    constexpr double to = 4'102'444'800'000;
    const double milliseconds = std::round(number < from ? 1000 * number : number);
    return milliseconds >= from && milliseconds < to ? milliseconds : missing;
}

double timeFromSerialDay(double days)
{
    constexpr double dayOf1970 = 25'569;
    return days >= 0 && days < 400'000 ? std::round((days - dayOf1970) * millisecondsPerDay) : missing;
}

char *writeTime(char *out, double milliseconds)
{
    // The years 1 to 9999.
    const double time = std::clamp(milliseconds, -62'135'596'800'000.0, 253'402'300'799'999.0);
    const double day = std::floor(time / millisecondsPerDay);
    const auto clock = qint64(time - day * millisecondsPerDay);
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(qint64(day)))};
    out = writeDigits(out, int(date.year()), 4, 0);
    out = writeDigits(out, unsigned(date.month()), 2, '-');
    out = writeDigits(out, unsigned(date.day()), 2, '-');
    out = writeDigits(out, clock / 3'600'000, 2, 'T');
    out = writeDigits(out, clock / 60'000 % 60, 2, ':');
    out = writeDigits(out, clock / 1000 % 60, 2, ':');
    return clock % 1000 == 0 ? out : writeDigits(out, clock % 1000, 3, '.');
}

} // namespace plumbline
