#include "models/studies/control/controlwords.h"
#include "models/table/readtable.h"
#include "tests/control/studies.h"

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// x1 is high from row 401 to row 450, and x0 low from row 601 on.
Table process()
{
    return tableOf(shifted(shifted(autocorrelated(simulated(1000, 3, 1), 0.5), 1, 6, 400, 450), 0, -8, 600));
}

/// The statistics to the last bit, and all the alarms.
QByteArray resultsOf(const ControlStudy &study)
{
    return toBytes(study.history().statistics) + csvOf(alarmListing(study, study.episodesIn()).table);
}

QString wordsOf(const std::vector<Block> &blocks)
{
    QString words;
    for (const Block &block : blocks) {
        if (const auto *paragraph = std::get_if<Paragraph>(&block))
            words += paragraph->text;
        else if (const auto *listing = std::get_if<Listing>(&block))
            words += QString::fromUtf8(csvOf(listing->table));
        else if (const auto *facts = std::get_if<Facts>(&block))
            for (const auto &[name, value] : facts->items)
                words += value;
    }
    return words;
}

} // namespace

class TestControlStudy : public QObject {
    Q_OBJECT

private slots:
    void anOutlyingSubgroupIsListedByItsMeanAndAWildReadingByItself()
    {
        Matrix values = shifted(simulated(500, 2, 1), 1, 4, 100, 105);
        values(302, 0) = 1e30;
        ChartOptions options;
        options.subgroupSize = 5;
        const ControlStudy study = fitted(tableOf(values), 500, options);
        const std::vector<Outlier> outliers = remainingOutliers(study);
        QVERIFY(outliers.size() >= 2);
        QCOMPARE(rowsOf(study, outliers[0]), (RowRange{303, 303}));
        QCOMPARE(rowsOf(study, outliers[1]), (RowRange{101, 105}));
        QCOMPARE(outlierListing(study).table.column(u"Reading"_s).values[1], values.col(1).segment(100, 5).mean());
    }

    void theReportOwnsUpToRowsFromNoFile()
    {
        ControlStudy study = fitted(process().slice(0, 300));
        QVERIFY(!wordsOf(study.report({}, {}).audit).contains(u"replayed"));
        study.receive({process().slice(300, 320)}, {});
        VERIFY_CONTAINS(wordsOf(study.report({}, {}).audit), u"the last 20.");
    }

    void timesAndCountersAreNotCharted()
    {
        QByteArray text = "shot,when,epoch,batch,part,empty,cycle time,heat\n";
        for (int row = 0; row < 40; ++row)
            text +=
                QString::asprintf("%d,2024-01-01 10:%02d,%d,%d,A,,%g,%g\n", 7 + row, row,
                                  1'700'000'000 + 25 * row + row % 3, row / 4, 20 + std::sin(row), std::sqrt(row + 2))
                    .toLatin1();
        QCOMPARE(automaticVariables(readTableBytes(text, u"log.csv"_s)), (QStringList{u"cycle time"_s, u"heat"_s}));
    }

    void liveEqualsBatchHoweverRowsArrive_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("subgroupSize");
        QTest::newRow("default") << int(ChartKind::Auto) << 1;
        QTest::newRow("subgroups") << int(ChartKind::Auto) << 3;
        QTest::newRow("published") << int(ChartKind::Paper) << 1;
        QTest::newRow("MEWMA") << int(ChartKind::Mewma) << 1;
    }
    void liveEqualsBatchHoweverRowsArrive()
    {
        QFETCH(int, kind);
        QFETCH(int, subgroupSize);
        const Table rows = process();
        const ChartOptions options{.kind = ChartKind(kind), .arl0 = 100, .subgroupSize = subgroupSize};
        ControlStudy live = fitted(rows.slice(0, 300), 300, options);
        Random random(1);
        Index announced = 0;
        for (Index from = 300, to = 301; from < 1000;
             from = to, to = std::min<Index>(1000, to + 1 + random.below(70))) {
            Table arrived = rows.slice(from, to);
            random.shuffle(arrived.columns);
            announced += live.receive({arrived}, {}).alarms.size();
            live = reopened(live);
        }
        QCOMPARE(resultsOf(live), resultsOf(fitted(rows, 300, options)));
        QCOMPARE(announced, live.episodeCount());
    }

