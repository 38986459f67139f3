#include "models/table/offscale.h"

#include <bit>

namespace plumbline {
namespace {

/// A quiet NaN that no arithmetic makes. The next bit is the direction, and the lower half the bound as a float.
constexpr quint64 signature = 0x7FF80FF000000000;
constexpr quint64 aboveBit = quint64(1) << 32;

} // namespace

std::optional<OffScale> OffScale::in(double cell)
{
    const auto bits = std::bit_cast<quint64>(cell);
    if (bits >> 33 != signature >> 33)
        return std::nullopt;
    return OffScale{bool(bits & aboveBit), QByteArray::number(std::bit_cast<float>(quint32(bits)), 'g', 7).toDouble()};
}

double OffScale::cell() const
{
    return std::bit_cast<double>(signature | (isAbove ? aboveBit : 0) | std::bit_cast<quint32>(float(bound)));
}

QString OffScale::text() const
{
    return std::isinf(bound) ? QString() : (isAbove ? u'>' : u'<') + QString::number(bound, 'g', 7);
}

bool OffScale::isOutside(const Tolerance &tolerance) const
{
    return isAbove ? tolerance.high && bound >= *tolerance.high : tolerance.low && bound <= *tolerance.low;
}

Series<double> withBoundsAsReadings(const Column &column)
{
    if (!column.mayBeOffScale)
        return column.values;
    std::vector<double> values = column.values.toVector();
    for (double &value : values) {
        if (const std::optional<OffScale> reading = OffScale::in(value); reading && std::isfinite(reading->bound))
            value = reading->bound;
    }
    return values;
}

} // namespace plumbline
