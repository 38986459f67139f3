#include "models/report/section.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/joins.h"
#include "tests/dimension/studies.h"

#include <QTemporaryDir>

#include <ranges>

using namespace plumbline;
using namespace plumbline::dimension;
using namespace plumbline::test;

// A part is counted once and as itself, although the counter starts again each day.

namespace {

constexpr Index shotsADay = 100;

/// The columns shot, time, hold, melt and size. A hold of 560 makes scrap.
Table day(int number, const std::vector<double> &holds)
{
    Random random(number);
    Table table{
        {{u"shot"_s}, {u"time"_s, {}, ColumnKind::Time}, {u"hold"_s}, {u"melt"_s}, {.name = size, .unit = u"mm"_s}},
        {{.path = u"day.csv"_s}}};
    for (Index shot = 0; shot < shotsADay; ++shot) {
        const double hold = holds[shot * holds.size() / shotsADay];
        const double cells[] = {double(shot + 1), 86'400'000.0 * (20'500 + number) + 30'000.0 * double(shot + 900),
                                hold, random.normal(),
                                std::round(2e6 + 20 * (hold - 500) + 30 * random.normal()) / 1e4};
        for (std::size_t j = 0; j < std::size(cells); ++j)
            table.columns[j].values.append(cells[j]);
    }
    return table;
}

Table only(Table table, const QString &names)
{
    std::erase_if(table.columns, [&](const Column &column) { return !names.split(u' ').contains(column.name); });
    return table;
}

Table changesIn(const Table &shots, const QString &names)
{
    Rows rows = rowRange(0, shots.rowCount());
    const Series<double> holds = shots.column(u"hold"_s).values;
    std::erase_if(rows, [&](Index row) { return row > 0 && holds[row] == holds[row - 1]; });
    return only(shots.selected(rows), names);
}

std::vector<double> holdsInForce(const DimensionStudy &study)
{
    const SettingsLog &log = study.data().settings();
    return log.values.column(u"hold"_s)
        .selected(log.inForce(study.data().places(), rowRange(0, study.data().count())).changes)
        .values.toVector();
}

} // namespace

class TestDimensionIdentity : public QObject {
    Q_OBJECT

    const Table m_first = day(1, {500, 560, 510, 560});
    Table m_days = m_first;

    DimensionStudy fitted(const Table &shots)
    {
        DimensionStudy study = imported(shots);
        study.fit({});
        return study;
    }

private slots:
    void initTestCase()
    {
        m_days.append(day(2, {560, 500}));
        m_days.append(day(3, {490, 520}));
    }

    void eachDayHasItsOwnSettings_data()
    {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<bool>("comesByDay");
        QTest::newRow("by time") << u"shot time hold"_s << false;
        QTest::newRow("by order") << u"shot hold"_s << false;
        QTest::newRow("a log that grows, by time") << u"shot time hold"_s << true;
        QTest::newRow("a log that grows, by order") << u"shot hold"_s << true;
    }

    void eachDayHasItsOwnSettings()
    {
        QFETCH(QString, columns);
        QFETCH(bool, comesByDay);
        DimensionStudy study;
        for (Index end = comesByDay ? shotsADay : m_days.rowCount(); end <= m_days.rowCount(); end += shotsADay) {
            const Table shots = m_days.slice(comesByDay ? end - shotsADay : 0, end);
            study.import(
                {.shots = only(shots, u"shot time melt"_s), .settings = changesIn(m_days.slice(0, end), columns)}, {});
        }
        QCOMPARE(holdsInForce(study), m_days.column(u"hold"_s).values.toVector());
    }

    void yesterdaysLogIsNotPlayedAgain()
    {
        DimensionStudy study;
        const Table log = changesIn(m_first, u"shot hold"_s);
        for (const Table &shots : {m_first, day(2, {560})})
            study.import({.shots = only(shots, u"shot time melt"_s), .settings = log}, {});
        const std::vector<double> holds = holdsInForce(study);
        QCOMPARE(std::count(holds.begin() + shotsADay, holds.end(), 560), shotsADay);
    }

    void sizesJoinTheirOwnDay()
    {
        const std::vector<double> expected = m_days.column(size).values.toVector();
        for (const QString &columns : {u"shot time size"_s, u"shot size"_s}) {
            DimensionStudy atOnce, byDay;
            atOnce.import({.shots = only(m_days, u"shot time hold"_s), .sizes = only(m_days, columns)}, {});
            QCOMPARE(atOnce.data().measured(size).toVector(), expected);
            for (Index first = 0; first < m_days.rowCount(); first += shotsADay) {
                byDay.import({.shots = only(m_days.slice(first, first + shotsADay), u"shot time hold melt"_s)}, {});
                byDay.import({.sizes = only(m_days.slice(first, first + shotsADay), columns)}, {});
            }
            QCOMPARE(byDay.data().measured(size).toVector(), expected);
        }
    }

