#include "models/live/livestatus.h"

namespace plumbline {

bool LiveStatus::isOverdue() const
{
    const double patience = std::max(60.0, 5 * usualWait);
    return lastSample.isValid() && double(lastSample.secsTo(QDateTime::currentDateTime())) > patience;
}

void LiveStatus::noteSamples(Index count)
{
    if (count == 0)
        return;
    const QDateTime now = QDateTime::currentDateTime();
    if (lastSample.isValid())
        usualWait = std::max(0.8 * usualWait, 0.001 * double(lastSample.msecsTo(now)));
    lastSample = now;
    received += count;
}

} // namespace plumbline
