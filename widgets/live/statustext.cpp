#include "widgets/live/statustext.h"

#include "models/core/format.h"
#include "models/core/translate.h"

namespace plumbline {

QString ageText(const LiveStatus &status)
{
    if (!status.lastSample.isValid())
        return Text::tr("No sample yet");
    const qint64 seconds = status.lastSample.secsTo(QDateTime::currentDateTime());
    if (seconds < 120)
        return Text::tr("Last sample %1 s ago").arg(seconds);
    if (seconds < 7200)
        return Text::tr("Last sample %1 min ago").arg(seconds / 60);
    return Text::tr("Last sample %1 h ago").arg(seconds / 3600);
}

QString phaseText(const LiveStatus &status)
{
    if (status.isWatchedElsewhere)
        return Text::tr("Watched elsewhere");
    if (!status.isRunning())
        return status.failure.isEmpty() ? Text::tr("Not connected") : Text::tr("Stopped");
    if (status.replay)
        return status.replay->pace.isPaused ? Text::tr("Paused") : Text::tr("Replaying");
    return status.phase == Phase::Live ? Text::tr("Live") : Text::tr("Waiting");
}

Tone phaseTone(const LiveStatus &status)
{
    if (status.isWatchedElsewhere)
        return status.lastSample.isValid() && !status.isOverdue() ? Tone::Good : Tone::Warning;
    if (!status.isRunning())
        return status.failure.isEmpty() ? Tone::Neutral : Tone::Alarm;
    return status.phase == Phase::Live && status.obstacle.isEmpty() ? Tone::Good : Tone::Warning;
}

QString incidentsText(const Connection &connection)
{
    if (connection.gapCount + connection.malformedCount == 0)
        return {};
    return Text::tr("Gaps: %1, malformed: %2")
        .arg(formatCount(connection.gapCount), formatCount(connection.malformedCount));
}

} // namespace plumbline
