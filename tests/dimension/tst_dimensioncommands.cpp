#include "models/studies/dimension/example.h"
#include "tests/dimension/tables.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

class TestDimensionCommands : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A word that begins with @ is a file of the test's folder.
    Run run(const QString &line) const
    {
        QStringList words = line.split(u' ');
        for (QString &word : words)
            word = word.startsWith(u'@') ? m_folder.filePath(word.mid(1)) : word;
        return runProgram(QStringList{u"dimension"_s} + words);
    }

    void save(const QString &name, const Table &table) const { writeFile(m_folder.filePath(name), csv(table)); }

private slots:
    void initTestCase()
    {
        const dimension::Simulation files = dimension::simulateMoulding(200, 1);
        save(u"early.csv"_s, files.machine.slice(0, 150));
        save(u"later.csv"_s, files.machine.slice(150, 200));
        save(u"none.csv"_s, files.machine.slice(0, 0));
        save(u"curves.csv"_s, files.curves);
        save(u"settings.csv"_s, files.settings);
        save(u"sizes.csv"_s, files.sizes);
        const Run fit =
            run(u"fit @p.plumb --data @early.csv --curves @curves.csv --settings @settings.csv --sizes @sizes.csv "
                "--id shot --target Length=:300.15 --ignore Cushion"_s);
        QVERIFY2(fit.status == 0, qPrintable(fit.messages));
        VERIFY_CONTAINS(fit.messages, u"Sizes without a shot: 34");
    }

    void sizesChangePredictionsOnlyWithLearn()
    {
        const QByteArray project = readFile(m_folder.filePath(u"p.plumb"_s));
        const Run plain = run(u"predict @p.plumb --data @later.csv"_s);
        QVERIFY2(
            plain.output.startsWith("id,Length_predicted,Length_low,Length_high,Length_risk,unusual,verdict\n1151,"),
            qPrintable(plain.messages));
        QCOMPARE(run(u"predict @p.plumb --data @later.csv --sizes @sizes.csv --curves @curves.csv"_s).output,
                 plain.output);
        const QByteArrayList learnt =
            run(u"predict @p.plumb --data @later.csv --sizes @sizes.csv --learn"_s).output.split('\n');
        QCOMPARE(learnt[1], plain.output.split('\n')[1]);
        QVERIFY(learnt[2] != plain.output.split('\n')[2]);
        QCOMPARE(readFile(m_folder.filePath(u"p.plumb"_s)), project);
    }

    void noRowsGiveAHeader()
    {
        QCOMPARE(run(u"predict @p.plumb --data @none.csv"_s).output,
                 "id,Length_predicted,Length_low,Length_high,Length_risk,unusual,verdict\n");
    }

    void curvesAloneWillDo()
    {
        const Run fit = run(u"fit @c.plumb --curves @curves.csv --sizes @sizes.csv --target Length"_s);
        QVERIFY2(fit.status == 0, qPrintable(fit.messages));
        QCOMPARE(run(u"predict @c.plumb --curves @curves.csv"_s).output.count('\n'), 201);
        VERIFY_CONTAINS(run(u"predict @p.plumb --curves @curves.csv"_s).messages, u"machine values as well");
    }

    void compareListsTheModels() { QCOMPARE(run(u"compare @p.plumb"_s).output.count('\n'), 17); }

    void mistakesAreExplained_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("no target") << "fit @q.plumb --data @early.csv" << 2 << "--target";
        QTest::newRow("limits") << "fit @q.plumb --data @early.csv --target Cushion=5:4" << 2 << "lower limit";
        QTest::newRow("word") << "fit @q.plumb --data @early.csv --target Cushion=x:4" << 2 << "not a number";
        QTest::newRow("file") << "fit @q.plumb --data @gone.csv --target Cushion" << 1 << "gone.csv";
        QTest::newRow("column") << "fit @q.plumb --data @early.csv --target Depth" << 1 << "Depth";
        QTest::newRow("id") << "fit @q.plumb --data @early.csv --target shot" << 1 << "cannot be a size";
        QTest::newRow("ignore") << "fit @q.plumb --data @early.csv --target Cushion --ignore Oil" << 1 << "Oil";
        QTest::newRow("inputs") << "predict @p.plumb --data @sizes.csv" << 1 << "Melt temperature";
    }

    void mistakesAreExplained()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Run failed = run(line);
        QTEST(failed.status, "status");
        VERIFY_CONTAINS(failed.messages, message);
        QVERIFY(!QFile::exists(m_folder.filePath(u"q.plumb"_s)));
    }
};

QTEST_GUILESS_MAIN(TestDimensionCommands)
#include "tst_dimensioncommands.moc"
