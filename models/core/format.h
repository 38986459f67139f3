#pragma once

#include <QString>

namespace plumbline {

// Numbers for people to read: always with a decimal point, and a dash where the value is missing.

/// Rounded to significant digits, but never within the whole part: 1234.5678 gives "1235" and 0.012345 "0.01235".
QString formatNumber(double value, int digits = 4);
QString formatFixed(double value, int decimals);
/// 0.125 gives "12.5 %".
QString formatPercent(double fraction, int decimals = 1);
/// With thin spaces between thousands, from five digits up.
QString formatCount(qint64 count);
/// "2021-10-05 10:33:00", from a Time column's milliseconds.
QString formatTime(double milliseconds);
/// In the one unit that suits it: "45 seconds", "17 minutes", "2.5 days".
QString formatDuration(double milliseconds);
/// The decimals that show a value to two digits of the given step, such as a standard deviation.
int decimalsFor(double step);

} // namespace plumbline
