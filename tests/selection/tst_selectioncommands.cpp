#include "tests/selection/week.h"

#include <QDir>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

class TestSelectionCommands : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Run run(const QString &line) { return runProgram(line.split(u' ')); }

private slots:
    void initTestCase()
    {
        QDir::setCurrent(m_folder.path());
        Table shots = weekOfShots();
        shots.columns[2].name = u"Order"_s;
        writeFile(u"shots.csv"_s, csv(shots));
        writeFile(u"sizes.csv"_s, csv(sizesOf(weekOfParts())));
        QCOMPARE(
            run(u"dimension fit a.plumb --data shots.csv --sizes sizes.csv --target Length=49.93:50.07 --role Order=lot"_s)
                .status,
            0);
    }

    void resultsAreSelected()
    {
        for (const QString &night : {u"--since 2026-12-08T22:00 --until 2026-12-09T06:00"_s,
                                     u"--shifts 6,14,22 --where shift=22:00-06:00 --where lot=L71"_s}) {
            const Table table = parsed(run(u"results a.plumb --where cavity=3 "_s + night).output);
            QCOMPARE(table.column(u"id"_s).values.toVector(), numbersFrom(5081, 16).toVector());
            QCOMPARE(table.column(u"verdict"_s).labels, QStringList(u"reject"_s));
        }
        for (const QString &wrong : {u"--where colour=red"_s, u"--where lot"_s, u"--since 03/04/2026"_s, u"--last 8"_s,
                                     u"--where lot=1 --where lot=2"_s})
            QCOMPARE(run(u"results a.plumb "_s + wrong).status, 2);
    }

    void aLotsReportHasThatLotAlone()
    {
        QCOMPARE(run(u"report a.plumb --lot L72 --where lot=L71 --output lot.html"_s).status, 2);
        QCOMPARE(run(u"report a.plumb --lot L72 --group-by cavity --output lot.html"_s).status, 0);
        const QString page = QString::fromUtf8(readFile(u"lot.html"_s));
        VERIFY_CONTAINS(page,
                        u"Selected: Lot L72. Parts: 192 of 1344. They are from 2026-12-09 06:00 to 2026-12-10 05:30.");
        QVERIFY(page.contains(u"grouped by: Cavity") && !page.contains(u"Measured as scrap") && !page.contains(u"L71"));
        const Run unknown = run(u"report a.plumb --lot L99 --output none.html"_s);
        QVERIFY(unknown.status == 1 && unknown.messages.contains(u"Lot L99") && !QFile::exists(u"none.html"_s));
    }

    void aColumnOfOneCavityMayStillBeTheTarget()
    {
        Table wide = weekOfShots();
        for (int cavity = 1; cavity <= 2; ++cavity)
            wide.columns.push_back(
                {u"M7_cav%1"_s.arg(cavity), weekOfParts().column(u"Length"_s).values.slice(cavity, cavity + 336)});
        writeFile(u"wide.csv"_s, csv(wide));
        for (const auto &[target, parts] : {std::pair(u"M7"_s, 672), std::pair(u"M7_cav2"_s, 336)}) {
            QCOMPARE(run(u"dimension fit %1.plumb --data wide.csv --target %1"_s.arg(target)).status, 0);
            QCOMPARE(parsed(run(u"dimension predict %1.plumb --data wide.csv"_s.arg(target)).output).rowCount(), parts);
        }
    }
};

QTEST_GUILESS_MAIN(TestSelectionCommands)
#include "tst_selectioncommands.moc"
