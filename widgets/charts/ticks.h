#pragma once

#include "widgets/charts/axismap.h"

class QFontMetricsF;

namespace plumbline {

struct Tick {
    double value = 0;
    QString label;

    bool operator==(const Tick &) const = default;
};

/// Round values within the range, as many as can be read along `pixels`.
std::vector<Tick> ticksFor(const Axis &axis, Range range, Along along, double pixels, const QFontMetricsF &metrics);

/// A value for the read-out, with the digits that matter while the axis shows this range.
QString valueText(const Axis &axis, Range range, double value);

} // namespace plumbline
