#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace plumbline {

/// Empty if the file cannot be read.
QByteArray contentOf(const QString &path);

/// Replaces the file with what `write` puts out, or, if anything fails, leaves the earlier file whole and throws.
void replaceFile(const QString &path, const std::function<void(QIODevice &)> &write);

} // namespace plumbline
