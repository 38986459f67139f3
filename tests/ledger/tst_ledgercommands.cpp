#include "models/project/projectfile.h"
#include "models/studies/dimension/example.h"
#include "models/table/readtable.h"
#include "tests/ledger/lines.h"

#include <QDir>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

class TestLedgerCommands : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// In the test's folder. Words are split at spaces.
    Run run(const QString &line, int status = 0)
    {
        const Run result = runProgram(line.split(u' '));
        if (result.status != status)
            throw Error(line + u": "_s + result.messages);
        return result;
    }

    Table table(const QString &line) { return readTableBytes(run(line).output, u"output"_s); }

    void writeShots()
    {
        const dimension::Simulation files = dimension::simulateMoulding(200, 1);
        writeFile(u"old.csv"_s, csvOf(files.machine.slice(0, 120), true));
        writeFile(u"most.csv"_s, csvOf(files.machine.slice(3, 120), true));
        writeFile(u"new.csv"_s, csvOf(files.machine.slice(120, 200), true));
        writeFile(u"sizes.csv"_s, csvOf(files.sizes, true));
    }

    template <class S>
    S saved()
    {
        return dynamic_cast<const S &>(*ProjectFile(u"a.plumb"_s).load({}).studies.front());
    }

private slots:
    void init() { QDir::setCurrent(m_folder.emplace().path()); }

    void anOptionThatTakesOneValueIsRefusedTwice()
    {
        saveChartProject(u"a.plumb"_s);
        VERIFY_CONTAINS(run(u"watch a.plumb --study A --source file:a --study B --source file:b"_s, 2).messages,
                        u"--study takes one value");
        run(u"results a.plumb --seed 1 --seed 2"_s, 2);
        run(u"report a.plumb --output a.html --output b.html"_s, 2);
        QVERIFY(!QFile::exists(u"a.html"_s) && !QFile::exists(u"b.html"_s));
    }

    void aChartsRefitKeepsItsOptionsAndVerdictsAndSaysSo()
    {
        writeFile(u"old.csv"_s, csvOf(timedRows(0, 200), true));
        writeFile(u"new.csv"_s, csvOf(timedRows(200, 400, 3), true));
        run(u"control fit a.plumb --data old.csv --arl0 500 --ignore x3"_s);
        run(u"control monitor a.plumb --data new.csv --save"_s);
        const Table issued = table(u"results a.plumb --from 201"_s);
        QCOMPARE(issued.names().mid(0, 3), (QStringList{u"id"_s, u"time"_s, u"x1"_s}));
        const QString said = run(u"control fit a.plumb --data new.csv --user Setter --reason Regrind"_s).messages;
        for (const QString &words : {u"ARL0 of 500"_s, u"Charting x1, x2."_s, u"that stand: 200"_s})
            VERIFY_CONTAINS(said, words);
        QCOMPARE(csvOf(table(u"results a.plumb --from 201"_s), true), csvOf(issued, true));
        const Table trail = table(u"trail a.plumb"_s);
        QCOMPARE(trail.column(u"Who"_s).text(1) + trail.column(u"Why"_s).text(1), u"SetterRegrind"_s);

        run(u"judge-again a.plumb"_s, 2);
        VERIFY_CONTAINS(run(u"judge-again a.plumb --reason Approved"_s).messages, u"by version 2: 200");
        QCOMPARE(table(u"results a.plumb --from 400"_s).column(u"earlier_alarm"_s).values[0], 1);
        VERIFY_CONTAINS(run(u"control fit a.plumb --data new.csv --afresh"_s).messages, u"Charting x1, x2, x3.");
        QCOMPARE(saved<ControlStudy>().settings.chart.arl0, 200);
    }

    void aRefitOfSizesKeepsTolerancesExclusionsOptionsAndShots()
    {
        writeShots();
        run(u"dimension fit a.plumb --data old.csv --sizes sizes.csv --target Length=299.9:300.1 --trust-all"_s);
        {
            ProjectFile file(u"a.plumb"_s);
            Project project = file.load({});
            const auto study = std::static_pointer_cast<DimensionStudy>(project.studies.front()->copy());
            dimension::Options options = study->options();
            options.sizes.front().excluded = {1, 10};
            study->setOptions(options);
            project.put(study);
            file.save(project, {});
        }
        VERIFY_CONTAINS(run(u"dimension fit a.plumb --data most.csv --sizes sizes.csv"_s).messages,
                        u"the tolerances (Length), the exclusions (1)");
        auto study = saved<DimensionStudy>();
        QCOMPARE(
            study.data().ids().text(study.data().rowOfNumber(study.options().sizes.front().excluded.at(0)).value()),
            u"1010"_s);
        QVERIFY(study.itemCount() == 117 && !study.options().setAsideFailures);

        run(u"dimension predict a.plumb --data new.csv --save"_s);
        const QByteArray issued = run(u"results a.plumb --from 118"_s).output;
        VERIFY_CONTAINS(run(u"dimension fit a.plumb --data most.csv --sizes sizes.csv --target length"_s).messages,
                        u"issued verdicts (80)");
        QCOMPARE(run(u"results a.plumb --from 118"_s).output, issued);
        QCOMPARE(saved<DimensionStudy>().tolerance(u"Length"_s).high, 300.1);

        run(u"dimension fit a.plumb --data old.csv --sizes sizes.csv --target Length --afresh"_s);
        study = saved<DimensionStudy>();
        QVERIFY(study.itemCount() == 120 && study.issuedCount() == 0 && !study.tolerance(u"Length"_s).isSet());
        QVERIFY(run(u"trail a.plumb"_s).output.contains("80 of them with issued verdicts"));
    }

    void oldRowsAreArchived()
    {
        writeFile(u"old.csv"_s, csvOf(timedRows(-200, 0), true));
        writeFile(u"new.csv"_s, csvOf(timedRows(0, 2000), true));
        run(u"control fit a.plumb --data old.csv"_s);
        run(u"control monitor a.plumb --data new.csv --save"_s);
        run(u"control fit a.plumb --study Idle --data old.csv"_s);
        VERIFY_CONTAINS(run(u"archive a.plumb --study Idle --before 2026-03-02 --output b.plumb"_s, 1).messages,
                        u"nothing to archive");
        run(u"archive a.plumb --before 03/04/2026 --output b.plumb"_s, 2);
        VERIFY_CONTAINS(run(u"archive a.plumb --before 2026-03-02 --output b.plumb"_s).messages, u"1440 items");
        QCOMPARE(table(u"results b.plumb --study Control"_s).rowCount(), 2200);
        QCOMPARE(table(u"results a.plumb --study Control"_s).rowCount(), 760);
        VERIFY_CONTAINS(run(u"results a.plumb --study Control"_s).messages, u"Report on them from b.plumb");
    }
};

QTEST_GUILESS_MAIN(TestLedgerCommands)
#include "tst_ledgercommands.moc"
