#pragma once

#include "tests/support/gui/driver.h"

#include <QElapsedTimer>
#include <QTimer>

namespace plumbline::test {

/// Each benchmark program defines this. It runs in an offscreen QApplication, and may fill the folder.
void runBenchmark(const QTemporaryDir &folder);

/// With --large, benchmarks also run at ten times the usual size, which takes minutes.
bool wantsLargeInputs();

/// Prints a line of the Markdown table.
void record(const QString &what, double value, const QString &unit);

/// The least time, in seconds, of a few runs.
double secondsOf(const std::function<void()> &job, int runs = 1);

struct Cost {
    double seconds = 0;
    double peakMegabytes = 0;
};
/// Runs the program with its output discarded, and throws if it fails. A fit starts without its project.
Cost costOfCommand(const QStringList &arguments);
/// Records the time and memory on one thread and on two: the least of as many runs, up to five, as take ten seconds.
void recordThreads(const QString &what, const QStringList &arguments);

/// The milliseconds from Cancel to the end of the job that the button starts; missing if it ends within `delay` anyway.
double timeToCancel(Driver &driver, const QString &button, int delay);

/// This process's memory now.
double residentMegabytes();

/// While it lives, notes the longest time for which the GUI thread answered no event.
class StallWatch {
public:
    StallWatch();
    double longestMilliseconds() const { return m_longest; }

private:
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};

} // namespace plumbline::test
