#pragma once

#include "models/table/readoptions.h"

#include <cmath>
#include <string_view>

namespace plumbline {

/// A cell read as a number under either decimal mark; a reading is missing where the text does not allow it.
struct SpelledNumber {
    double withPoint = missing;
    double withComma = missing;
    /// What followed the number, as in "12.5 mm".
    std::string unit;
    /// A gauge has marked it, as in "50.31*" or "0.55 !".
    bool isFlagged = false;
    /// '>' or '<' if the number is only a bound, as in ">0.5".
    char side = 0;

    bool isValid() const { return !std::isnan(withPoint) || !std::isnan(withComma); }
    /// Like 1,234.
    bool isAmbiguous() const { return !std::isnan(withPoint) && !std::isnan(withComma) && withPoint != withComma; }
    double with(DecimalMark mark) const { return mark == DecimalMark::Point ? withPoint : withComma; }
};

/// Takes numbers as people write them: with thousands separators, full-width digits, a minus behind, a unit, or a
/// gauge's flag.
SpelledNumber parseNumber(std::string_view text);

/// Blank, NA, ---, #N/A and the like.
bool meansMissing(std::string_view text);
/// A whole number with more digits than a double holds, such as a serial number.
bool isLongInteger(std::string_view text);
bool isKnownUnit(std::string_view text);
std::string_view trimmed(std::string_view text);
/// `words` are in lower case.
bool isOneOf(std::string_view text, std::span<const std::string_view> words);

/// The room that writeNumber and writeTime need.
inline constexpr int longestValueText = 32;
/// The shortest text that reads back as the same number; gives its end.
char *writeNumber(char *out, double value);

} // namespace plumbline
