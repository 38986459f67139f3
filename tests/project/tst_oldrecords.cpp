#include "models/project/projectfile.h"
#include "models/studies/burn/results.h"
#include "models/studies/control/controltables.h"
#include "models/studies/dimension/sizeview.h"
#include "models/table/readtable.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

// fixtures/format-2-live was written by Plumbline 1.1.1, with the tables that it then showed. It has stages,
// exclusions, acknowledgements, typed measurements, decisions, dropped live rows, and journal entries newer than its
// last save.

namespace {

QString fixture(const QString &name)
{
    return sourcePath(u"tests/project/fixtures/"_s + name);
}

void compareWith(const Table &now, const QString &file, const QStringList &but = {})
{
    const Table then = readTable(fixture(u"format-2-live/"_s + file));
    QCOMPARE(now.rowCount(), then.rowCount());
    for (const Column &expected : then.columns) {
        const Column &actual = now.column(expected.name);
        for (Index row = 0; row < then.rowCount() && !but.contains(expected.name); ++row) {
            if (actual.kind == ColumnKind::Number && !std::isnan(expected.values[row]))
                COMPARE_NEAR(actual.values[row], expected.values[row], 1e-9);
            else
                QCOMPARE(actual.text(row), expected.text(row));
        }
    }
}

} // namespace

class OldRecordsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path;
    Project m_project;

    template <class S>
    const S &study(std::size_t position)
    {
        return dynamic_cast<const S &>(*m_project.studies.at(position));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isSavedAgain");
        QTest::newRow("as it is") << false;
        QTest::newRow("saved in today's format") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, isSavedAgain);
        m_path = writeFile(m_folder.filePath(u"line.plumb"_s), readFile(fixture(u"format-2-live/line.plumb"_s)));
        ProjectFile file(m_path);
        m_project = file.load({});
        if (!isSavedAgain)
            return;
        for (StudyPointer &each : m_project.studies)
            each = each->copy();
        file.save(m_project, {});
        m_project = ProjectFile(m_path).load({});
    }

    void theChartHasItsRowsStagesAndAlarms()
    {
        const auto &chart = study<control::ControlStudy>(0);
        compareWith(control::rowListing(chart).table, u"chart-rows.csv"_s);
        Table alarms = control::alarmListing(chart, chart.episodesIn()).table;
        // That release had another heading, and gave an end to an alarm that was still going on.
        alarms.find(u"What is wrong"_s)->name = u"Sign"_s;
        compareWith(alarms, u"chart-alarms.csv"_s, {u"To row"_s});
        QCOMPARE(std::pair(chart.episode(0).last, chart.episode(1).last), (std::pair<Index, Index>(156, 395)));
        QVERIFY(chart.isInAlarm() && !chart.isStale());
        QCOMPARE(chart.notes, u"Simulated press"_s);
        QCOMPARE(chart.stages().at(0).settings.exclusions.at(0).reason, u"Cold start"_s);
        QVERIFY(chart.stages().at(1).settings.exclusions.at(0).rows == (RowRange{330, 330}));
        QCOMPARE(chart.issuedCount(), 15);
        VERIFY_CONTAINS(chart.absences({}).join(u' '), u"180 older items");
        QVERIFY(m_project.studies.at(3)->connection.link->study == m_project.studies.at(1)->id);
        QCOMPARE(m_project.studies.at(3)->itemCount(), 85);
    }

    void theShotsHaveTheirMeasurementsAndPredictions()
    {
        const auto &sizes = study<DimensionStudy>(1);
        compareWith(dimension::SizeView(sizes, u"Length"_s).shots().table, u"sizes-shots.csv"_s, {u"Note"_s});
        QCOMPARE(sizes.options().sizes.at(0).excluded, std::vector<double>{4});
        QCOMPARE(sizes.data().settings().count(), 5);
        QCOMPARE(sizes.issuedCount(), 15);
        QVERIFY(!sizes.isStale());
    }

    void theImagesHaveTheirDecisions()
    {
        const auto &burns = study<BurnStudy>(2);
        compareWith(burn::recordsOf(burns, burns.album().entries().span()), u"burns-records.csv"_s);
    }

    void theJournalsAreWhole()
    {
        for (const QString &name : {u"chart"_s, u"sizes"_s}) {
            const QStringList history{u"history"_s, m_path, u"--study"_s, name};
            QCOMPARE(runProgram(history).output, readFile(fixture(u"format-2-live/%1-history.csv"_s.arg(name))));
            QCOMPARE(runProgram(history + QStringList(u"--results"_s)).output,
                     readFile(fixture(u"format-2-live/%1-history-results.csv"_s.arg(name))));
        }
    }

    void waitingMessagesAreLookedForUnderTheOldSessionName()
    {
        QCOMPARE(m_project.studies.at(0)->connection.session, QFileInfo(m_path).canonicalFilePath());
    }

    /// In fixtures/format-2-mixed, 1.1.1 has saved one study of the format-1 fixture, and left the others as they were.
    void aRecordOfFormat1InAFileMarked2IsMigrated()
    {
        const auto classify = [](const QString &folder) {
            return runProgram({u"burn"_s, u"classify"_s, fixture(folder + u"/line.plumb"_s), u"--study=burns-auto"_s,
                               u"--images"_s, fixture(u"format-1/new"_s)})
                .output;
        };
        QVERIFY(classify(u"format-2-mixed"_s).contains("full/101.jpg,full"));
        QCOMPARE(classify(u"format-2-mixed"_s), classify(u"format-1"_s));
    }
};

QTEST_GUILESS_MAIN(OldRecordsTest)
#include "tst_oldrecords.moc"
