#pragma once

#include "models/live/source.h"

#include <QElapsedTimer>

namespace plumbline {

struct ReplayPace {
    double itemsPerSecond = 10;
    bool isPaused = false;
};

/// Delivers rows or files that are all at hand, at a pace.
class ReplaySource : public Source {
public:
    ReplaySource(Arrival all, ReplayPace pace);

    void setPace(ReplayPace pace);
    /// Pauses, and lets one more item through.
    void step();

    Delivery poll() override;
    bool hasEnded() const override { return m_delivered == m_count; }

private:
    Arrival m_all;
    Index m_count;
    Index m_delivered = 0;
    ReplayPace m_pace;
    double m_due;
    QElapsedTimer m_sincePoll;
};

} // namespace plumbline
