#pragma once

#include <QByteArray>

#include <span>
#include <vector>

namespace plumbline {

/// Stores numbers bit for bit in little room. Readings have few digits and counters and clocks rise evenly, which a
/// general compressor cannot see in a double's bytes; most take two bytes or none.
QByteArray pack(std::span<const double> values);

/// Appends the values. Throws if the bytes are not those of pack().
void unpack(QByteArrayView bytes, std::vector<double> &values);

} // namespace plumbline
