#pragma once

#include "models/core/progress.h"

#include <QStringList>

#include <functional>

namespace plumbline::burn {

/// Runs `work` for each index in parallel. An Error stops that one alone; the messages come back in order.
QStringList forEachFile(std::ptrdiff_t count, const Progress &progress,
                        const std::function<void(std::ptrdiff_t)> &work);

/// "a/b.jpg" gives "a/b.png".
QString withPngEnding(const QString &file);

} // namespace plumbline::burn