    void importingANewerExportAddsOnlyItsNewRows()
    {
        const Table rows = process();
        ControlStudy study = reopened(fitted(rows.slice(0, 420)));
        study.import(rows.slice(100, 1000), {});
        QVERIFY(!study.isStale());
        QCOMPARE(resultsOf(study), resultsOf(fitted(rows)));
        QCOMPARE(saved(reopened(study)), saved(study));
        VERIFY_CONTAINS(errorOf([&] { study.import({{rows.columns[0]}}, {}); }), u"no column “x1”");
    }

    void changesMakeResultsStale()
    {
        Table rows = process();
        rows.columns.push_back({.name = u"shot"_s, .values = numbersFrom(1, 1000), .role = ColumnRole::Id});
        ControlStudy study = fitted(rows);
        study.settings.chart.lambda = 0.2;
        QVERIFY(study.isStale());
        study.settings.chart.lambda = 0.1;
        QVERIFY(!study.isStale());

        const auto correct = [&](Index row) {
            std::vector<double> values = rows.columns[2].values.toVector();
            values[row - 1] = 1e9;
            rows.columns[2].values = values;
            study.import(rows, {});
        };
        correct(350);
        QVERIFY(!study.isStale());
        QVERIFY(study.episode(study.episodeAt(350).value()).first <= 350);
        correct(10);
        QVERIFY(study.isStale());
        study.fit({});
        QVERIFY(!study.isStale());
    }

    void excludedRowsLeaveTheFit()
    {
        const Matrix clean = simulated(300, 3, 1);
        ControlStudy study = fitted(tableOf(shifted(clean, 2, 8, 99, 100)));
        QCOMPARE(csvOf(outlierListing(study).table).split('\n')[1].left(7), "100,x2,");
        study.exclude({100, 100}, u"Probe was out"_s);
        study.fit({});
        QCOMPARE(outlierListing(study).table.rowCount(), 0);
        QCOMPARE(study.stages().back().chart().baselineSamples, 299);
        VERIFY_CONTAINS(wordsOf(study.report({}, {}).audit), u"100,100,Probe was out");
        VERIFY_CONTAINS(errorOf([&] { study.exclude({400, 500}, {}); }), u"Only baseline rows");
    }

    void aNewStageKeepsTheOldOnesHistory()
    {
        ControlStudy study = fitted(process());
        QCOMPARE(study.status().tone, Tone::Alarm);
        VERIFY_CONTAINS(study.status().verdict, u"x0 is too low");
        const QByteArray before = toBytes(study.history().statistics.slice(0, 650));
        study.acknowledge(
            study.acknowledgement(study.episode(study.episodeAt(430).value()), u"Heater"_s, u"Replaced"_s));
        VERIFY_CONTAINS(errorOf([&] { study.startStage({200, 900}); }), u"after the present baseline");
        study.startStage({651, 900});
        study.fit({});
        QCOMPARE(study.stages().size(), 2);
        QCOMPARE(toBytes(study.history().statistics.slice(0, 650)), before);
        QCOMPARE(study.episode(study.episodeAt(620).value()).last, 650);
        QVERIFY(!study.isInAlarm());
        VERIFY_CONTAINS(wordsOf(study.report({}, {}).body), u"Heater,Replaced");
        QVERIFY(!wordsOf(study.report({600, 700}, {}).body).contains(u"Heater"));
    }

    void anAcknowledgementOutlivesItsAlarm()
    {
        ControlStudy study = fitted(process());
        study.acknowledge(
            study.acknowledgement(study.episode(study.episodeAt(430).value()), u"Heater"_s, u"Replaced"_s));
        study.settings.baseline.last = 500;
        study.fit({});
        VERIFY_CONTAINS(wordsOf(study.report({}, {}).body), u"Cause: Heater. Action: Replaced.");
    }

