#include "models/studies/control/controlplots.h"
#include "models/studies/control/controlwords.h"
#include "tests/control/studies.h"

using namespace plumbline;
using namespace plumbline::test;

namespace {

const ChartOptions rare{.arl0 = 50'000};

/// x0 is high from row 351 on, and x1 low from row 451 to row 500.
Table twoFaults(Seed seed = 1)
{
    return timed(tableOf(shifted(shifted(simulated(600, 4, seed), 0, 6, 350), 1, -15, 450, 500)));
}

template <class L>
std::vector<L> layersOf(const Plot &plot)
{
    std::vector<L> layers;
    for (const Layer &layer : plot.layers) {
        if (const L *wanted = std::get_if<L>(&layer))
            layers.push_back(*wanted);
    }
    return layers;
}

} // namespace

class TestAlarmRecords : public QObject {
    Q_OBJECT

private slots:
    void aSecondFaultIsASecondAlarm()
    {
        const Table rows = twoFaults();
        ControlStudy study = fitted(rows.slice(0, 300), 300, rare);
        QCOMPARE(study.receive({rows.slice(300, 400)}, {}).alarms.size(), 1);
        study.acknowledge(study.acknowledgement(study.episode(0), u"Heater"_s, {}));
        // Neither a refit nor a restart makes the alarm a new one.
        study.fit({});
        study = reopened(study);

        const Outcome second = study.receive({rows.slice(400, 480)}, {});
        QCOMPARE(second.alarms.size(), 1);
        QCOMPARE(second.alarmDetails.at(0).time, firstTime + 450 * 5000);
        QCOMPARE(second.alarmDetails.at(0).cause, u"x1");
        VERIFY_CONTAINS(study.status().verdict, u"x1 is too low");
        QCOMPARE(study.unacknowledgedAlarms(301, 2)->first, 1);

        study.receive({rows.slice(480, 600)}, {});
        QCOMPARE(alarmsOf(study), (QStringList{u"x0 high"_s, u"x1 low"_s}));
        const Table alarms = alarmTable(study, study.episodesIn());
        QVERIFY(std::isnan(alarms.column(u"to_row"_s).values[0]));
        VERIFY_WITHIN(alarms.column(u"to_row"_s).values[1], 499, 530);
        QCOMPARE(alarms.column(u"seconds"_s).values[1], 5 * (alarms.column(u"to_row"_s).values[1] - 451));
        QCOMPARE(alarms.column(u"found"_s).text(0), u"Heater");
        QCOMPARE(alarms.column(u"found"_s).text(1), QString());

        study.fit({});
        QCOMPARE(csvOf(alarmTable(study, study.episodesIn())), csvOf(alarms));
    }

    void acknowledgingTheSecondLeavesTheFirst()
    {
        ControlStudy study = fitted(twoFaults(), 300, rare);
        study.acknowledge(study.acknowledgement(study.episode(study.episodeAt(460).value()), u"Valve"_s, {}));
        QVERIFY(!study.acknowledgementOf(study.episode(study.episodeAt(400).value())));
    }

    void oneFaultIsOneAlarm()
    {
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Matrix values = shifted(wavering(900, 5, seed, seed % 2 == 0 ? 0 : 0.7), 2, 8, 600, 800);
            QCOMPARE(alarmsOf(fitted(tableOf(values), 500, rare)), QStringList{u"x2 high"_s});
        }
    }

    void twoVariablesThatMoveAlikeDoNotTakeTurns()
    {
        const Matrix values = shifted(shifted(autocorrelated(simulated(2000, 2, 1), 0.8), 0, 6, 1100), 1, 6, 1100);
        QVERIFY(alarmsOf(fitted(tableOf(values), 1000), {1110, 2000}).size() <= 2);
    }

    void faultsThatBeginTogetherAreEachNamed()
    {
        const auto apart = [](Index delay) {
            return fitted(tableOf(shifted(shifted(wavering(400, 4, 1, 0), 0, 12, 350), 2, 7, 350 + delay)), 300, rare);
        };
        QCOMPARE(alarmsOf(apart(3)), (QStringList{u"x0 high"_s, u"x2 high"_s}));
        QCOMPARE(alarmsOf(apart(0)), QStringList{u"x0 high"_s});
        VERIFY_CONTAINS(apart(0).status().verdict, u"x0 is too high. At the same time: x2.");
        Matrix values = wavering(400, 3, 1, 0);
        values.bottomRightCorner(50, 2).setConstant(missing);
        VERIFY_CONTAINS(fitted(tableOf(values), 300, rare).status().verdict,
                        u"x1 is giving no readings. At the same time: x2.");
    }

