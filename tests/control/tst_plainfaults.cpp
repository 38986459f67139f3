#include "models/control/tails.h"
#include "models/numeric/statistics.h"
#include "tests/control/studies.h"

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// So rare that a test's few rows hold no false alarm.
const ChartOptions rare{.arl0 = 50'000};

/// Caps and lids in turns of a hundred rows, 20 sigma apart in x0 and x1.
Table twoProducts(Matrix values, const QString &column = u"product"_s)
{
    QStringList names;
    for (Index row = 0; row < values.rows(); ++row) {
        const bool isLid = row / 100 % 2 == 1;
        values(row, 0) += isLid ? 20 : 0;
        values(row, 1) -= isLid ? 20 : 0;
        names.append(isLid ? u"lid"_s : u"cap"_s);
    }
    Table table = tableOf(values);
    if (!column.isEmpty())
        table.columns.push_back(Column::fromTexts(column, names));
    return table;
}

Table ofProduct(const Matrix &values, const QString &name)
{
    Table table = tableOf(values);
    table.columns.push_back(Column::fromTexts(u"product"_s, QStringList(values.rows(), name)));
    return table;
}

/// Lots of about 500 parts; each tenth after the baseline of 300 has only ten.
Table inspectedLots(double laterDefectRate)
{
    Random random(1);
    Table table{{{u"inspected"_s}, {u"defects"_s}, {u"scrap %"_s}}};
    for (Index lot = 0; lot < 900; ++lot) {
        const Index size = lot >= 300 && lot % 10 == 0 ? 10 : 450 + random.below(100);
        double defects = 0;
        for (Index part = 0; part < size; ++part)
            defects += random.uniform() < (lot < 300 ? 0.02 : laterDefectRate);
        table.columns[0].values.append(double(size));
        table.columns[1].values.append(defects);
        table.columns[2].values.append(100 * defects / double(size));
    }
    return table;
}

} // namespace

class TestPlainFaults : public QObject {
    Q_OBJECT

private slots:
    void oneReadingSixSigmaOffAlarms()
    {
        for (const Index baselineRows : {50, 400}) {
            for (Seed seed = 1; seed <= 4; ++seed) {
                // Outliers in the baseline, of this variable or another, must not blind the chart.
                const Matrix baseline = shifted(wavering(baselineRows, 5, seed, 0), seed % 2 == 0 ? 0 : 4, 9, 7, 8);
                Matrix later = wavering(20, 5, 10 + seed, 0);
                later(10, 0) = seed > 2 ? 6 : -6;
                const Verdicts verdicts = watch(chartOf(baseline), later);
                QCOMPARE(verdicts.causes[10], 0);
                QCOMPARE(verdicts.symptoms[10], int(seed > 2 ? Symptom::High : Symptom::Low));
            }
        }
    }