    void sizesOfAnUnknownDayAreNamedAndNotGreen()
    {
        DimensionStudy study = fitted(day(1, {490, 500, 510}));
        for (const int number : {2, 3})
            study.predict({.shots = only(day(number, {500}), u"shot time hold melt"_s)}, {}, DimensionStudy::Keep::Yes);
        QCOMPARE(study.status().tone, Tone::Good);
        study.import({.sizes = only(day(2, {560}), u"shot size"_s)}, {});
        QCOMPARE(study.counts().measured, shotsADay);
        QCOMPARE(study.status().tone, Tone::Warning);
        VERIFY_CONTAINS(joinProblems(study.data()).join(u' '), u"not joined: 100 (1, 2,");
        study.import({.sizes = only(day(2, {560}), u"shot time size"_s)}, {});
        QCOMPARE(study.counts().measuredScrap, shotsADay);
        QVERIFY(study.data().unclearSizes().empty());
    }

    void curvesJoinTheirOwnDay()
    {
        const QTemporaryDir folder;
        QByteArray all = "shot,t,p\n";
        for (int shot = 0; shot < 12; ++shot) {
            QByteArray one = "t,p\n";
            for (int t = 0; t < 25; ++t) {
                one += QString::asprintf("%d,%d\n", t, 100 + shot).toLatin1();
                all += QString::asprintf("%d,%d,%d\n", shot % 4 + 1, t, 100 + shot).toLatin1();
            }
            writeFile(folder.filePath(u"day%1/shot_%2.csv"_s.arg(shot / 4).arg(shot % 4 + 1)), one);
        }
        const Table shots = m_days.selected(Rows{0, 1, 2, 3, 100, 101, 102, 103, 200, 201, 202, 203});
        for (const CurveSet &curves : {reduceCurves(parsed(all), {u"shot"_s}, {}), readCurves(folder.path(), {}, {})}) {
            DimensionStudy study, alone;
            study.import({.shots = shots, .curves = curves}, {});
            alone.import({.curves = curves}, {});
            alone.import({.curves = curves}, {});
            for (const DimensionStudy *each : {&study, &alone}) {
                const Column &means = each->data().curves().features.columns.front();
                QCOMPARE(means.selected(each->data().curveRows().span()).values.toVector(),
                         numbersFrom(100, 12).toVector());
            }
        }
    }

    void curvesJoinByTheTimeInTheirNames()
    {
        const Table shots = m_days.selected(Rows{0, 1, 2, 3, 100, 101, 102, 103, 200, 201, 202, 203});
        for (const QString &form : {u"yyyyMMddHHmmss"_s, u"yyyy-MM-dd HH-mm-ss"_s, u"yyyyMMdd"_s}) {
            const QTemporaryDir folder;
            for (Index row = 4; row < shots.rowCount(); ++row) {
                const auto time = QDateTime::fromMSecsSinceEpoch(qint64(shots.columns[1].values[row]), Qt::UTC);
                QByteArray samples = "t,cav\n";
                for (int t = 0; t < 25; ++t)
                    samples += QString::asprintf("%d,%d.%02d\n", t, int(row), t).toLatin1();
                writeFile(folder.filePath(u"mold_data_%1_%2.csv"_s.arg(time.toString(form)).arg(row % 4 + 1)), samples);
            }
            DimensionStudy study;
            study.import({.shots = shots.slice(0, 8), .curves = readCurves(folder.path(), {}, {})}, {});
            QCOMPARE(study.data().curveRows().toVector(), (Rows{-1, -1, -1, -1, 0, 1, 2, 3}));
            VERIFY_CONTAINS(unjoinedData(study.data()).join(u' '), u"Curves without a shot: 4");
        }
    }

    void settingsOfMoreDaysThanTheShotsNeedTimes()
    {
        DimensionStudy study;
        study.import(
            {.shots = only(m_days, u"shot time melt size"_s), .settings = changesIn(m_days, u"shot time hold"_s)}, {});
        study.setOptions({.sizes = {{size, {199.9, 200.1}}}});
        study.fit({});
        const Table shots = only(day(4, {560}), u"shot time melt"_s);
        Table log = day(4, {500, 560});
        log.append(day(5, {510, 500}));
        VERIFY_CONTAINS(errorOf([&] {
                            DimensionStudy(study).predict({.shots = shots, .settings = changesIn(log, u"shot hold"_s)},
                                                          {});
                        }),
                        u"Add a column of times");
    }

    void settingsThatComeLateCanBeApplied()
    {
        DimensionStudy study;
        const Table first = day(1, {500, 560, 510, 560, 490, 560, 520, 500}), second = day(2, {560});
        study.import(
            {.shots = only(first, u"shot time melt size"_s), .settings = changesIn(first, u"shot time hold"_s)}, {});
        study.setOptions({.sizes = {{size, {199.9, 200.1}}}});
        study.fit({});
        const Table shots = only(second, u"shot time melt"_s);
        study.predict({.shots = shots}, {}, DimensionStudy::Keep::Yes);
        study.predict({.shots = shots, .settings = changesIn(second, u"shot time hold"_s)}, {},
                      DimensionStudy::Keep::Yes);
        QCOMPARE(study.countsOver(100, 200).predictedScrap, 0);
        study.judgeAgain({}, u"The log came late"_s, {});
        QCOMPARE(study.countsOver(100, 200).predictedScrap, 100);
    }

