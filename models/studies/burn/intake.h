#pragma once

#include "models/core/progress.h"

#include <QStringList>

#include <functional>

namespace plumbline::burn {

/// Runs `work` for each index in parallel. An Error stops that one alone. Gives each one's message, or an empty one.
QStringList problemOfEachFile(std::ptrdiff_t count, const Progress &progress,
                              const std::function<void(std::ptrdiff_t)> &work);
/// The same, without the empty messages.
QStringList forEachFile(std::ptrdiff_t count, const Progress &progress,
                        const std::function<void(std::ptrdiff_t)> &work);

/// "a/b.jpg" gives "a/b.png".
QString withPngEnding(const QString &file);

} // namespace plumbline::burn
