#include "tests/live/support/broker.h"
#include "tests/live/support/collector.h"
#include "tests/live/support/line.h"
#include "tests/support/support.h"

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// A running `plumbline watch`.
class Watcher : public QProcess {
public:
    Watcher(const QString &project, const QString &source, const QStringList &more = {})
    {
        start(programPath(), QStringList{u"watch"_s, project, u"--source"_s, source} + more);
    }

    ~Watcher() override { end(&QProcess::kill); }

    bool waitFor(const std::function<bool()> &condition)
    {
        return QTest::qWaitFor(
            [&] {
                output += readAllStandardOutput();
                messages += QString::fromUtf8(readAllStandardError());
                return condition();
            },
            30'000);
    }

    bool waitForLines(qsizetype count)
    {
        return waitFor([&] { return output.count('\n') > count; });
    }

    bool waitForMessage(QStringView text)
    {
        return waitFor([&] { return messages.contains(text); });
    }

    int end(void (QProcess::*how)() = &QProcess::terminate)
    {
        (this->*how)();
        waitFor([this] { return state() == NotRunning; });
        return exitStatus() == NormalExit ? exitCode() : -1;
    }

    QByteArray output;
    QString messages;
};

QByteArray withoutFirstColumn(const QByteArray &csv)
{
    QByteArrayList lines = csv.split('\n');
    for (QByteArray &line : lines)
        line.remove(0, line.indexOf(',') + 1);
    return lines.join('\n');
}

} // namespace

