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
    const bool negative = *first == '-';
    const char *start = first + negative;
    constexpr quint64 eachByte = 0x0101010101010101;
    const quint64 word = qFromLittleEndian<quint64>(start) ^ (eachByte * '0');
    const quint64 others = ((word + eachByte * 0x76) | word) & (eachByte * 0x80);
    const int whole = std::countr_zero(others) / 8;
    const bool hasMark = start[whole] == mark;
    const int length = std::countr_zero(others & (others - hasMark)) / 8;
    const char next = start[length];
    if (whole == 0 || whole == 8 || (next >= '0' && next <= '9') || (next | 0x20) == 'e')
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

} // namespace plumbline
