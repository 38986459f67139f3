#include "models/live/history.h"
#include "models/live/livehub.h"
#include "models/project/document.h"
#include "models/project/journal.h"
#include "models/project/projectfile.h"
#include "tests/live/support/collector.h"
#include "tests/live/support/line.h"
#include "tests/support/support.h"

#include <QSemaphore>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

class TestLiveHub : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Document> m_document;
    std::optional<LiveHub> m_hub;
    QStringList m_failures;
    QUuid m_id;
    Index m_written = 0;

    QString path(const QString &name) const { return m_folder->filePath(name); }
    StudyPointer study(QUuid id = {}) const { return m_document->project().find(id.isNull() ? m_id : id); }
    Index received(QUuid id = {}) const { return study(id)->itemCount() - baselineRows; }
    void connectToLog(QUuid id) { m_hub->connectTo(id, {Address::parse(u"file:"_s + path(u"log.csv"_s))}); }

    void write(Index count)
    {
        appendToFile(path(u"log.csv"_s), csvOf(processRows(m_written, m_written + count), m_written == 0));
        m_written += count;
    }

    bool settles()
    {
        return QTest::qWaitFor([&] { return !m_hub->isAnyRunning() && !m_document->jobs().isBusy(); }, 30'000);
    }

    bool saves(const QString &name = {})
    {
        bool isSaved = false;
        m_document->save(name.isEmpty() ? name : path(name), [&] { isSaved = true; });
        return QTest::qWaitFor([&] { return isSaved; }, 30'000);
    }

    void rename(const QString &name)
    {
        m_document->edit(m_id, u"Rename"_s, [name](Study &edited) { edited.name = name; });
    }

    void editChart(const std::function<void(ControlStudy &)> &change)
    {
        m_document->edit(m_id, u"Edit"_s, [change](Study &edited) { change(static_cast<ControlStudy &>(edited)); });
    }

    /// Equal only if the study has seen just the rows written, in their order.
    bool judgesAsBatch(const Study &live) const
    {
        const auto batch = fittedChart();
        batch->receive({processRows(0, m_written)}, {});
        const Arrival next{processRows(m_written, m_written + 1)};
        return live.itemCount() == batch->itemCount() &&
               live.copy()->receive(next, {}).lines.column(u"statistic"_s).values[0] ==
                   batch->receive(next, {}).lines.column(u"statistic"_s).values[0];
    }

    Index storedRows(QUuid id) const
    {
        Index count = 0;
        readHistory(m_hub->journalPath(), *study(id), HistoryPart::Data, {},
                    [&](const Table &piece) { count += piece.rowCount(); });
        return count;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_hub.emplace(m_document.emplace());
        connect(&*m_document, &Document::failed, this, [this](const QString &text) { m_failures.append(text); });
        const auto chart = fittedChart();
        m_id = chart->id;
        m_document->reset({{chart}});
        m_written = 0;
    }

    void cleanup()
    {
        m_hub.reset();
        m_document.reset();
        QCOMPARE(std::exchange(m_failures, {}), QStringList());
    }

    void aReplayPausesStepsAndIsUndone()
    {
        m_hub->replay(m_id, {processRows(0, m_written = 500)}, u"rows"_s, {1e9, true});
        m_hub->step(m_id);
        m_hub->step(m_id);
        QTRY_COMPARE(received(), 2);
        QTest::qWait(60);
        QCOMPARE(received(), 2);
        m_hub->setPace(m_id, {1e9});
        QVERIFY(settles());
        QVERIFY(judgesAsBatch(*study()));

        m_document->undoStack().undo();
        QTRY_VERIFY(study()->connection.journalEntry > 0);
        QCOMPARE(received(), 0);
        m_document->undoStack().redo();
        QVERIFY(saves(u"a.plumb"_s));
        QTRY_VERIFY(errorOf([&] { storedRows(m_id); }).isEmpty());
        QCOMPARE(storedRows(m_id), 500);
    }

    void aDiscardedReplayLeavesTheProjectAsItWas()
    {
        QVERIFY(saves(u"a.plumb"_s));
        m_hub->replay(m_id, {processRows(0, 50)}, u"rows"_s, {1e9});
        QVERIFY(settles());
        QCOMPARE(received(), 50);
        QCOMPARE(ProjectFile(path(u"a.plumb"_s)).load({}).studies.front()->itemCount(), baselineRows);
    }

    void aTypedRowIsStoredAtOnce()
    {
        QVERIFY(saves(u"a.plumb"_s));
        m_hub->addTyped(m_id, processRows(0, m_written = 1));
        QTRY_COMPARE(received(), 1);
        QVERIFY(settles());
        QVERIFY(judgesAsBatch(*ProjectFile(path(u"a.plumb"_s)).load({}).studies.front()));
    }

    void editsUndoAndARefitWhileRowsArriveLoseNothing()
    {
        QVERIFY(saves(u"a.plumb"_s));
        for (int click = 0; click < 10; ++click)
            connectToLog(m_id);
        const auto gate = std::make_shared<QSemaphore>();
        m_document->editInBackground(m_id, u"Slow"_s, [gate](Study &edited, const Progress &) {
            gate->tryAcquire(1, 30'000);
            edited.notes = u"refitted"_s;
        });
        for (int round = 1; round <= 60; ++round) {
            write(20);
            QTest::qWait(round % 7);
            rename(u"Name %1"_s.arg(round));
            if (round == 30) {
                gate->release();
                QTRY_VERIFY(!study()->notes.isEmpty());
            } else if (round > 30 && round % 4 == 0) {
                m_document->undoStack().undo();
            }
        }
        QTRY_COMPARE(received(), m_written);
        QCOMPARE(study()->name, u"Name 59");
        QCOMPARE(study()->notes, u"refitted");
        QVERIFY(judgesAsBatch(*study()));

        m_hub->stopAll();
        QVERIFY(settles());
        m_document->undoStack().setIndex(0);
        QTRY_COMPARE(received(), m_written);
        QVERIFY(judgesAsBatch(*study()));
    }

    void stoppingSavesRowsButNeverTheUsersEdits()
    {
        QVERIFY(saves(u"a.plumb"_s));
        write(100);
        connectToLog(m_id);
        QTRY_COMPARE(received(), 100);
        QVERIFY(!m_document->isModified());
        rename(u"Unsaved"_s);
        m_hub->stopAll();
        QVERIFY(settles());

        m_document->open(path(u"a.plumb"_s));
        QVERIFY(settles());
        QCOMPARE(study()->name, u"Line 4");
        QVERIFY(judgesAsBatch(*study()));
        write(5);
        QTest::qWait(100);
        QCOMPARE(received(), 100); // Opening never connects.
    }

    void saveAsWhileLiveTakesAllAlong()
    {
        QVERIFY(saves(u"a.plumb"_s));
        connectToLog(m_id);
        QTimer writer;
        writer.callOnTimeout([&] { write(3); });
        writer.start(1);
        QTRY_VERIFY(received() > 50);
        QVERIFY(saves(u"b.plumb"_s));
        QTest::qWait(50);
        writer.stop();
        QTRY_COMPARE(received(), m_written);
        QCOMPARE(storedRows(m_id), m_written);
        QVERIFY(judgesAsBatch(*ProjectFile(path(u"b.plumb"_s)).load({}).studies.front()));
    }

    void aDuplicateAndAnUndeletedStudyKeepTheirRows()
    {
        QVERIFY(saves(u"a.plumb"_s));
        write(100);
        connectToLog(m_id);
        QTRY_COMPARE(received(), 100);
        const std::shared_ptr<Study> duplicate = study()->copy();
        duplicate->id = QUuid::createUuid();
        m_document->addStudy(duplicate, u"Duplicate"_s);
        m_document->removeStudy(m_id);
        QVERIFY(settles());
        QVERIFY(saves() && saves());
        m_document->undoStack().undo();
        QVERIFY(saves());

        write(10);
        for (const QUuid &id : {m_id, duplicate->id})
            connectToLog(id);
        for (const QUuid &id : {m_id, duplicate->id}) {
            QTRY_COMPARE(received(id), 110);
            QVERIFY(judgesAsBatch(*study(id)));
            QCOMPARE(storedRows(id), 110);
        }
    }

    void rowsDroppedFromMemoryStayInTheJournal()
    {
        const Index count = 2 * controlKind().itemsKept + 1000;
        const Table some = processRows(0, 1000);
        Table many;
        while (many.rowCount() < count)
            many.append(some);
        m_hub->replay(m_id, {many}, u"rows"_s, {1e9});
        QVERIFY(settles());
        QCOMPARE(received(), count);
        QVERIFY(static_cast<const ControlStudy &>(*study()).history().rows.rowCount() < count);
        QCOMPARE(storedRows(m_id), count);
    }

    void rowsThatWereImportedAreNotTakenAgain()
    {
        QVERIFY(saves(u"a.plumb"_s));
        appendToFile(path(u"log.csv"_s), csvOf(processRows(-baselineRows, m_written = 3), true));
        connectToLog(m_id);
        QTRY_VERIFY(received() > 0);
        QVERIFY(judgesAsBatch(*study()));
        m_hub->stopAll();
        QVERIFY(settles());

        write(40);
        editChart([&](ControlStudy &chart) { chart.import(processRows(-baselineRows, m_written), {}); });
        connectToLog(m_id);
        QTest::qWait(60);
        write(2);
        QTRY_VERIFY(received() >= m_written);
        QVERIFY(judgesAsBatch(*study()));
        QCOMPARE(storedRows(m_id), 5);
    }

    void importingTheConnectedFileDoublesNothing()
    {
        QVERIFY(saves(u"a.plumb"_s));
        write(10);
        connectToLog(m_id);
        QTRY_COMPARE(received(), 10);
        // The import finds five rows that arrive while it runs, and three that the source has yet to deliver.
        const auto gate = std::make_shared<QSemaphore>();
        m_document->editInBackground(m_id, u"Import"_s, [gate](Study &edited, const Progress &) {
            gate->tryAcquire(1, 30'000);
            static_cast<ControlStudy &>(edited).import(processRows(0, 18), {});
        });
        write(5);
        QTRY_COMPARE(received(), 15);
        gate->release();
        QTRY_VERIFY(!m_document->jobs().isBusy());
        write(1);
        QTRY_COMPARE(storedRows(m_id), 16);
        write(6);
        QTRY_COMPARE(storedRows(m_id), 22);
        QVERIFY(judgesAsBatch(*study()));

        m_document->undoStack().undo();
        QTRY_VERIFY(judgesAsBatch(*study()));
    }

    void anAlarmIsNewsUntilItIsAcknowledgedOrUndone()
    {
        m_hub->replay(m_id, {processRows(0, 30, 4)}, u"rows"_s, {1e9});
        QVERIFY(settles());
        QCOMPARE(m_hub->status(m_id).alarmCount, 1);
        m_document->undoStack().undo();
        QCOMPARE(m_hub->status(m_id).alarmCount, 0);
        m_document->undoStack().redo();
        QTRY_COMPARE(m_hub->status(m_id).alarmCount, 1);
        const auto &chart = static_cast<const ControlStudy &>(*study());
        m_document->record(m_id, {chart.acknowledgement(chart.episode(0), u"Heater"_s, u"Replaced"_s)});
        QCOMPARE(m_hub->status(m_id).alarmCount, 0);
    }

    void connectingNeedsAFile()
    {
        connectToLog(m_id);
        QVERIFY(!m_hub->isAnyRunning());
        VERIFY_CONTAINS(std::exchange(m_failures, {}).join(u' '), u"Save the project first");
    }
};

QTEST_GUILESS_MAIN(TestLiveHub)
#include "tst_livehub.moc"
