#pragma once

#include "models/live/replaysource.h"

#include <QDateTime>

namespace plumbline {

enum class Phase { Idle, Waiting, Live };

/// What the window shows of a study's connection.
struct LiveStatus {
    struct Replay {
        ReplayPace pace;
        Index total = 0;
    };

    Phase phase = Phase::Idle;
    /// Another program takes the study's data, and this one follows it through the project's file.
    bool isWatchedElsewhere = false;
    /// The source's name, for as long as it runs.
    QString source;
    /// Why it is waiting, or why results are not being published.
    QString obstacle;
    /// Why it stopped by itself.
    QString failure;
    std::optional<Replay> replay;
    /// Since it was connected.
    Index received = 0;
    QDateTime lastSample;
    /// In seconds: about the longest of the recent times between two samples; 0 before the second.
    double usualWait = 0;

    /// The newest alarm, and how many there have been since they were last dismissed.
    QString alarm;
    QDateTime alarmTime;
    Index alarmCount = 0;
    /// None of those began before this item.
    Index alarmsFrom = 0;

    bool isRunning() const { return phase != Phase::Idle; }
    bool isActive() const { return isRunning() || isWatchedElsewhere; }
    /// The line has been silent for much longer than is usual for it.
    bool isOverdue() const;
    void noteSamples(Index count);
};

/// What came of one delivery.
struct LiveUpdate {
    Index received = 0;
    Outcome outcome;
    QStringList malformed;
    QStringList gaps;
    bool isTyped = false;
};

} // namespace plumbline
