#pragma once

#include "models/table/readoptions.h"

#include <array>
#include <string_view>

namespace plumbline {

inline constexpr double millisecondsPerDay = 86'400'000;

/// Minutes ahead of UTC; nothing for a clock whose zone is not stated.
using Zone = std::optional<int>;

/// A cell read as a date, with or without a time of day, under each DateOrder; a reading is missing where there is no
/// such date. Where the spelling leaves no choice, as in 2021-10-05, 05.10.2021 and 5 Oct 2021, all are the same.
struct SpelledTime {
    std::array<double, 3> readings = {missing, missing, missing};
    Zone zone;

    bool isValid() const;
    double with(DateOrder order) const { return readings[std::size_t(order)]; }
};

struct SpelledClock {
    /// From midnight.
    double milliseconds = missing;
    Zone zone;
};

/// The readings are as written, on the clock of their own zone.
SpelledTime parseTime(std::string_view text);
/// A time of day alone.
SpelledClock parseClock(std::string_view text);
/// Z, CEST, +02:00, UTC-5 and the like.
Zone parseZone(std::string_view text);

/// 20211005, as Euromap 63 writes dates; or missing.
double timeFromCompactDate(double number);
/// Seconds or milliseconds from 1970, for the years 2000 to 2099; or missing.
double timeFromUnixTime(double number);
/// A spreadsheet's days from the end of 1899.
double timeFromSerialDay(double days);

/// ISO 8601, with milliseconds only if there are any; gives its end.
char *writeTime(char *out, double milliseconds);

} // namespace plumbline
