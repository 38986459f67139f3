#include "tests/support/support.h"

using namespace plumbline::test;

class TableCommandTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheTableAndTellsItsNotes()
    {
        const Run run = runProgram({u"table"_s, u"-"_s, u"--text"_s, u"a"_s}, "a;b\n01;0,5\n02;jam\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "a,b\n01,0.5\n02,\n");
        VERIFY_CONTAINS(run.messages, u"Row 3, column “b”: “jam”");
    }

    void anOptionSettlesWhatIsAmbiguous()
    {
        const QByteArray input = "d\n03/04/2021\n";
        const Run refused = runProgram({u"table"_s, u"-"_s}, input);
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.output, "");
        VERIFY_CONTAINS(refused.messages, u"--date-order");
        QCOMPARE(runProgram({u"table"_s, u"-"_s, u"--date-order"_s, u"dmy"_s}, input).output,
                 "d\n2021-04-03T00:00:00\n");
        QCOMPARE(runProgram({u"table"_s, u"-"_s, u"--date-order"_s, u"never"_s}, input).status, 2);
    }

    void localeAndTimeZoneChangeNothing()
    {
        // The clocks of Berlin skipped this hour.
        for (const auto &[locale, zone] : {std::pair("de_DE.UTF-8", "Europe/Berlin"), {"C", "Asia/Shanghai"}}) {
            qputenv("LC_ALL", locale);
            qputenv("TZ", zone);
            QCOMPARE(runProgram({u"table"_s, u"-"_s}, "t,Größe\n28.03.2021 02:30,12.345\n").output,
                     "t,Größe\n2021-03-28T02:30:00,12.345\n");
        }
    }
};

QTEST_GUILESS_MAIN(TableCommandTest)
#include "tst_tablecommand.moc"
