#include "tests/support/support.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace plumbline::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// PROJECT and DATA stand for files in the test's folder.
    Run run(const QString &line) const
    {
        QStringList words = line.split(u' ');
        words.replaceInStrings(u"PROJECT", m_folder.filePath(u"line.plumb"_s));
        words.replaceInStrings(u"DATA", m_folder.filePath(u"rows.csv"_s));
        return runProgram(words);
    }

private slots:
    void initTestCase()
    {
        QRandomGenerator random(1);
        QByteArray rows = "a,b\n";
        for (int row = 0; row < 100; ++row)
            rows +=
                QByteArray::number(random.generateDouble()) + ',' + QByteArray::number(random.generateDouble()) + '\n';
        writeFile(m_folder.filePath(u"rows.csv"_s), rows);
    }

    void aMistakeIsNamedAndMakesNoProject_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *line, int status, const char *cause) {
            QTest::newRow(line) << QString::fromUtf8(line) << status << QString::fromUtf8(cause);
        };
        add("contorl fit", 2, "not a command");
        add("control fit --data DATA", 2, "PROJECT is required");
        add("control fit PROJECT", 2, "--data is required");
        add("control fit PROJECT --data DATA --lamda 0.2", 2, "lamda");
        add("control fit PROJECT --data DATA --lambda 0,2", 2, "decimal point");
        add("control fit PROJECT --data DATA --chart xbar", 2, "must be one of");
        add("control fit PROJECT --data DATA --threads 0", 2, "--threads");
        add("control fit PROJECT --data DATA extra", 2, "extra");
        add("control fit PROJECT --data DATA.gone", 1, "rows.csv.gone");
        add("control monitor PROJECT --data DATA", 1, "There is no project");
    }

    void aMistakeIsNamedAndMakesNoProject()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Run result = run(line);
        QTEST(result.status, "status");
        VERIFY_CONTAINS(result.messages, cause);
        QVERIFY(result.output.isEmpty() && !QFile::exists(m_folder.filePath(u"line.plumb"_s)));
    }

    void aStudyMustBeNamedOnceThereAreTwo()
    {
        QCOMPARE(run(u"control fit PROJECT --data DATA --study early"_s).status, 0);
        QCOMPARE(run(u"control monitor PROJECT --data DATA"_s).output.count('\n'), 101);
        QCOMPARE(run(u"control fit PROJECT --data DATA --study late"_s).status, 0);
        VERIFY_CONTAINS(run(u"control monitor PROJECT --data DATA"_s).messages, u"--study: early, late");
        QCOMPARE(run(u"control monitor PROJECT --data DATA --study LATE"_s).status, 0);
        VERIFY_CONTAINS(run(u"dimension predict PROJECT --data DATA --study late"_s).messages, u"is a Control study");
    }

    void helpListsCommandsAndOptions()
    {
        QVERIFY(run(u"--help"_s).output.contains("dimension predict"));
        QVERIFY(run(u"burn fit --help"_s).output.contains("--part-pattern"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "tst_commandline.moc"
