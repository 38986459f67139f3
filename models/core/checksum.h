#pragma once

#include <QByteArrayView>
#include <QString>

namespace plumbline {

/// SHA-256 in lower-case hexadecimal, as `sha256sum` prints it.
QString checksum(QByteArrayView bytes);

} // namespace plumbline
