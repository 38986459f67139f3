#pragma once

#include <QString>

namespace plumbline {

/// Removes the mark of "&Save" and the whole "(&S)" that Chinese appends.
QString withoutMnemonic(QString text);

} // namespace plumbline
