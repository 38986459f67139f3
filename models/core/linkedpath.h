#pragma once

#include <QString>

namespace plumbline {

/// A folder or file outside the project. It is saved relative to the project as well, and so is found again whether the
/// two are moved together or the project alone.
struct LinkedPath {
    QString absolute;

    bool operator==(const LinkedPath &) const = default;
};

} // namespace plumbline