    void aLongRunKeepsItsBaselineAndAlarmsButNotAllRows()
    {
        const Table rows = tableOf(simulated(20'300, 3, 1));
        ControlStudy study = fitted(rows.slice(0, 300));
        ControlStudy whole = study;
        const Table lines = whole.receive({rows.slice(300, 20'300)}, {}).lines;
        for (Index from = 300; from < 20'300; from += 500) {
            QCOMPARE(csvOf(study.receive({rows.slice(from, from + 500)}, {}).lines),
                     csvOf(lines.slice(from - 300, from + 200)));
            study.keepNewest(1000);
            QVERIFY(study.history().rows.rowCount() < 2500);
        }
        QCOMPARE(study.itemCount(), 20'300);
        QCOMPARE(study.episodeCount(), whole.episodeCount());
        QCOMPARE(wordsOf(study.report({}, {}).body), wordsOf(whole.report({}, {}).body));
        study.fit({});
        QCOMPARE(toBytes(study.stages()[0].charts), toBytes(whole.stages()[0].charts));
    }

    void aRefitKeepsTheAlarmsOfDroppedRows()
    {
        const Table rows = tableOf(shifted(shifted(simulated(4000, 3, 1), 1, 6, 280, 450), 2, 6, 900, 950));
        ControlStudy study = fitted(rows.slice(0, 300), 250);
        study.receive({rows.slice(300, 4000)}, {});
        study.acknowledge(
            study.acknowledgement(study.episode(study.episodeAt(930).value()), u"Heater"_s, u"Replaced"_s));
        study.keepNewest(500);
        QVERIFY(!study.history().holds(930));
        const auto droppedAlarms = [&] { return csvOf(alarmListing(study, study.episodesIn({600, 3400})).table); };
        const QByteArray before = droppedAlarms();
        QVERIFY(before.contains("x2,too high") && before.contains("Heater,Replaced"));

        for (const QString &variables : {u"x0 x1 x2"_s, u"x2 x1"_s, u"x1"_s}) {
            study.settings.variables = variables.split(u' ');
            study.fit({});
            study = reopened(study);
            QCOMPARE(droppedAlarms(), before);
            QCOMPARE(study.episode(study.episodeAt(400).value()).first, 281);
            for (Index position = 1; position < study.episodeCount(); ++position)
                QVERIFY(study.episode(position - 1).last < study.episode(position).first);
        }
        study.startStage({3600, 3900});
        study.fit({});
        QCOMPARE(droppedAlarms(), before);
        VERIFY_CONTAINS(wordsOf(study.report({}, {}).body), u"Heater,Replaced");
    }

    void theBaselineIsJudgedInPlainWords()
    {
        const QString sound = findingsOf(fitted(tableOf(simulated(1000, 2, 1)), 1000, {}));
        VERIFY_CONTAINS(sound, u"about one false alarm in 2");
        VERIFY_CONTAINS(sound, u"998 held-out samples");
        QVERIFY(!sound.contains(u"too short") && !sound.contains(u"not stable"));
        VERIFY_CONTAINS(findingsOf(fitted(tableOf(simulated(35, 2, 1)), 35, {})), u"too short");
        VERIFY_CONTAINS(findingsOf(fitted(tableOf(simulated(150, 2, 1)), 150,
                                          {.kind = ChartKind::Hotelling, .arl0 = 1000, .subgroupSize = 5})),
                        u"one false alarm in 1000 samples if");
        VERIFY_CONTAINS(findingsOf(fitted(process())), u"are autocorrelated");
        VERIFY_CONTAINS(findingsOf(fitted(process(), 1000)), u"two separate groups");
    }

    void anEmptyOrUnfittedStudyStillReports()
    {
        ControlStudy study;
        VERIFY_CONTAINS(study.report({}, {}).status.verdict, u"No rows");
        VERIFY_CONTAINS(errorOf([&] { study.import(process().slice(0, 0), {}); }), u"no rows");
        study.import(process().slice(0, 2), {});
        VERIFY_CONTAINS(study.report({5, 9}, {}).status.verdict, u"No chart yet");
        VERIFY_CONTAINS(errorOf([&] { study.fit({}); }), u"too few rows");
    }

    void theExampleShowsThreeKindsOfFault()
    {
        const std::shared_ptr<ControlStudy> study = ControlStudy::example({});
        QVERIFY(study->simulated && !study->isStale());
        const QString alarms = QString::fromUtf8(csvOf(alarmListing(*study, study->episodesIn()).table));
        for (const QString &fault : {u"Melt temperature,too low"_s, u"Cushion,erratic"_s, u"Coolant flow,stuck"_s})
            VERIFY_CONTAINS(alarms, fault);
    }
};

QTEST_GUILESS_MAIN(TestControlStudy)
#include "tst_controlstudy.moc"
