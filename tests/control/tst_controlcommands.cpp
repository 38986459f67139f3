#include "models/table/readtable.h"
#include "tests/control/samples.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

class TestControlCommands : public QObject {
    Q_OBJECT

    QString file(const QString &name, const Table &rows) { return writeFile(m_folder->filePath(name), csvOf(rows)); }
    QString project() const { return m_folder->filePath(u"line.plumb"_s); }
    Run control(const QString &command, const Table &rows, const QStringList &more = {})
    {
        return runProgram(QStringList{u"control"_s, command, project(), u"--data"_s, file(u"rows.csv"_s, rows)} + more);
    }
    static QByteArray verdictsOf(const Run &run)
    {
        Table lines = readTableBytes(run.output, u"output"_s);
        lines.columns.erase(lines.columns.begin());
        return csvOf(lines).sliced(csvOf(lines).indexOf('\n') + 1);
    }

    std::optional<QTemporaryDir> m_folder;
    const Table m_baseline = tableOf(autocorrelated(simulated(300, 3, 1), 0.5));
    const Table m_later = tableOf(shifted(autocorrelated(simulated(100, 3, 2), 0.5), 1, 6, 50));

private slots:
    void init()
    {
        m_folder.emplace();
        const Run fit = control(u"fit"_s, m_baseline);
        QCOMPARE(fit.status, 0);
        VERIFY_CONTAINS(fit.messages, u"about one false alarm in");
    }

    void monitorPrintsALineARowAndChangesNothing()
    {
        const QByteArray before = readFile(project());
        const Run run = control(u"monitor"_s, m_later);
        const QList<QByteArray> lines = run.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 101);
        QCOMPARE(lines.front(), "row,statistic,limit,alarm,cause,symptom");
        QVERIFY(lines.back().startsWith("100,") && lines.back().endsWith(",1,1,x1,high"));
        QCOMPARE(readFile(project()), before);

        const Table reordered{{m_later.columns[2], m_later.columns[0], m_later.columns[1]}};
        QCOMPARE(runProgram({u"control"_s, u"monitor"_s, project(), u"--data"_s, u"-"_s}, csvOf(reordered)).output,
                 run.output);
        QCOMPARE(control(u"monitor"_s, m_later.slice(0, 1)).output, lines[0] + '\n' + lines[1] + '\n');
        QCOMPARE(control(u"monitor"_s, m_later.slice(0, 0)).output, lines[0] + '\n');
    }

    void alarmsAreListed()
    {
        QCOMPARE(control(u"monitor"_s, m_later, {u"--save"_s}).status, 0);
        const Table alarms = readTableBytes(
            runProgram({u"control"_s, u"alarms"_s, project(), u"--from"_s, u"400"_s}).output, u"output"_s);
        QCOMPARE(alarms.rowCount(), 1);
        QCOMPARE(alarms.column(u"from_row"_s).values[0], 351);
        QVERIFY(alarms.column(u"to_row"_s).isBlank());
        QCOMPARE(alarms.column(u"severity"_s).text(0), u"major");
    }

    void rulesOutlastARefitUntilTheyAreCleared()
    {
        const auto refit = [&](const QString &options) {
            return control(u"fit"_s, m_baseline, options.split(u' ', Qt::SkipEmptyParts));
        };
        refit(u"--wandering X0,x2 --limits x1=:5"_s);
        VERIFY_CONTAINS(refit({}).messages, u"x0 may wander. x1 has an upper limit of 5. x2 may wander.");
        QVERIFY(control(u"monitor"_s, m_later).output.contains(",x1,above_limit"));
        VERIFY_CONTAINS(refit(u"--fixed-levels"_s).messages, u"x2. x1 has an upper limit of 5.\n");
        for (const QString &wrong :
             {u"--wandering x0 --fixed-levels"_s, u"--limits x1=5:4"_s, u"--false-alarm-every 7d"_s})
            QCOMPARE(refit(wrong).status, 2);
    }

    void monitorAnswersEachRowOfAPipeAsItComes()
    {
        const QByteArrayList rows = csvOf(m_later).split('\n');
        const QByteArrayList lines = control(u"monitor"_s, m_later).output.split('\n');
        QProcess monitor;
        monitor.start(programPath(), {u"control"_s, u"monitor"_s, project(), u"--data"_s, u"-"_s});
        QByteArray expected;
        QByteArray answered;
        for (int row = 0; row < 4; ++row) {
            monitor.write(rows[row] + '\n');
            expected += lines[row] + '\n';
            while (row > 0 && answered.size() < expected.size() && monitor.waitForReadyRead())
                answered += monitor.readAll();
            QVERIFY2(row == 0 || answered == expected, answered.constData());
        }
        monitor.closeWriteChannel();
        QVERIFY(monitor.waitForFinished());
    }

    void savedRowsAreContinuedAndNeverDoubled()
    {
        const QByteArray whole = verdictsOf(control(u"monitor"_s, m_later));
        const QByteArray first = verdictsOf(control(u"monitor"_s, m_later.slice(0, 60), {u"--save"_s}));
        QCOMPARE(first + verdictsOf(control(u"monitor"_s, m_later.slice(60, 100))), whole);
        const Run overlapping = control(u"monitor"_s, m_later, {u"--save"_s});
        QCOMPARE(overlapping.output.count('\n'), 101);
        VERIFY_CONTAINS(overlapping.messages, u"passed over: 60");
        VERIFY_CONTAINS(overlapping.messages, u"its rows 361 to 400");
        VERIFY_CONTAINS(control(u"fit"_s, m_baseline).messages, u"not added again: 300");
        VERIFY_CONTAINS(control(u"fit"_s, m_later).messages, u"new stage at row 301");
        VERIFY_CONTAINS(control(u"fit"_s, tableOf(simulated(100, 3, 77))).messages, u"new stage at row 401");
    }

    void badDataIsRefusedAndChangesNothing()
    {
        const QByteArray before = readFile(project());
        const auto refused = [&](const Run &run, int status, const QString &words) {
            QCOMPARE(run.status, status);
            VERIFY_CONTAINS(run.messages, words);
            QCOMPARE(run.output, "");
        };
        refused(control(u"fit"_s, m_baseline.slice(0, 2)), 1, u"too few rows"_s);
        refused(control(u"fit"_s, m_baseline, {u"--columns"_s, u"x0,nope"_s}), 1, u"“nope” in rows.csv"_s);
        refused(control(u"monitor"_s, {{m_later.columns[0], m_later.columns[1]}}), 1, u"“x2” in rows.csv"_s);
        refused(control(u"fit"_s, m_baseline, {u"--chart"_s, u"pca"_s}), 2, u"--chart"_s);
        refused(control(u"fit"_s, m_baseline, {u"--lambda"_s, u"2"_s}), 2, u"--lambda"_s);
        QCOMPARE(readFile(project()), before);
    }

    void arlPrintsALineAShift()
    {
        const Run run =
            runProgram(u"control arl --chart mewma --variables 2 --lambda 0.1 --arl0 200 --shifts 0,1"_s.split(u' '));
        QVERIFY(run.output.startsWith("shift,limit,arl,standard_error"));
        const Table lines = readTableBytes(run.output, u"output"_s);
        QCOMPARE(lines.rowCount(), 2);
        COMPARE_NEAR(lines.columns[1].values[0], 8.63, 0.08);
        COMPARE_NEAR(lines.columns[2].values[1], 10.12, 0.2);
    }
};

QTEST_GUILESS_MAIN(TestControlCommands)
#include "tst_controlcommands.moc"