    void aUnitInOneNameAloneMakesNoOtherColumn()
    {
        for (const auto &[ours, theirs] :
             {std::pair(u"size (mm)"_s, u"Size"_s), std::pair(u"size"_s, u"size [mm]"_s)}) {
            Table shots = day(1, {490, 500, 510});
            shots.columns.back() = {ours, shots.columns.back().values};
            DimensionStudy study;
            study.import({.shots = shots}, {});
            study.setOptions({.sizes = {{ours, {199.9, 200.1}}}});
            study.fit({});
            study.predict({.shots = shots, .sizes = Table{{{u"shot"_s, {5}}, {theirs, {200.4}}}}}, {});
            QCOMPARE(study.counts().measuredScrap, 1);
            VERIFY_CONTAINS(
                errorOf([&] { study.predict({.shots = shots, .sizes = parsed("shot,Laenge\n5,200.4\n")}, {}); }),
                u"no column “%1”"_s.arg(ours));
        }
    }

    void noBadReadingIsAccepted()
    {
        DimensionStudy study = fitted(day(1, {490, 500, 510}));
        study.import(
            {.sizes = parsed("shot,size\n1,200.4 H\n2,200.4 NG\n3,≥200.2\n4,OVER\n5,NOK\n6,200.01 OK\n7,NA\n")}, {});
        study = reopened(study);
        using enum Verdict;
        for (const auto &[row, expected] :
             std::views::enumerate(std::array{Reject, Reject, Reject, Measure, Measure, Accept, Accept}))
            QCOMPARE(study.verdicts(size).verdict(row), expected);
    }

    void theLaterOfTwoReadingsCounts()
    {
        DimensionStudy study = fitted(day(1, {490, 500, 510}));
        const double noon = m_first.columns[1].values.back();
        const Table twice{
            {{u"shot"_s, {5, 5}}, {u"time"_s, {noon + 60'000, noon}, ColumnKind::Time}, {size, {200.4, 200}}}};
        for (int times = 0; times < 3; ++times) {
            study.import({.sizes = twice}, {});
            QCOMPARE(study.data().measured(size)[4], 200.4);
        }
    }

    void archivedShotsAreNotCountedAgain()
    {
        DimensionStudy study = fitted(m_first);
        study.predict({.shots = m_days}, {}, DimensionStudy::Keep::Yes);
        const Index scrap = study.counts().measuredScrap;
        QCOMPARE(study.archive(m_days.columns[1].values[200], u"old.plumb"_s, {}), 100);
        VERIFY_CONTAINS(study.predict({.shots = m_days}, {}, DimensionStudy::Keep::Yes).problems.join(u' '),
                        u"not added again: 100");
        study.import({.shots = m_days.slice(100, 200)}, {});
        QVERIFY(study.itemCount() == 300 && study.counts().measuredScrap == scrap);
        const QString verdict = study.report({101, 110}, {}).status.verdict;
        QVERIFY2(verdict.contains(u" 10 older items") && !verdict.contains(u"scrap"), qPrintable(verdict));
    }

    void aGrowingExportAddsEachShotOnce()
    {
        for (const QString &columns : {u"shot time hold melt size"_s, u"shot hold melt size"_s, u"hold melt size"_s}) {
            DimensionStudy study = fitted(only(m_first, columns));
            for (const Index count : {200, 250, 300, 300})
                QCOMPARE(study.predict({.shots = only(m_days.slice(0, count), columns)}, {}, DimensionStudy::Keep::Yes)
                             .lines.rowCount(),
                         count);
            QCOMPARE(study.itemCount(), 300);
            QCOMPARE(study.counts().measuredScrap, 100);
        }
    }

    void aLaterFileInAnotherUnitIsConverted()
    {
        DimensionStudy study = fitted(day(1, {490, 500, 510}));
        Table later = changed(day(2, {560, 500}), size, [](Index, double value) { return 1000 * value; });
        later.columns.back().unit = u"µm"_s;
        study.receive({later}, {});
        QCOMPARE(study.counts().measuredScrap, 50);
    }

    void aReadingBeyondTheScaleIsNeverAGoodPart()
    {
        DimensionStudy study = fitted(day(1, {490, 500, 510}));
        study.import({.sizes = parsed("shot,size\n5,>200.05\n6,>200.1\n7,200.9*\n")}, {});
        const SizeVerdicts verdicts = study.verdicts(size);
        QCOMPARE((std::vector{verdicts.verdict(3), verdicts.verdict(4), verdicts.verdict(5), verdicts.verdict(6)}),
                 (std::vector{Verdict::Accept, Verdict::Measure, Verdict::Reject, Verdict::Reject}));
        study.fit({});
        study = reopened(study);
        QCOMPARE(study.counts().measuredScrap, 2);
        VERIFY_CONTAINS(study.status().verdict, u"to be measured again: 1");
        VERIFY_CONTAINS(SizeView(study, size).capabilityVerdict().text, u"cannot be called capable");
    }
};

QTEST_GUILESS_MAIN(TestDimensionIdentity)
#include "tst_dimensionidentity.moc"
