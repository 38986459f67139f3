#include "models/project/document.h"
#include "models/project/projectfile.h"
#include "models/project/recovery.h"
#include "models/studies/catalogue/catalogue.h"
#include "tests/support/support.h"

#include <QDir>
#include <QProcess>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

namespace {

Document::Edit appendToNotes(const QString &text)
{
    return [text](Study &study) { study.notes += text; };
}

/// Waits at the gate, or until cancelled, before it appends.
Document::LongEdit appendAfter(const std::shared_ptr<QSemaphore> &gate, const QString &text)
{
    return [gate, text](Study &study, const Progress &progress) {
        while (!gate->tryAcquire(1, 2))
            progress.check();
        study.notes += text;
    };
}

bool settles(Document &document)
{
    return QTest::qWaitFor([&] { return !document.jobs().isBusy(); }, 60'000);
}

[[noreturn]] void editAndCrash(const QString &path, const QString &recoveryFolder)
{
    Document document;
    Recovery recovery(document, recoveryFolder);
    document.open(path);
    settles(document);
    document.edit(document.project().studies.at(0)->id, {}, appendToNotes(u"unsaved"_s));
    QSignalSpy(&recovery, &Recovery::written).wait(60'000);
    std::_Exit(0);
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Document> m_document;
    std::shared_ptr<QSemaphore> m_gate;
    QUuid m_id;

    QString notes() const { return m_document->project().find(m_id)->notes; }

private slots:
    void init()
    {
        m_document = std::make_unique<Document>();
        m_document->reset({{makeStudy(controlKind()), makeStudy(burnKind())}});
        m_id = m_document->project().studies[0]->id;
        m_gate = std::make_shared<QSemaphore>();
    }

    void everyEditIsUndoneAndRedone()
    {
        m_document->edit(m_id, {}, appendToNotes(u"a"_s), u"typing"_s);
        m_document->edit(m_id, {}, appendToNotes(u"b"_s), u"typing"_s);
        m_document->setDetails({.lot = u"7"_s});
        m_document->removeStudy(m_id);
        QCOMPARE(m_document->undoStack().count(), 3);

        m_document->undoStack().setIndex(0);
        QVERIFY(!m_document->isModified());
        QCOMPARE(m_document->project().positionOf(m_id), 0);
        QCOMPARE(notes() + m_document->project().details.lot, QString());
        m_document->undoStack().setIndex(2);
        QCOMPARE(notes() + m_document->project().details.lot, u"ab7"_s);
    }

    void aFailedEditChangesNothing()
    {
        const QSignalSpy failed(m_document.get(), &Document::failed);
        const auto failHalfway = [](Study &study) {
            study.notes = u"half"_s;
            throw Error(u"no"_s);
        };
        m_document->edit(m_id, {}, failHalfway);
        m_document->editInBackground(m_id, {}, [failHalfway](Study &study, const Progress &) { failHalfway(study); });
        QVERIFY(settles(*m_document));
        QCOMPARE(failed.count(), 2);
        QCOMPARE(notes(), QString());
        QVERIFY(!m_document->isModified());
    }

    void anEditDuringALongOneIsKept()
    {
        m_document->editInBackground(m_id, {}, appendAfter(m_gate, u"1"_s));
        m_document->editInBackground(m_id, {}, appendAfter(m_gate, u"2"_s));
        m_document->edit(m_id, {}, appendToNotes(u"q"_s));
        m_gate->release(2);
        QVERIFY(settles(*m_document));
        QCOMPARE(notes(), u"1q2"_s);
    }

    void onlyTheNewestOfOneKeyCounts()
    {
        for (int click = 0; click < 10; ++click)
            m_document->editInBackground(m_id, {}, appendAfter(m_gate, QString::number(click)), {}, u"fit"_s);
        m_gate->release(10);
        QVERIFY(settles(*m_document));
        QCOMPARE(notes(), u"9"_s);
    }

    void cancelStopsTheWaitingEditsToo()
    {
        m_document->editInBackground(m_id, u"Import"_s, appendAfter(m_gate, u"1"_s));
        m_document->editInBackground(m_id, u"Fit"_s, appendAfter(m_gate, u"2"_s));
        m_document->jobs().cancel();
        m_gate->release(2);
        QVERIFY(settles(*m_document));
        QVERIFY(!m_document->isModified());
    }

    void undoIsNotReversedByALongEdit()
    {
        m_document->edit(m_id, {}, appendToNotes(u"a"_s));
        m_document->editInBackground(m_id, {}, appendAfter(m_gate, u"1"_s));
        m_document->undoStack().undo();
        m_gate->release();
        QVERIFY(settles(*m_document));
        QCOMPARE(notes(), QString());
    }

    void aJobEndsWithItsOwner()
    {
        auto owner = std::make_unique<QObject>();
        bool delivered = false;
        const Progress progress =
            m_document->jobs().run({.owner = owner.get()}, [](const Progress &) {}, [&] { delivered = true; });
        owner.reset();
        QVERIFY(settles(*m_document));
        QVERIFY(progress.isCancelled() && !delivered);
    }

    void anEditDuringASaveStaysModified()
    {
        const QTemporaryDir folder;
        m_document->save(folder.filePath(u"a.plumb"_s));
        m_document->edit(m_id, {}, appendToNotes(u"late"_s));
        QVERIFY(settles(*m_document));
        QVERIFY(m_document->isModified());
        m_document->save();
        QVERIFY(settles(*m_document));
        QVERIFY(!m_document->isModified());
        QCOMPARE(ProjectFile(m_document->path()).load({}).find(m_id)->notes, u"late"_s);
    }

    void unsavedWorkOutlivesACrash()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"line4.plumb"_s);
        const QString recoveryFolder = folder.filePath(u"recovery"_s);
        ProjectFile(path).save(m_document->project(), {});
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(), {u"--crash"_s, path, recoveryFolder}), 0);

        Recovery recovery(*m_document, recoveryFolder);
        {
            const std::vector<Recovery::Abandoned> found = recovery.abandoned();
            QCOMPARE(found.size(), 1U);
            QCOMPARE(found[0].projectPath, path);
            recovery.restore(found[0]);
        }
        QVERIFY(settles(*m_document));
        QCOMPARE(notes(), u"unsaved"_s);
        QVERIFY(m_document->isModified());
        QVERIFY(recovery.abandoned().empty());

        m_document->save();
        QVERIFY(settles(*m_document));
        QCOMPARE(ProjectFile(path).load({}).find(m_id)->notes, u"unsaved"_s);
        QTRY_VERIFY(QDir(recoveryFolder).isEmpty());
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == u"--crash")
        editAndCrash(words.at(2), words.at(3));
    DocumentTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_document.moc"
