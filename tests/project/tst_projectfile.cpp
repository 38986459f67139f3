#include "models/core/archive.h"
#include "models/project/database.h"
#include "models/project/projectfile.h"
#include "models/studies/catalogue/catalogue.h"
#include "tests/support/support.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>

#include <sys/resource.h>

using namespace plumbline;
using namespace plumbline::test;

namespace {

QByteArray bytesOf(const Study &study)
{
    Encoder encoder;
    return study.encode(encoder).toCbor();
}

Project load(const QString &path)
{
    return ProjectFile(path).load({});
}

void setNotes(Project &project, std::size_t position, const QString &notes)
{
    const std::shared_ptr<Study> study = project.studies.at(position)->copy();
    study->notes = notes;
    project.put(study);
}

/// Long enough that SQLite writes to the file before it commits.
QString longNotes(int version)
{
    return {3'000'000, QChar(u'a' + version % 26)};
}

[[noreturn]] void saveForever(const QString &path)
{
    ProjectFile file(path);
    Project project = file.load({});
    for (int version = 0;; ++version) {
        setNotes(project, 0, longNotes(version));
        setNotes(project, 1, longNotes(version));
        file.save(project, {});
        std::puts("saved");
        std::fflush(stdout);
    }
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path;

private slots:
    void init()
    {
        m_path = QDir(m_folder.path()).filePath(QString::fromLatin1(QTest::currentTestFunction()) + u".plumb"_s);
        QFile::remove(m_path);
        ProjectFile(m_path).save({{makeStudy(controlKind()), makeStudy(dimensionKind())}}, {});
    }

    void allThreeWorkspacesComeBackExactly()
    {
        Project saved = exampleProject({});
        saved.details = {.company = u"模具厂"_s, .logo = "\x89PNG"_ba, .paper = Paper::Letter};
        ProjectFile(m_path).saveAsNew(saved, {}, {});
        const Project loaded = load(m_path);
        QVERIFY(loaded.details == saved.details);
        QCOMPARE(loaded.studies.size(), 3U);
        for (std::size_t i = 0; i < 3; ++i) {
            QCOMPARE(loaded.studies[i]->id, saved.studies[i]->id);
            QVERIFY(bytesOf(*loaded.studies[i]) == bytesOf(*saved.studies[i]));
            QCOMPARE(loaded.studies[i]->status().verdict, saved.studies[i]->status().verdict);
            QVERIFY(loaded.studies[i]->isFitted() && !loaded.studies[i]->isStale());
        }
    }

    void modelsWithoutTheirImagesCannotBeSaved()
    {
        const StudyPointer whole = burnKind().example({});
        ProjectFile(m_path).saveAsNew({{whole}}, {}, {});
        ProjectFile file(m_path);
        const Project models = file.loadModels({});
        QVERIFY(models.studies.at(0)->isFitted() && !models.studies.at(0)->isStale());
        QCOMPARE(models.studies.at(0)->itemCount(), 0);
        QVERIFY_THROWS_EXCEPTION(Error, file.save(models, {}));
        QVERIFY(bytesOf(*load(m_path).studies.at(0)) == bytesOf(*whole));
    }

    void aChangedByteIsNoticed()
    {
        ProjectFile(m_path).saveAsNew({{controlKind().example({})}}, {}, {});
        const QByteArray whole = readFile(m_path);
        const QByteArray expected = bytesOf(*load(m_path).studies.at(0));
        QRandomGenerator random(1);
        int refused = 0;
        for (int trial = 0; trial < 60; ++trial) {
            QByteArray damaged = whole;
            damaged[random.bounded(int(whole.size()))] ^= 0x55;
            writeFile(m_path, damaged);
            Project project;
            if (errorOf([&] { project = load(m_path); }).isEmpty())
                QVERIFY(bytesOf(*project.studies.at(0)) == expected);
            else
                ++refused;
            QVERIFY(readFile(m_path) == damaged);
        }
        QVERIFY(refused > 0);
    }

    void aFileThatCannotBeUsedStaysUntouched_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "PRAGMA user_version = 99"_ba << u"newer Plumbline, in format 99"_s;
        QTest::newRow("another program's") << "PRAGMA application_id = 7"_ba << u"not a Plumbline project"_s;
        QTest::newRow("text") << "text"_ba << u"not a Plumbline project"_s;
        QTest::newRow("cut short") << "cut"_ba << u"is damaged"_s;
    }

