#include "models/live/linkedchart.h"
#include "models/live/livehub.h"
#include "models/project/projectfile.h"
#include "models/studies/burn/example.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/example.h"
#include "tests/live/support/collector.h"
#include "tests/live/support/line.h"
#include "tests/live/window/pickfrommenu.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/workspace.h"

#include <QDir>
#include <QSignalSpy>

using namespace plumbline;
using namespace plumbline::test;

namespace {

constexpr Index fittedShots = 240;

/// The rows of the shots [from, to), counted from 0.
Table ofShots(const Table &table, Index from, Index to)
{
    const Series<double> &ids = table.column(u"shot"_s).values;
    const auto position = [&](Index shot) {
        return std::lower_bound(ids.begin(), ids.end(), double(1001 + shot)) - ids.begin();
    };
    return table.slice(position(from), position(to));
}

} // namespace

class TestJoinedUp : public QObject {
    Q_OBJECT

    const dimension::Simulation m_files = dimension::simulateMoulding(fittedShots + 30, 2);
    std::shared_ptr<DimensionStudy> m_shots;
    std::optional<Driver> m_driver;

    LiveHub &hub() { return m_driver->window().liveHub(); }

    void open(const StudyPointer &study)
    {
        ProjectFile(m_driver->path(u"line.plumb"_s)).save({{study}}, {});
        m_driver->document().open(m_driver->path(u"line.plumb"_s));
        m_driver->waitForJobs();
    }

    void writeShots(Index from, Index to)
    {
        appendToFile(m_driver->path(u"shots.csv"_s), csvOf(ofShots(m_files.machine, from, to), from == fittedShots));
        for (Index shot = from; shot < to; ++shot)
            writeFile(m_driver->path(u"curves/shot_00%1.csv"_s.arg(1001 + shot)),
                      csvOf(ofShots(m_files.curves, shot, shot + 1), true));
    }

private slots:
    void initTestCase()
    {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        m_shots = std::make_shared<DimensionStudy>();
        m_shots->name = u"Housing"_s;
        m_shots->import({ofShots(m_files.machine, 0, fittedShots),
                         dimension::reduceCurves(ofShots(m_files.curves, 0, fittedShots), {}, {}), m_files.settings,
                         ofShots(m_files.sizes, 0, fittedShots)},
                        {});
        m_shots->fit({});
    }

    void init() { m_driver.emplace(); }
    void cleanup() { m_driver.reset(); }

