#pragma once

#include <QtEndian>

#include <bit>

namespace plumbline {

/// The general case of scanPlainNumber.
const char *scanLongNumber(const char *first, const char *end, char mark, double &value);

/// Reads a number as machines write it, such as -12.5 or 1e-3, and gives its end; null if none starts here. The value
/// is the nearest double. Up to eight characters take one pass over one machine word, with no branch on their digits.
inline const char *scanPlainNumber(const char *first, const char *end, char mark, double &value)
{
    if (end - first < 10)
        return scanLongNumber(first, end, mark, value);
    // Where the number ends is found in as few dependent steps as can be, because the next one has to wait for that.
    constexpr quint64 eachByte = 0x0101010101010101;
    const bool negative = *first == '-';
    const auto unsignedBytes = qFromLittleEndian<quint64>(first);
    const quint64 bytes =
        unsignedBytes ^ ((unsignedBytes ^ qFromLittleEndian<quint64>(first + 1)) & -quint64(negative));
    const quint64 word = bytes ^ (eachByte * '0');
    const quint64 unmarked = bytes ^ (eachByte * quint8(mark));
    const quint64 noDigits = ((word + eachByte * 0x76) | word) & (eachByte * 0x80);
    const quint64 stops = noDigits & ((unmarked + eachByte * 0x7F) | unmarked);
    const int whole = std::countr_zero(noDigits) / 8;
    const int length = std::countr_zero(stops) / 8;
    const bool hasMark = whole < length;
    const bool hasTwoMarks = std::countr_zero(noDigits & (noDigits - 1)) / 8 < length;
    const char *start = first + negative;
    const char next = start[length];
    if (whole == 0 || whole == 8 || hasTwoMarks || (next >= '0' && next <= '9') || (next | 0x20) == 'e')
        return scanLongNumber(first, end, mark, value);

    // Close the gap of the mark, move the last digit to the top byte, then add up neighbouring bytes three times.
    const int count = length - hasMark;
    const quint64 beforeMark = (quint64(1) << (8 * whole)) - 1;
    quint64 digits = ((word & beforeMark) | ((word >> 8) & ~beforeMark)) << (64 - 8 * count);
    digits = ((digits * (10 * 0x100 + 1)) >> 8) & 0x00FF00FF00FF00FF;
    digits = ((digits * (100 * 0x10000 + 1)) >> 16) & 0x0000FFFF0000FFFF;
    digits = (digits * (10000 * 0x100000000 + 1)) >> 32;
    static constexpr double divisors[2][8] = {{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7},
                                              {-1, -1e1, -1e2, -1e3, -1e4, -1e5, -1e6, -1e7}};
    value = double(qint64(digits)) / divisors[negative][count - whole];
    return start + length;
}

/// In place of a decimal mark: the column holds ids or lots, which are numbers only where nothing is lost by that.
inline constexpr char codeMark = '#';

/// As scanPlainNumber, but with codeMark it takes only digits that do not begin with a zero.
inline const char *scanPlainCell(const char *first, const char *end, char mark, double &value)
{
    if (mark != codeMark) [[likely]]
        return scanPlainNumber(first, end, mark, value);
    constexpr int exactDigits = 15;
    const char *stop = first;
    qint64 whole = 0;
    for (; stop < end && stop - first < exactDigits && *stop >= '0' && *stop <= '9'; ++stop)
        whole = 10 * whole + (*stop - '0');
    value = double(whole);
    return stop == first || (*first == '0' && stop - first > 1) ? nullptr : stop;
}

} // namespace plumbline
