#include "models/live/livehub.h"
#include "models/project/projectfile.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/live/support/broker.h"
#include "tests/live/support/collector.h"
#include "tests/live/support/line.h"
#include "widgets/common/banner.h"

#include <QEventLoop>

#include <thread>

namespace plumbline::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int variables = 10;

/// Unlike QTest::qWait, it answers each event at once.
void runUntil(const std::function<bool()> &condition)
{
    QEventLoop loop;
    QTimer check;
    const QDeadlineTimer deadline(20min);
    check.callOnTimeout([&] {
        if (condition() || deadline.hasExpired())
            loop.quit();
    });
    check.start(1ms);
    loop.exec();
    if (deadline.hasExpired())
        throw Error(u"The rows did not arrive."_s);
}

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The real window, showing a chart of ten variables that is connected to a source.
class LiveWindow : public Driver {
public:
    explicit LiveWindow(const QString &source = {})
    {
        document().open(saveChartProject(path(u"line.plumb"_s), variables));
        waitForJobs();
        writeFile(log(), csvOf(processRows(0, 0, 0, variables), true));
        hub().connectTo(id(), {Address::parse(source.isEmpty() ? u"file:"_s + log() : source)});
        runUntil([this] { return hub().status(id()).phase == Phase::Live; });
        QTest::qWait(200);
    }

    LiveHub &hub() { return window().liveHub(); }
    QUuid id() { return document().project().studies.front()->id; }
    QString log() const { return path(u"log.csv"_s); }
    Index received() { return hub().status(id()).received; }
};

void steadyRate()
{
    constexpr Index piece = 100;
    constexpr auto interval = 10ms;
    // Long enough, with --large, to include the save that comes once a minute.
    const Index pieces = wantsLargeInputs() ? 7000 : 1000;
    QByteArrayList texts;
    for (Index i = 0; i < 1000; ++i)
        texts.append(csvOf(processRows(i * piece, (i + 1) * piece, 0, variables), false));

    LiveWindow live;
    const Clock::time_point start = Clock::now();
    std::vector<double> delays;
    const QObject listener;
    QObject::connect(&live.hub(), &LiveHub::received, &listener, [&] {
        while (std::ssize(delays) < live.received() / piece)
            delays.push_back(millisecondsSince(start + std::ssize(delays) * interval));
    });
    const StallWatch stalls;
    const std::jthread machine([&, log = live.log()] {
        for (Index i = 0; i < pieces; ++i) {
            std::this_thread::sleep_until(start + i * interval);
            appendToFile(log, texts[i % texts.size()]);
        }
    });
    runUntil([&] { return std::ssize(delays) == pieces; });
    const QString what = u"Live at 10,000 rows a second, stored and drawn: %1"_s;
    record(what.arg(u"longest stall"), stalls.longestMilliseconds(), u"ms"_s);
    std::sort(delays.begin(), delays.end());
    record(what.arg(u"median delay from file to result"), delays[delays.size() / 2], u"ms"_s);
    record(what.arg(u"99th percentile of that delay"), delays[delays.size() * 99 / 100], u"ms"_s);
    record(what.arg(u"longest delay"), delays.back(), u"ms"_s);
}

void alarmDelay()
{
    LiveWindow live;
    const auto banners = live.window().findChildren<Banner *>();
    const Banner *banner = *std::find_if(
        banners.begin(), banners.end(), [](const Banner *banner) { return banner->accessibleName() == u"Live alarm"; });
    double longest = 0;
    for (Index trial = 1; trial <= 20; ++trial) {
        const Index before = live.received();
        // Rows like the baseline's end the alarm before.
        appendToFile(live.log(), csvOf(processRows(-baselineRows, 0, 0.001, variables), false));
        runUntil([&] { return live.received() == before + baselineRows; });
        live.hub().dismissAlarms(live.id());
        runUntil([&] { return banner->isHidden(); });
        QTest::qWait(int(50 + trial));
        const Clock::time_point start = Clock::now();
        appendToFile(live.log(), csvOf(processRows(trial, trial + 5, 10, variables), false));
        runUntil([&] { return !banner->isHidden(); });
        longest = std::max(longest, millisecondsSince(start));
    }
    record(u"Live: from a row in the file to the alarm banner, longest of 20"_s, longest, u"ms"_s);
}

void longRun()
{
    constexpr Index piece = 100'000;
    const Index rows = wantsLargeInputs() ? 10'000'000 : 2'000'000;
    const QByteArray text = csvOf(processRows(0, piece, 0, variables), false);
    LiveWindow live;
    const Clock::time_point start = Clock::now();
    double peak = 0;
    for (Index written = piece; written <= rows; written += piece) {
        appendToFile(live.log(), text);
        runUntil([&] { return live.received() == written; });
        peak = std::max(peak, residentMegabytes());
        if (written == 1'000'000 || written == rows)
            record(u"Live: most memory up to %1 million rows"_s.arg(written / 1'000'000), peak, u"MB"_s);
    }
    record(u"Live: a file's backlog, stored and drawn"_s, 1000 * double(rows) / millisecondsSince(start), u"rows/s"_s);
    record(u"Live: growth of the project"_s, double(QFileInfo(live.document().path()).size()) / double(rows),
           u"bytes/row"_s);
}

void burstOverMqtt()
{
    constexpr Index rows = 50'000;
    const QByteArrayList messages = jsonOf(processRows(0, rows, 0, variables));
    const Broker broker;
    LiveWindow live(broker.url());
    const Clock::time_point start = Clock::now();
    const std::jthread machine([&] { broker.publish(messages); });
    runUntil([&] { return live.received() == rows; });
    record(u"Live: a burst over MQTT, a message a row, stored and drawn"_s, 1000 * rows / millisecondsSince(start),
           u"rows/s"_s);
}

} // namespace

void runBenchmark(const QTemporaryDir &)
{
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    longRun();
    steadyRate();
    alarmDelay();
    burstOverMqtt();
}

} // namespace plumbline::test
