#include "tests/benchmarks/benchmark.h"

#include "models/core/format.h"
#include "models/core/memory.h"
#include "models/core/series.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>

#include <array>
#include <cstdio>

#include <unistd.h>

namespace plumbline::test {

bool wantsLargeInputs()
{
    return QCoreApplication::arguments().contains(u"--large");
}

void record(const QString &what, double value, const QString &unit)
{
    std::printf("| %s | %s %s |\n", qUtf8Printable(what), qUtf8Printable(formatNumber(value, 3)), qUtf8Printable(unit));
    std::fflush(stdout);
}

double secondsOf(const std::function<void()> &job, int runs)
{
    double least = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer clock;
        clock.start();
        job();
        least = std::min(least, 1e-9 * double(clock.nsecsElapsed()));
    }
    return least;
}

Cost costOfCommand(const QStringList &arguments)
{
    if (arguments.value(1) == u"fit")
        QFile::remove(arguments.value(2));
    // A child's peak memory starts at its parent's, so the small GNU time stands between them.
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double seconds = secondsOf([&] {
        process.start(u"/usr/bin/time"_s, QStringList{u"--format=%M"_s, programPath()} + arguments);
        process.waitForFinished(-1);
    });
    const QString messages = QString::fromUtf8(process.readAllStandardError()).trimmed();
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0)
        throw Error(u"%1 failed: %2"_s.arg(arguments.join(u' '), messages));
    return {seconds, messages.section(u'\n', -1).toDouble() / 1024};
}

void recordThreads(const QString &what, const QStringList &arguments)
{
    // By turns, so that a busy spell of the machine slows both alike.
    std::array<Cost, 2> least{Cost{HUGE_VAL}, Cost{HUGE_VAL}};
    double spent = 0;
    for (int round = 0; round < 5 && spent < 10; ++round) {
        for (const int threads : {1, 2}) {
            const Cost cost = costOfCommand(arguments + QStringList{u"--threads"_s, QString::number(threads)});
            if (cost.seconds < least[threads - 1].seconds)
                least[threads - 1] = cost;
            spent += cost.seconds;
        }
    }
    const auto &[one, two] = least;
    record(what, one.seconds,
           u"s on one thread, %1 s on two, a gain of %2; %3 MB and %4 MB"_s
               .arg(formatNumber(two.seconds, 3), formatFixed(one.seconds / two.seconds, 2))
               .arg(qRound(one.peakMegabytes))
               .arg(qRound(two.peakMegabytes)));
}

double timeToCancel(Driver &driver, const QString &button, int delay)
{
    click(driver.window(), button);
    QTest::qWait(delay);
    if (!driver.document().jobs().isBusy())
        return missing;
    return 1000 * secondsOf([&] {
               driver.document().jobs().cancel();
               driver.waitForJobs();
           });
}

double residentMegabytes()
{
    return readFile(u"/proc/self/statm"_s).split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

StallWatch::StallWatch()
{
    m_sinceTick.start();
    m_tick.callOnTimeout([this] {
        m_longest = std::max(m_longest, 1e-6 * double(m_sinceTick.nsecsElapsed()));
        m_sinceTick.start();
    });
    m_tick.start(1);
}

} // namespace plumbline::test

int main(int argc, char **argv)
{
    plumbline::keepFreedMemoryAtHand();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform's remarks would break up the tables.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    const QApplication application(argc, argv);
    const QString error = plumbline::messageOf([] { plumbline::test::runBenchmark(QTemporaryDir()); });
    if (!error.isEmpty())
        qCritical().noquote() << error;
    return error.isEmpty() ? 0 : 1;
}
