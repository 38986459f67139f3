#pragma once

#include "models/table/column.h"

#include <cmath>
#include <optional>

namespace plumbline {

/// A reading beyond what the gauge can show, written as ">0.5" or "<0.01".
///
/// Its cell is a NaN that carries the bound. So no mean and no model takes the bound for a measurement, and yet a
/// verdict can tell the cell from one that was never measured.
struct OffScale {
    bool isAbove = true;
    /// To seven digits.
    double bound = 0;

    /// For a cell such as "OVER" or "NOK": the part was measured, and may have any size. It is shown blank.
    static OffScale unreadable() { return {true, -HUGE_VAL}; }
    static std::optional<OffScale> in(double cell);
    double cell() const;
    QString text() const;
    /// Whether the part is out of tolerance wherever beyond the bound it lies.
    bool isOutside(const Tolerance &tolerance) const;

    bool operator==(const OffScale &) const = default;
};

/// A number, or a reading beyond the scale.
inline bool hasReading(double cell)
{
    return cell == cell || OffScale::in(cell);
}

inline bool isSameCell(double a, double b)
{
    return a == b || (a != a && b != b && OffScale::in(a) == OffScale::in(b));
}

/// The column's values with each such reading at its bound, which is the least by which it is off.
Series<double> withBoundsAsReadings(const Column &column);

} // namespace plumbline
