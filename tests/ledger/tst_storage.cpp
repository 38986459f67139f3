#include "models/live/history.h"
#include "models/project/archiving.h"
#include "models/project/document.h"
#include "tests/ledger/lines.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

// What becomes of shelves, journals and the trail when a project is saved, copied, trimmed, moved or replaced.

namespace {

constexpr Index liveRows = 1200;

Table historyOf(const QString &path, const Study &study, HistoryPart part = HistoryPart::Data)
{
    Table all;
    readHistory(path, study, part, {}, [&](const Table &piece) { all.append(piece); });
    return all;
}

} // namespace

class TestStorage : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Document> m_document;
    QStringList m_failures;
    QUuid m_id;
    QByteArray m_results;

    QString path(const QString &name = u"line"_s) const { return m_folder->filePath(name + u".plumb"_s); }
    const Study &study() const { return *m_document->project().find(m_id); }

    bool settles()
    {
        return QTest::qWaitFor([&] { return !m_document->jobs().isBusy(); }, 30'000);
    }

    bool saves(const QString &to = {})
    {
        m_document->save(to);
        return settles() && m_failures.isEmpty();
    }

    void rename()
    {
        m_document->edit(m_id, u"Rename"_s, [](Study &edited) { edited.name += u'!'; });
    }

    bool isWhole(const QString &file) const
    {
        const StudyPointer saved = ProjectFile(file).load({}).find(m_id);
        return csvOf(resultsOf(*saved), true) == m_results && historyOf(file, *saved).rowCount() == liveRows;
    }

private slots:
    /// A chart with a journal, most of whose rows are on shelves, beside another study.
    void init()
    {
        m_folder.emplace();
        const auto chart = std::make_shared<ControlStudy>();
        chart->name = u"Secret press"_s;
        chart->import(timedRows(-200, 0), {});
        chart->fit({});
        m_id = chart->id;
        Project project{{fittedChart(), chart->copy()}};
        ProjectFile file(path());
        file.save(project, {});
        const std::unique_ptr<Database> database = Database::open(path());
        for (Index from = 0; from < liveRows; from += 100) {
            receiveLive(*chart, {*database, m_id}, timedRows(from, from + 100));
            chart->keepNewest(100);
        }
        project.put(chart);
        project.settleTrail();
        file.save(project, {});
        m_results = csvOf(resultsOf(*chart), true);
        m_document.emplace().open(path());
        connect(&*m_document, &Document::failed, this, [this](const QString &text) { m_failures.append(text); });
        QVERIFY(settles() && study().shelves().count() > 900);
    }

    void cleanup()
    {
        m_document.reset();
        QCOMPARE(std::exchange(m_failures, {}), QStringList());
    }

    void packedEntriesAreTheSameInLessRoom()
    {
        const std::unique_ptr<Database> database = Database::open(path());
        const std::shared_ptr<Study> start = m_document->project().studies.front()->continued(),
                                     live = start->continued();
        Journal journal(*database, live->id);
        for (Index row = 0; row < 600; ++row) {
            Table rows = processRows(row, row + 1 + row % 2, row > 500 ? 4 : 0);
            if (row % 7 == 0)
                rows.columns.push_back(row < 300 ? Column{u"note"_s, std::vector(rows.rowCount(), 1.5)}
                                                 : Column::fromTexts(u"extra"_s, QStringList(rows.rowCount(), u"a"_s)));
            receiveLive(*live, journal, rows, QByteArray::number(row));
        }
        const auto everything = [&] {
            QByteArray text =
                csvOf(historyOf(path(), *live), true) + csvOf(historyOf(path(), *live, HistoryPart::Results), true);
            journal.recall(u"mqtt://localhost/line"_s,
                           [&](const QByteArray &mark) { return !(text += mark).isEmpty(); });
            return text + csvOf(resultsOf(*catchUp(start, journal, {})), true) +
                   QByteArray::number(journal.entriesAfter(77).front().number);
        };
        const QByteArray before = everything();
        const qint64 size = QFileInfo(path()).size();
        QCOMPARE(journal.pack(journal.pack(0)), 600);
        QCOMPARE(journal.lastPacked(), 600);
        QCOMPARE(everything(), before);
        QVERIFY(QFileInfo(path()).size() < size - 600 * 300);

        Journal copy(*database, QUuid::createUuid());
        database->write([&] { copy.copyFrom(journal, 550); });
        QCOMPARE(copy.lastEntry(), 550);
    }

    void aDeletedStudyLeavesTheFileAndUndoBringsItBackWhole()
    {
        m_document->removeStudy(m_id);
        QVERIFY(saves());
        for (const char *statement :
             {"SELECT count(*) FROM journal WHERE study = ?", "SELECT count(*) FROM arrays WHERE study = ?",
              "SELECT count(*) FROM trail WHERE study = ?"})
            QCOMPARE(Database::open(path())->value(statement, {m_id.toString()}).toInt(), 0);
        QVERIFY(!readFile(path()).contains("mqtt://localhost/line"));
        VERIFY_CONTAINS(ProjectFile(path()).load({}).trail.back().what, u"“Secret press” is deleted");
        m_document->saveCopy(path(u"customer"_s));
        QVERIFY(settles() && !readFile(path(u"customer"_s)).contains("Secret"));

        m_document->undoStack().undo();
        QVERIFY(saves() && isWhole(path()));
        QCOMPARE(ProjectFile(path()).load({}).trailOf(study()).size(), 1);
    }

    void aCopyIsWholeAndHasItsOwnSessionButTheProjectStays()
    {
        rename();
        m_document->saveCopy(path(u"copy"_s));
        QVERIFY(settles() && isWhole(path(u"copy"_s)));
        QVERIFY(m_document->path() == path() && m_document->isModified());
        QVERIFY(ProjectFile(path(u"copy"_s)).load({}).find(m_id)->connection.session != study().connection.session);
        QVERIFY(saves(path(u"renamed"_s)) && isWhole(path(u"renamed"_s)));
        QCOMPARE(ProjectFile(path(u"renamed"_s)).load({}).find(m_id)->connection.session, study().connection.session);
    }

    void aProjectThatWasMovedOrDeletedIsSavedWithItsHistory()
    {
        QVERIFY(QFile::rename(path(), path(u"moved"_s)));
        rename();
        QVERIFY(saves() && isWhole(path()));
        QVERIFY(QFile::remove(path()));
        QVERIFY(saves() && isWhole(path()));
    }

    void aStrangersProjectInItsPlaceIsLeftAlone()
    {
        QVERIFY(QFile::remove(path()));
        const QByteArray stranger = readFile(saveChartProject(path()));
        rename();
        QVERIFY(!saves());
        VERIFY_CONTAINS(std::exchange(m_failures, {}).join(u' '), u"replaced by another project");
        QCOMPARE(readFile(path()), stranger);
        QVERIFY(saves(path(u"mine"_s)) && isWhole(path(u"mine"_s)));
    }

    void aProjectThatWasOverwrittenIsStillSavedElsewhereWithAWord()
    {
        QFile inPlace(path());
        QVERIFY(inPlace.open(QIODevice::WriteOnly));
        inPlace.write(readFile(saveChartProject(path(u"stranger"_s))));
        inPlace.close();
        rename();
        QVERIFY(!saves());
        m_failures.clear();
        QVERIFY(!saves(path(u"mine"_s)));
        VERIFY_CONTAINS(std::exchange(m_failures, {}).join(u' '), u"without some of its older rows");
        QCOMPARE(ProjectFile(path(u"mine"_s)).load({}).find(m_id)->name, u"Secret press!"_s);
    }

    void undoingASavedChangeAddsAReversal()
    {
        m_document->edit(m_id, u"Exclude"_s,
                         [](Study &edited) { static_cast<ControlStudy &>(edited).exclude({5, 6}, u"Probe"_s); });
        QVERIFY(saves());
        m_document->undoStack().undo();
        QVERIFY(saves() && saves());
        const Trail trail = ProjectFile(path()).load({}).trailOf(study());
        QCOMPARE(trail.size(), 3);
        QVERIFY(trail[1].act == Act::Exclusion && trail[1].why == u"Probe" && trail[2].act == Act::Reversal);
    }

    void anAcknowledgementIsStoredAtOnceAndOutlastsUndo()
    {
        rename();
        const auto &chart = static_cast<const ControlStudy &>(study());
        m_document->record(m_id, {chart.acknowledgement(chart.episode(0), u"Heater"_s, u"Replaced"_s)});
        m_document->undoStack().undo();
        QVERIFY(settles() && !m_document->isModified());
        for (const StudyPointer &each : {m_document->project().find(m_id), ProjectFile(path()).load({}).find(m_id)})
            QCOMPARE(static_cast<const ControlStudy &>(*each).acknowledgements().begin()->second.cause, u"Heater"_s);
    }

    void anArchiveHasTheOldRowsAndTheProjectSaysWhere()
    {
        const qint64 size = QFileInfo(path()).size();
        m_document->archive(timedRows(650, 651).columns.back().values[0], path(u"old"_s));
        QVERIFY(settles() && isWhole(path(u"old"_s)) && !m_document->isModified());
        const StudyPointer saved = ProjectFile(path()).load({}).find(m_id);
        QCOMPARE(resultsOf(*saved).rowCount(), 200 + liveRows - 650);
        QCOMPARE(saved->itemCount(), 200 + liveRows);
        VERIFY_CONTAINS(saved->absences({}).join(u' '), u"650 older items have been archived");
        QVERIFY(saved->absences({851}).isEmpty() && QFileInfo(path()).size() < size);
        m_document->archive(2e12, path(u"old"_s));
        QVERIFY(settles());
        VERIFY_CONTAINS(std::exchange(m_failures, {}).join(u' '), u"is there already");
    }
};

QTEST_GUILESS_MAIN(TestStorage)
#include "tst_storage.moc"
