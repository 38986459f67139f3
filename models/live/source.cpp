#include "models/live/source.h"

#include <QDateTime>

namespace plumbline {

double wallClockNow()
{
    const QDateTime now = QDateTime::currentDateTime();
    return double(now.toMSecsSinceEpoch()) + 1000.0 * now.offsetFromUtc();
}

} // namespace plumbline