    void aFurtherJumpIsAnotherAlarm()
    {
        const Matrix values = shifted(shifted(wavering(600, 2, 1, 0), 0, 3, 350), 0, 15, 500);
        const ControlStudy study = fitted(tableOf(values), 300, rare);
        QCOMPARE(alarmsOf(study), (QStringList{u"x0 high"_s, u"x0 high"_s}));
        VERIFY_WITHIN(study.episode(1).first, 501, 503);
    }

    void aGradualCauseEndsUpNamed()
    {
        for (Seed seed = 1; seed <= 5; ++seed) {
            Matrix values = wavering(700, 5, seed, 0.6);
            values.col(0).tail(200) += Vector::LinSpaced(200, 0, 12);
            for (const Index length : {2, 3, 4})
                values.col(length) = 0.5 * values.col(length) - 0.7 * values.col(0) + 0.5 * values.col(1);
            const QStringList atTheEnd = alarmsOf(fitted(tableOf(values), 500, rare), {700, 700});
            QCOMPARE(atTheEnd.back(), u"x0 high");
        }
    }

    void anOverCorrectionIsAnotherAlarm()
    {
        const Matrix values = shifted(shifted(simulated(500, 2, 1), 0, 7, 350), 0, -14, 420);
        QCOMPARE(alarmsOf(fitted(tableOf(values), 300, rare)), (QStringList{u"x0 high"_s, u"x0 low"_s}));
    }

    void theHeadlineIsTheWorstEvent()
    {
        ControlStudy study = fitted(twoFaults(), 300, rare);
        const Status within = study.report({400, 470}, {}).status;
        QCOMPARE(within.tone, Tone::Alarm);
        for (const QString &part : {u"x0 is too high"_s, u"x1 is too low"_s, u"100.0"_s})
            VERIFY_CONTAINS(within.verdict, part);

        study = fitted(tableOf(shifted(shifted(simulated(700, 2, 1), 0, 12, 350, 351), 1, 1.3, 450, 550)), 300, rare);
        QVERIFY(study.episodeCount() > 1 && !study.isInAlarm());
        QCOMPARE(study.status().tone, Tone::Warning);
        VERIFY_CONTAINS(study.status().verdict, u"Alarm from row 351: x0 is too high.");
    }

    void noLineCrossesRowsThatLeftMemory()
    {
        const Table rows = tableOf(shifted(simulated(4000, 2, 1), 0, 8, 1000, 1400));
        ControlStudy study = fitted(rows.slice(0, 300), 300, rare);
        study.receive({rows.slice(300, 4000)}, {});
        const QString verdict = study.status().verdict;
        study.keepNewest(500);
        QCOMPARE(study.status().verdict, verdict);
        for (const Plot &plot : {chartPlot(study, study.extent()), variablePlot(study, u"x0"_s, study.extent())}) {
            const std::vector<Line> lines = layersOf<Line>(plot);
            QCOMPARE(lines.at(0).x.back(), 300);
            QCOMPARE(lines.at(1).x.front(), 3501);
        }
        QCOMPARE(layersOf<Line>(chartPlot(*study.withRows({1000, 1100}, {}), study.extent())).at(0).x.size(), 4000);
    }

    void rowsBeforeTheBaselineAreMarkedAndKeepTheScale()
    {
        const ControlStudy study = fitted(tableOf(shifted(simulated(500, 2, 1), 0, 30, 0, 40)), 500, rare,
                                          [](ControlSettings &settings) { settings.baseline.first = 101; });
        const Plot plot = chartPlot(study, study.extent());
        QVERIFY(plot.y.range && layersOf<Points>(plot).at(0).x.size() >= 40);
        QCOMPARE(study.episodeCount(), 0);
    }

    void hotellingsChartDrawsItsPhaseOneLimit()
    {
        // For two variables the beta quantile has a closed form: (n - 1)² / n × (1 - α^(2 / (n - 3))).
        const ControlStudy study = fitted(tableOf(simulated(60, 2, 1)), 40, {ChartKind::Hotelling, 200});
        const Line limit = layersOf<Line>(chartPlot(study, study.extent())).back();
        QCOMPARE(limit.x.back(), 40);
        COMPARE_NEAR(limit.y.back(), 39.0 * 39 / 40 * (1 - std::pow(0.005, 2.0 / 37)), 1e-6);
    }
};

QTEST_GUILESS_MAIN(TestAlarmRecords)
#include "tst_alarmrecords.moc"