    void limitsAllowForTheShapeOfTheReadings()
    {
        for (const Shape shape : {Shape::Normal, Shape::HeavyTailed, Shape::Skewed}) {
            const Matrix later = simulated(200'000, 1, 99, shape);
            std::vector<double> rates;
            for (Seed seed = 1; seed <= 15; ++seed) {
                const Matrix baseline = simulated(1000, 1, seed, shape);
                const auto [low, high] = predictionLimits(asSpan(baseline), 1000, 1e-3);
                rates.push_back(double((later.array() < low || later.array() > high).count()) / 200'000);
            }
            VERIFY_WITHIN(median(rates), 0.2e-3, 1.5e-3);
        }
    }

    void wearStaysInAlarmUnlessTheUserLetsItWander()
    {
        Matrix values = wavering(1300, 2, 1, 0);
        values.col(0) += Vector::LinSpaced(1300, 0, 13);
        const ControlStudy held = fitted(tableOf(values));
        QCOMPARE(shareInAlarm(held, {850, 1300}), 1);
        QCOMPARE(alarmsOf(held, {1300, 1300}).front(), u"x0 high");
        QCOMPARE(unsteadyVariables(held.stages().back()), QStringList{u"x0"_s});

        const auto wandering = [&](Tolerance limits) {
            return fitted(tableOf(values), 300, rare, [&](ControlSettings &settings) {
                settings.setRules(u"x0"_s, {.mayWander = true, .limits = limits});
            });
        };
        QCOMPARE(alarmsOf(wandering({})), QStringList());
        VERIFY_CONTAINS(findingsOf(wandering({})), u"a drift never does");
        const ControlStudy bounded = wandering({.high = 9});
        QCOMPARE(alarmsOf(bounded, {1300, 1300}), QStringList{u"x0 above_limit"_s});
        QCOMPARE(bounded.episode(bounded.episodeCount() - 1).severity, Severity::Critical);
    }

    void aWanderingVariableThatJumpsOnTheFirstRowAlarms()
    {
        const ControlStudy study = fitted(tableOf(shifted(wavering(320, 2, 1, 0), 0, 30, 300)), 300, rare,
                                          [](ControlSettings &settings) { settings.rules[u"x0"_s].mayWander = true; });
        QCOMPARE(alarmsOf(study, {301, 301}), QStringList{u"x0 high"_s});
    }

    void aLastingStepOnAutocorrelatedDataStays()
    {
        QVERIFY(shareInAlarm(fitted(tableOf(shifted(wavering(1500, 3, 1, 0.95), 0, 7, 1000)), 1000), {1100, 1500}) >
                0.97);
    }

    void spreadIsWatched()
    {
        ChartOptions inFours = rare;
        inFours.subgroupSize = 4;
        Matrix split = wavering(880, 1, 1, 0), quiet = split;
        for (Index row = 800; row < 880; row += 4)
            split.col(0).segment(row, 4) += Eigen::Vector4d(-8, 0, 0, 8);
        QCOMPARE(alarmsOf(fitted(tableOf(split), 800, inFours)), QStringList{u"x0 scattered"_s});
        quiet.bottomRows(80) *= 0.2;
        QCOMPARE(alarmsOf(fitted(tableOf(quiet), 800, inFours)), QStringList{u"x0 steady"_s});
        QCOMPARE(alarmsOf(fitted(tableOf(quiet), 800)).back(), u"x0 steady");
    }

    void subgroupsOfUnequalSizeKeepTheRate()
    {
        Random random(1);
        std::vector<double> labels;
        for (int group = 0; labels.size() < 66'000; ++group)
            labels.insert(labels.end(), 1 + random.below(5), group);
        const Matrix values = wavering(66'000, 1, 1, 0);
        const Chart chart =
            Chart::fit({values.topRows(6000), {labels.begin(), labels.begin() + 6000}}, {.arl0 = 100}, {});
        const Verdicts verdicts = watch(chart, values.bottomRows(60'000), true, std::span(labels).subspan(6000));
        VERIFY_WITHIN(20'000 / double(alarmCount(verdicts)), 70, 150);
    }

    void aSensorThatFallsSilentAlarms()
    {
        Matrix values = wavering(400, 2, 1, 0);
        values.col(1).tail(50).setConstant(missing);
        const ControlStudy study = fitted(tableOf(values), 300, rare);
        QCOMPARE(alarmsOf(study), QStringList{u"x1 silent"_s});
        QCOMPARE(study.episode(0).began, 351);
        VERIFY_CONTAINS(study.status().verdict, u"x1 is giving no readings");
        QCOMPARE(alarmsOf(fitted(tableOf(values.rightCols(1)), 300, rare)), QStringList{u"x0 silent"_s});
        const auto allowBlanks = [](ControlSettings &settings) { settings.rules[u"x1"_s].mayBeBlank = true; };
        QCOMPARE(fitted(tableOf(values), 300, rare, allowBlanks).status().tone, Tone::Good);
        for (Index row = 352; row < 400; row += 3)
            values(row, 1) = 0.1 * double(row % 7);
        QCOMPARE(alarmsOf(fitted(tableOf(values), 300, rare)), QStringList{u"x1 silent"_s});
    }

    void eachProductHasItsOwnBaseline()
    {
        const Matrix values = shifted(wavering(1000, 3, 1, 0.5), 0, 6, 900);
        ControlStudy study = reopened(fitted(twoProducts(values), 600, rare));
        QCOMPARE(shareInAlarm(study, {601, 900}), 0);
        QVERIFY(shareInAlarm(study, {901, 1000}) > 0.95);

        const ControlStudy mixed = fitted(twoProducts(values.topRows(700), {}), 600, rare);
        QCOMPARE(mixed.status().tone, Tone::Warning);
        VERIFY_CONTAINS(mixed.status().verdict, u"two separate groups in x0, x1");
    }

    void anUnknownProductCannotBeToldUntilItHasABaseline()
    {
        ControlStudy study = fitted(twoProducts(wavering(600, 3, 1, 0)), 600, rare);
        QCOMPARE(study.receive({ofProduct(wavering(20, 3, 2, 0), u" CAP"_s)}, {}).alarms, QStringList());
        const Table lines = study.receive({ofProduct(wavering(200, 3, 3, 0), u"tray"_s)}, {}).lines;
        QVERIFY(lines.column(u"alarm"_s).isBlank());
        QCOMPARE(study.status().tone, Tone::Warning);
        VERIFY_CONTAINS(study.status().verdict, u"Cannot tell from row 621: product “tray” has no baseline");

        study.startStage({621, 820});
        study.fit({});
        for (const QString &product : {u"tray"_s, u"cap"_s})
            QCOMPARE(study.receive({ofProduct(wavering(20, 3, 4, 0), product)}, {}).alarms, QStringList());
        QVERIFY(!study.isInAlarm());
    }

    void aCountdownAndARoundedSettingDoNoHarm()
    {
        Matrix values = wavering(60, 3, 1, 0);
        values.col(1) = Vector::LinSpaced(60, 500, 441);
        values.col(2).setConstant(812.1);
        values.col(2).tail(30).setConstant(812.1F);
        values(59, 2) = 812.2;
        ControlStudy study = fitted(tableOf(values.topRows(25)), 25, rare);
        QCOMPARE(study.settings.variables, (QStringList{u"x0"_s, u"x2"_s}));
        study.receive({tableOf(values.bottomRows(35))}, {});
        QCOMPARE(alarmsOf(study), QStringList{u"x2 no_longer_constant"_s});
        QCOMPARE(study.episode(0).first, 60);
        VERIFY_CONTAINS(findingsOf(study), u"Autocorrelation could not be tested");
    }

    void theFirstCauseIsNamedWithWhatFollowedIt()
    {
        Matrix values = shifted(wavering(340, 6, 1, 0.6), 0, 8, 300);
        for (const Index length : {2, 3, 4})
            values.col(length) = 0.6 * values.col(length) - 0.7 * values.col(0) + 0.4 * values.col(1);
        values.col(5) = values.col(0);
        const ControlStudy study = fitted(tableOf(values), 300, rare);
        QCOMPARE(alarmsOf(study), QStringList{u"x0 high"_s});
        QStringList followers = alarmTable(study, {0}).column(u"followed_by"_s).text(0).split(u"; "_s);
        followers.sort();
        QCOMPARE(followers.join(u' '), u"x2 x3 x4 x5");
    }

    void nothingIsForecastAcrossAStop()
    {
        Matrix values(6000, 3);
        for (Index run = 0; run < 60; ++run)
            values.middleRows(100 * run, 100) = wavering(100, 3, run, 0.95);
        const ControlStudy study = fitted(timed(tableOf(values), 100), 2000);
        Index firstRowAlarms = 0;
        for (Index row = 2001; row < 6000; row += 100)
            firstRowAlarms += study.history().samplesOver({row, row});
        QVERIFY(firstRowAlarms <= 2);
        QVERIFY(study.stages().back().chart().spikeLimit < 8);
    }

    void startUpRowsCanBeSetAside()
    {
        Matrix values = wavering(1000, 2, 1, 0);
        for (Index row = 100; row < 1000; row += 100)
            values.col(0).segment(row, 3).array() -= 15;
        ChartOptions options = rare;
        options.startUpRows = 3;
        const ControlStudy study = fitted(timed(tableOf(shifted(values, 0, 8, 903, 904)), 100), 450, options);
        QCOMPARE(study.stages().back().chart().baselineSamples, 450 - 4 * 3);
        QCOMPARE(alarmsOf(study), QStringList{u"x0 high"_s});
        QCOMPARE(study.episode(0).first, 904);

        // A slower cycle is not one stop after another.
        Table rows = timed(tableOf(shifted(wavering(400, 2, 1, 0), 0, 9, 350)));
        rows.columns[0].values = rows.columns[0].values.slice(0, 300);
        for (int row = 0; row < 100; ++row)
            rows.columns[0].values.append(rows.columns[0].values.back() + 200'000);
        QCOMPARE(shareInAlarm(fitted(rows, 300, options), {351, 400}), 1);
    }

    void countsAreJudgedByTheirLotsAndMayBeNil()
    {
        const ControlStudy steady = fitted(inspectedLots(0.02), 300, {.arl0 = 2000});
        QCOMPARE(steady.settings.lotSizeColumn, u"inspected");
        QVERIFY(shareInAlarm(steady, {301, 900}) < 0.01);
        QVERIFY(shareInAlarm(fitted(inspectedLots(0.05), 300, {.arl0 = 2000}), {311, 900}) > 0.95);

        Matrix counts = (wavering(400, 1, 1, 0).array() + 1).round().max(0);
        counts.bottomRows(100).setZero();
        QVERIFY(!alarmsOf(fitted(tableOf(counts))).contains(u"x0 stuck"));
    }

    void aRareFalseAlarmIsAskedForInTime()
    {
        ControlStudy study;
        study.import(timed(tableOf(wavering(2000, 2, 1, 0)), 500), {});
        study.preferWeeklyFalseAlarms();
        study.fit({});
        const Chart &chart = study.stages().back().chart();
        QCOMPARE(chart.options.arl0, 7 * 24 * 720);
        VERIFY_CONTAINS(findingsOf(study), u"that is one a week");
        QVERIFY(runLength(chart, wavering(600'000, 2, 2, 0)) > 30'000);
        QVERIFY(runLength(chart, shifted(wavering(3000, 2, 3, 0), 0, 1.5)) < 30);
        VERIFY_CONTAINS(findingsOf(fitted(study.history().rows, 2000, {})), u"that is one in 17 minutes");
    }
};

QTEST_GUILESS_MAIN(TestPlainFaults)
#include "tst_plainfaults.moc"