    void aFileThatCannotBeUsedStaysUntouched()
    {
        QFETCH(QByteArray, statement);
        QFETCH(QString, cause);
        if (statement == "text")
            writeFile(m_path, "shot,weight\n1,8.1\n"_ba.repeated(100));
        else if (statement == "cut")
            writeFile(m_path, readFile(m_path).left(20'000));
        else
            Database::open(m_path)->run(statement.constData());
        const QByteArray before = readFile(m_path);
        VERIFY_CONTAINS(errorOf([&] { load(m_path); }), cause);
        VERIFY_CONTAINS(errorOf([&] { ProjectFile(m_path).save({}, {}); }), QFileInfo(m_path).fileName());
        VERIFY_CONTAINS(errorOf([&] { ProjectFile(m_path).saveAsNew({}, {}, {}); }), cause);
        QVERIFY(readFile(m_path) == before);
    }

    void aReadOnlyFileOpensButIsNotWritten()
    {
        QFile::setPermissions(m_path, QFile::ReadOwner);
        const QByteArray before = readFile(m_path);
        ProjectFile file(m_path);
        Project project = file.load({});
        setNotes(project, 0, u"changed"_s);
        VERIFY_CONTAINS(errorOf([&] { file.save(project, {}); }), u"read-only");
        QVERIFY(readFile(m_path) == before);
    }

    void twoProgramsKeepEachOthersStudies()
    {
        ProjectFile first(m_path);
        ProjectFile second(m_path);
        Project firsts = first.load({});
        Project seconds = second.load({});
        setNotes(firsts, 0, u"first"_s);
        firsts.put(makeStudy(burnKind()));
        setNotes(seconds, 1, u"second"_s);
        seconds.put(makeStudy(burnKind()));
        first.save(firsts, {});
        second.save(seconds, {});
        first.save(firsts, {});

        const Project both = load(m_path);
        QCOMPARE(both.studies.size(), 4U);
        QCOMPARE(both.studies[0]->notes, u"first"_s);
        QCOMPARE(both.studies[1]->notes, u"second"_s);
        QCOMPARE(both.studies[3]->name, u"Burns 2"_s);
    }

    void aStudyChangedElsewhereIsNeitherReplacedNorDeleted()
    {
        ProjectFile first(m_path);
        ProjectFile second(m_path);
        Project firsts = first.load({});
        Project seconds = second.load({});
        setNotes(firsts, 1, u"first"_s);
        first.save(firsts, {});

        setNotes(seconds, 0, u"second"_s);
        setNotes(seconds, 1, u"second"_s);
        VERIFY_CONTAINS(errorOf([&] { second.save(seconds, {}); }), u"Another program");
        seconds.studies.pop_back();
        VERIFY_CONTAINS(errorOf([&] { second.save(seconds, {}); }), u"Another program");
        QCOMPARE(load(m_path).studies.at(0)->notes, QString());
        QCOMPARE(load(m_path).studies.at(1)->notes, u"first"_s);
    }

    void aKillLeavesTheOldProjectOrTheNew()
    {
        QRandomGenerator random(2);
        int interrupted = 0;
        for (int trial = 0; trial < 200 && interrupted < 6; ++trial) {
            QProcess saver;
            saver.start(QCoreApplication::applicationFilePath(), {u"--save-forever"_s, m_path});
            QVERIFY(saver.waitForReadyRead(60'000));
            QTest::qSleep(1 + random.bounded(60));
            saver.kill();
            saver.waitForFinished();
            interrupted += QFile::exists(m_path + u"-journal"_s) ? 1 : 0;

            const Project project = load(m_path);
            QCOMPARE(project.studies.at(0)->notes.size(), longNotes(0).size());
            QVERIFY(project.studies.at(0)->notes == project.studies.at(1)->notes);
        }
        QCOMPARE(interrupted, 6);
    }

    void aFullDiskLeavesTheOldProject()
    {
        ProjectFile file(m_path);
        Project project = file.load({});
        setNotes(project, 0, u"short"_s);
        setNotes(project, 1, longNotes(0));
        const QStringList filesBefore = QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden);
        {
            // A limit on the size of files makes writes fail as a full disk does, and needs no privilege.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            const rlimit small{1'000'000, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            VERIFY_CONTAINS(errorOf([&] { file.save(project, {}); }), u"full");
            VERIFY_CONTAINS(errorOf([&] { ProjectFile(m_path).saveAsNew(project, {}, {}); }), u"full");
            VERIFY_CONTAINS(errorOf([&] { ProjectFile(m_path + u'2').save(project, {}); }), u"full");
        }
        QCOMPARE(load(m_path).studies.at(0)->notes, QString());
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), filesBefore);
        file.save(project, {});
        QCOMPARE(load(m_path).studies.at(0)->notes, u"short"_s);
    }

    void aDeletedStudyGivesBackItsRoom()
    {
        const qint64 emptySize = QFileInfo(m_path).size();
        ProjectFile file(m_path);
        Project project = file.load({});
        project.put(controlKind().example({}));
        file.save(project, {});
        QVERIFY(QFileInfo(m_path).size() > emptySize);
        project.studies.pop_back();
        file.save(project, {});
        QCOMPARE(QFileInfo(m_path).size(), emptySize);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == u"--save-forever")
        saveForever(QCoreApplication::arguments().at(2));
    ProjectFileTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_projectfile.moc"