class TestWatch : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_project;
    QString m_log;
    const Table m_rows = processRows(0, 3000, 0.4);
    QByteArray m_batch;

    QByteArray storedResults() const
    {
        return withoutFirstColumn(runProgram({u"history"_s, m_project, u"--results"_s}).output);
    }

    bool storesAll() const
    {
        return QTest::qWaitFor([&] { return storedResults().count('\n') > m_rows.rowCount(); }, 30'000);
    }

private slots:
    void init()
    {
        m_project = saveChartProject(m_folder.emplace().filePath(u"line.plumb"_s));
        m_log = m_folder->filePath(u"log.csv"_s);
        m_batch = runProgram({u"control"_s, u"monitor"_s, m_project, u"--data"_s, u"-"_s}, csvOf(m_rows, true)).output;
        QCOMPARE(m_batch.count('\n'), m_rows.rowCount() + 1);
    }

    void aGrowingFileGivesTheBatchLinesOverARestart()
    {
        const QByteArray text = csvOf(m_rows, true);
        Watcher first(m_project, u"file:"_s + m_log);
        QVERIFY(first.waitForMessage(u"to appear"));
        appendToFile(m_log, text.left(10'001));
        QVERIFY(first.waitForLines(text.left(10'001).count('\n') - 1));
        QCOMPARE(first.end(), 0);

        appendToFile(m_log, text.mid(10'001));
        Watcher second(m_project, u"file:"_s + m_log);
        QVERIFY(second.waitForLines(m_rows.rowCount() - first.output.count('\n') + 1));
        QCOMPARE(second.end(), 0);
        QCOMPARE(first.output + second.output.mid(second.output.indexOf('\n') + 1), m_batch);
        QCOMPARE(withoutFirstColumn(runProgram({u"history"_s, m_project}).output), text);
    }

    void killsWhileAFileGrowsLoseAndDoubleNothing()
    {
        writeFile(m_log, csvOf(m_rows.slice(0, 0), true));
        for (Index row = 0; row < m_rows.rowCount();) {
            Watcher watcher(m_project, u"file:"_s + m_log);
            QVERIFY(watcher.waitForMessage(u"Watching"));
            for (const Index end = row + 600; row < end; row += 20, QTest::qWait(2))
                appendToFile(m_log, csvOf(m_rows.slice(row, row + 20), false));
        }
        const Watcher last(m_project, u"file:"_s + m_log);
        QVERIFY(storesAll());
        QCOMPARE(storedResults(), m_batch);
    }

    void killsAndAnOutageOverMqttLoseAndDoubleNothing()
    {
        Broker broker;
        for (Index row = 0; row < m_rows.rowCount(); row += 750) {
            Watcher watcher(m_project, broker.url());
            QVERIFY(watcher.waitForMessage(u"Watching"));
            if (row == 750) {
                broker.stop();
                QVERIFY(watcher.waitForMessage(u"Trying again"));
                broker.start();
            }
            broker.publish(jsonOf(m_rows.slice(row, row + 750)));
            QVERIFY(watcher.waitForLines(1));
        }
        const Watcher last(m_project, broker.url());
        QVERIFY(storesAll());
        QCOMPARE(storedResults(), m_batch);
    }

    void otherCommandsSeeWhatAKilledWatchStored()
    {
        writeFile(m_log, csvOf(m_rows.slice(0, 2999), true));
        Watcher watcher(m_project, u"file:"_s + m_log);
        QVERIFY(watcher.waitForLines(2999));
        watcher.end(&QProcess::kill);
        QFile::remove(m_log);
        const Run next = runProgram({u"control"_s, u"monitor"_s, m_project, u"--data"_s, u"-"_s},
                                    csvOf(m_rows.slice(2999, 3000), true));
        QCOMPARE(withoutFirstColumn(next.output.split('\n').value(1)),
                 withoutFirstColumn(m_batch.split('\n').value(3000)));
    }

    void aFullDiskStopsTheWatchAndLosesNothing()
    {
        writeFile(m_log, csvOf(m_rows, true));
        const QString limited =
            u"trap '' XFSZ; ulimit -f %1; exec \"$0\" \"$@\""_s.arg(QFileInfo(m_project).size() / 512);
        QProcess full;
        full.start(u"sh"_s,
                   {u"-c"_s, limited, programPath(), u"watch"_s, m_project, u"--source"_s, u"file:"_s + m_log});
        QVERIFY(full.waitForFinished());
        QCOMPARE(full.exitCode(), 1);
        VERIFY_CONTAINS(QString::fromUtf8(full.readAllStandardError()), u"full");
        QCOMPARE(full.readAllStandardOutput().count('\n'), 1);

        Watcher next(m_project, u"file:"_s + m_log);
        QVERIFY(next.waitForLines(m_rows.rowCount()));
        QCOMPARE(next.output, m_batch);
    }

    void onlyOneProgramWatchesAStudy()
    {
        Watcher first(m_project, u"file:"_s + m_log);
        QVERIFY(first.waitForMessage(u"to appear"));
        const Run second = runProgram({u"watch"_s, m_project, u"--source"_s, u"file:"_s + m_log});
        QCOMPARE(second.status, 1);
        VERIFY_CONTAINS(second.messages, u"already watching");
    }

    void theWrongFileIsRefusedAndNothingStored()
    {
        const QByteArray before = readFile(m_project);
        const Run run =
            runProgram({u"watch"_s, m_project, u"--source"_s, u"file:"_s + writeFile(m_log, "a,b\n1,2\n3,4\n")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.messages, u"x1");
        QCOMPARE(readFile(m_project), before);
        QCOMPARE(runProgram({u"watch"_s, m_project, u"--source"_s, m_log}).status, 2);
    }

    void resultsAndAlarmsOutlastAnOutageAndAKill()
    {
        Broker broker;
        const auto subscribe = [&](const QString &topic, const Table &columns) {
            return Collector(
                [url = broker.url(topic), columns] { return makeMqttSource(Address::parse(url), columns, {}); });
        };
        Collector results = subscribe(u"out"_s, numberColumns({u"row"_s}));
        Collector alarms = subscribe(u"out/alarms"_s, {{Column::fromTexts(u"study"_s, {})}});
        for (Collector *collector : {&results, &alarms})
            QVERIFY(collector->pollUntil([&] { return collector->obstacle().isEmpty(); }));
        const QString source = u"file:"_s + m_log;
        const QStringList publishing{u"--publish"_s, broker.url(u"out"_s)};

        broker.stop();
        writeFile(m_log, csvOf(processRows(0, 300, 4), true));
        QVERIFY(Watcher(m_project, source, publishing).waitForLines(300));
        Watcher next(m_project, source, publishing);
        QVERIFY(next.waitForMessage(u"Trying again"));
        appendToFile(m_log, csvOf(processRows(300, 500, 4), false));
        QVERIFY(next.waitForLines(200));
        broker.start();
        QVERIFY(results.pollUntilItems(500) && alarms.pollUntilItems(1));
        QCOMPARE(next.end(), 0);
        QCOMPARE(results.column(u"row"_s), sequence(1, 500));
        QCOMPARE(alarms.all.arrival.rows.columns.front().text(0), u"Line 4");

        // What is judged without publishing stays unpublished.
        appendToFile(m_log, csvOf(processRows(500, 510), false));
        QVERIFY(Watcher(m_project, source).waitForLines(10));
        appendToFile(m_log, csvOf(processRows(510, 511), false));
        const Watcher last(m_project, source, publishing);
        QVERIFY(results.pollUntilItems(501));
        QCOMPARE(results.column(u"row"_s).at(500), 511.0);
    }

    void aReplayIsPublishedAndNoPasswordIsKept()
    {
        const QString users = m_folder->filePath(u"users"_s);
        runTool(u"mosquitto_passwd"_s, {u"-c"_s, u"-b"_s, users, u"ann"_s, u"hunter2"_s});
        const Broker broker("max_queued_messages 0\npassword_file " + users.toUtf8() + '\n');
        const QString url = broker.url(u"out"_s).replace(u"//"_s, u"//ann:hunter2@"_s);
        Collector results([&] { return makeMqttSource(Address::parse(url), numberColumns({u"row"_s}), {}); });
        QVERIFY(results.pollUntil([&] { return results.obstacle().isEmpty(); }));
        results.pollAWhile();

        const QString source = u"replay:%1?speed=1e6"_s.arg(writeFile(m_log, csvOf(m_rows, true)));
        const Run run = runProgram({u"watch"_s, m_project, u"--source"_s, source, u"--publish"_s, url});
        QVERIFY2(run.status == 0, qPrintable(run.messages));
        QCOMPARE(run.output, m_batch);
        QVERIFY(results.pollUntilItems(3000));
        QCOMPARE(results.column(u"row"_s), sequence(1, 3000));
        QVERIFY(!run.messages.contains(u"hunter2"));
        QVERIFY(readFile(m_project).contains("mqtt://ann@") && !readFile(m_project).contains("hunter2"));
    }
};

QTEST_GUILESS_MAIN(TestWatch)
#include "tst_watch.moc"