    void shotsWithCurvesGiveTheBatchLinesAndFeedTheirChart()
    {
        open(m_shots);
        pickFromMenu(m_driver->window(), u"Chart in Control"_s, u"Predicted sizes"_s);
        m_driver->waitForJobs();
        const Index charted = m_driver->study<ControlStudy>(1).itemCount();
        Table lines;
        const QObject listener;
        connect(&hub(), &LiveHub::received, &listener, [&](QUuid study, const LiveUpdate &update) {
            if (study == m_shots->id)
                lines.append(update.outcome.lines);
        });
        hub().connectTo(m_shots->id, {Address::parse(u"file:%1?curves=%2"_s.arg(m_driver->path(u"shots.csv"_s),
                                                                                m_driver->path(u"curves"_s)))});
        writeShots(fittedShots, fittedShots + 10);
        QTest::qWait(100);
        writeShots(fittedShots + 10, fittedShots + 30);
        QTRY_COMPARE_WITH_TIMEOUT(m_driver->study<ControlStudy>(1).itemCount(), charted + 30, 30'000);
        QCOMPARE(m_driver->study<Study>().connection.malformedCount, 0);
        m_driver->screenshot(u"live-linked"_s);

        DimensionStudy batch = *m_shots;
        const auto curves = dimension::readCurves(m_driver->path(u"curves"_s), batch.curveReading(), {});
        QCOMPARE(
            csvOf(lines, true),
            csvOf(batch.predict({ofShots(m_files.machine, fittedShots, fittedShots + 30), curves}, {}).lines, true));

        // As after a kill, with the curve files gone as well.
        QVERIFY(QDir(m_driver->path(u"curves"_s)).removeRecursively());
        const Project reopened = ProjectFile(m_driver->path(u"line.plumb"_s)).load({});
        const auto predictions = [](const Study &study) { return csvOf(study.feed(Feed::Predictions, 0, {}), true); };
        QCOMPARE(predictions(*reopened.studies.front()), predictions(batch));
    }

    void errorsFollowAsSizesAreMeasured()
    {
        DimensionStudy shots = *m_shots;
        const Index end = fittedShots + 30;
        shots.predict({ofShots(m_files.machine, fittedShots, end),
                       dimension::reduceCurves(ofShots(m_files.curves, fittedShots, end), shots.curveReading(), {})},
                      {});
        open(shots.copy());
        pickFromMenu(m_driver->window(), u"Chart in Control"_s, u"Prediction errors"_s);
        m_driver->waitForJobs();
        QCOMPARE(m_driver->message(), QString());
        const Index charted = m_driver->study<ControlStudy>(1).itemCount();
        hub().addTyped(shots.id, ofShots(m_files.sizes, fittedShots, fittedShots + 2));
        QTRY_COMPARE(m_driver->study<ControlStudy>(1).itemCount(), charted + 2);
    }

    void clickingAnAlarmOpensItsShot()
    {
        open(m_shots);
        pickFromMenu(m_driver->window(), u"Chart in Control"_s, u"Shot features"_s);
        m_driver->waitForJobs();
        Table shot = ofShots(m_files.machine, fittedShots, fittedShots + 1);
        shot.columns[1].values = {900};
        const QString curves = writeFile(m_driver->path(u"1241.csv"_s),
                                         csvOf(ofShots(m_files.curves, fittedShots, fittedShots + 1), true));
        hub().replay(m_shots->id, {shot, {curves}}, u"shot"_s);
        QTRY_COMPARE(hub().status(m_driver->study<Study>(1).id).alarmCount, 1);
        QTest::qWait(150);

        QSignalSpy requests(m_driver->window().currentWorkspace(), &Workspace::revealRequested);
        ChartView &chart = find<ChartView>(m_driver->window(), u"Control chart"_s);
        const control::History &history = m_driver->study<ControlStudy>(1).history();
        const QPoint marker =
            chart.positionOf(history.alarmRows.back(), std::min(history.alarmStatistics.back(), chart.yRange().to));
        QTest::mouseClick(&chart, Qt::LeftButton, {}, marker + QPoint(0, 2));
        QCOMPARE(requests.value(0), (QVariantList{m_shots->id, u"1241"_s}));
        QVERIFY(m_driver->window().currentWorkspace()->inherits("plumbline::DimensionWorkspace"));
        QCOMPARE(m_driver->message(), QString());
    }

    void imagesFeedTheirChartAndOutliveTheirFiles()
    {
        const StudyPointer burns = burn::exampleStudy({});
        Document document;
        LiveHub hub(document);
        const std::shared_ptr<Study> chart = makeLinkedChart(*burns, Feed::Area, {});
        const auto file = std::make_shared<ProjectFile>(m_driver->path(u"line.plumb"_s));
        file->save({{burns, chart}}, {});
        document.reset({{burns, chart}}, file);
        document.edit(burns->id, u"Rename"_s, [](Study &study) { study.name = u"Grinder"_s; });

        QDir camera(m_driver->path(u"camera"_s));
        hub.connectTo(burns->id, {Address::parse(u"folder:%1?settle=0"_s.arg(camera.path()))});
        QVERIFY(camera.mkpath(u"lot 7"_s));
        for (const int part : {1, 2})
            burn::simulatePart(burn::BurnShape::Full, {160, 120}, part)
                .photo.save(camera.filePath(u"lot 7/%1.png"_s.arg(part)));
        QTRY_COMPARE(document.project().find(chart->id)->itemCount(), chart->itemCount() + 2);
        QVERIFY(hub.status(burns->id).alarmCount > 0);
        // The study's burnt images are no part of the baseline, so the first burnt part is an alarm.
        const auto &followed = static_cast<const ControlStudy &>(*document.project().find(chart->id));
        QCOMPARE(followed.episodeCount(), 1);
        QCOMPARE(followed.episode(0).first, chart->itemCount() + 1);
        const auto areas = [&](const Project &project) {
            return project.find(burns->id)->feed(Feed::Area, burns->itemCount(), {});
        };
        const Table live = areas(document.project());
        QCOMPARE(live.columns.front().text(0), u"lot 7/1.png");

        QVERIFY(camera.removeRecursively());
        QCOMPARE(csvOf(areas(ProjectFile(file->path()).load({})), true), csvOf(live, true));
        document.undoStack().undo();
        QTRY_COMPARE(csvOf(areas(document.project()), true), csvOf(live, true));
    }
};

QTEST_MAIN(TestJoinedUp)
#include "tst_joinedup.moc"
