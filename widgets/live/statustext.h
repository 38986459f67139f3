#pragma once

#include "models/live/livestatus.h"

namespace plumbline {

/// Such as "Last sample 12 s ago".
QString ageText(const LiveStatus &status);
/// "Live", "Waiting", "Paused" and so on.
QString phaseText(const LiveStatus &status);
Tone phaseTone(const LiveStatus &status);
/// Such as "Gaps: 1, malformed: 3"; empty if there are none.
QString incidentsText(const Connection &connection);

} // namespace plumbline
