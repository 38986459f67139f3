#include "models/numeric/random.h"
#include "models/project/database.h"
#include "models/project/projectfile.h"
#include "models/studies/burn/example.h"
#include "models/table/readtable.h"
#include "tests/support/support.h"

#include <QDir>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

// fixtures/format-N holds a project as format N wrote it, simulated inputs, and what the commands then printed for
// them. `tst_oldprojects --write-fixture` makes the folder of a new version; those of released versions never change.

namespace {

QString fixtureFolder(int version)
{
    return sourcePath(u"tests/project/fixtures/format-%1"_s.arg(version));
}

/// Each study's name, and the command that uses it.
const std::vector<std::pair<QString, QString>> &uses()
{
    static const std::vector<std::pair<QString, QString>> all{
        {u"sizes-auto"_s, u"dimension predict line.plumb --data new.csv --learn"_s},
        {u"sizes-paper"_s, u"dimension predict line.plumb --data new.csv"_s},
        {u"burns-auto"_s, u"burn classify line.plumb --images new"_s},
        {u"burns-paper"_s, u"burn classify line.plumb --images new"_s},
        {u"chart-auto"_s, u"control monitor line.plumb --data new.csv"_s},
        {u"chart-paper"_s, u"control monitor line.plumb --data new.csv"_s}};
    return all;
}

QByteArray outputOf(const QString &line, const QString &study)
{
    const Run run = runProgram(line.split(u' ') << u"--study"_s << study);
    if (run.status != 0)
        throw Error(run.messages);
    return run.output;
}

void writeShots(const QString &path, int first, int count, double offset)
{
    Random random(first);
    QByteArray text = "shot,pressure,temperature,length\n";
    for (int shot = first; shot < first + count; ++shot) {
        const double pressure = random.normal() + offset;
        const double temperature = random.normal();
        const double length = 50 + 0.02 * pressure - 0.01 * temperature + 0.003 * random.normal();
        text += QString::asprintf("%d,%.2f,%.2f,%.4f\n", shot, 600 + 5 * pressure, 240 + temperature, length).toUtf8();
    }
    writeFile(path, text);
}

void writeParts(const QString &folder, int count, Seed seed)
{
    for (const auto &[name, shape] :
         {std::pair(u"none"_s, burn::BurnShape::None), {u"full"_s, burn::BurnShape::Full}}) {
        QDir().mkpath(folder + u'/' + name);
        for (int part = 0; part < count; ++part, ++seed)
            burn::simulatePart(shape, {64, 64}, seed).photo.save(u"%1/%2/%3.jpg"_s.arg(folder, name).arg(seed));
    }
}

void writeFixture()
{
    // Made elsewhere, so that the paths that it records are not those of a checkout.
    const QString folder = QDir::temp().filePath(u"plumbline-fixture"_s);
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    QDir::setCurrent(folder);
    writeShots(u"old.csv"_s, 1, 60, 0);
    writeShots(u"new.csv"_s, 61, 10, 3);
    writeParts(u"old"_s, 5, 0);
    writeParts(u"new"_s, 1, 100);
    for (const QString &method : {u"auto"_s, u"paper"_s}) {
        outputOf(u"dimension fit line.plumb --data old.csv --id shot --target length=49.95:50.05 --method "_s + method,
                 u"sizes-"_s + method);
        outputOf(u"burn fit line.plumb --images old --method "_s + method, u"burns-"_s + method);
        outputOf(u"control fit line.plumb --data old.csv --chart "_s + method, u"chart-"_s + method);
    }
    for (const auto &[study, line] : uses())
        writeFile(study + u".csv"_s, outputOf(line, study));
    QDir(u"old"_s).removeRecursively();
    QFile::remove(u"old.csv"_s);
    QDir().mkpath(fixtureFolder(formatVersion));
    std::filesystem::copy(QDir(folder).filesystemPath(), QDir(fixtureFolder(formatVersion)).filesystemPath(),
                          std::filesystem::copy_options::recursive);
}

} // namespace

class OldProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= formatVersion; ++version)
            QTest::addRow("format %d", version) << version;
    }

    void init()
    {
        QFETCH_GLOBAL(int, version);
        QVERIFY(QDir::setCurrent(fixtureFolder(version)));
    }

    void everyStudyIsFittedAndFresh()
    {
        const Project project = ProjectFile(u"line.plumb"_s).load({});
        QCOMPARE(project.studies.size(), uses().size());
        for (const StudyPointer &study : project.studies)
            QVERIFY(study->isFitted() && !study->isStale());
    }

    void theModelsGiveWhatTheyGaveThen()
    {
        for (const auto &[study, line] : uses()) {
            const QTemporaryDir scratch;
            const Table now = readTable(writeFile(scratch.filePath(u"now.csv"_s), outputOf(line, study)), {}, {});
            const Table then = readTable(study + u".csv"_s, {}, {});
            QCOMPARE(now.rowCount(), then.rowCount());
            for (const Column &expected : then.columns) {
                const Column &actual = now.column(expected.name);
                for (Index row = 0; row < then.rowCount(); ++row) {
                    // Processors with other vector instructions round single precision differently.
                    if (expected.kind == ColumnKind::Number && !std::isnan(expected.values[row]))
                        COMPARE_NEAR(actual.values[row], expected.values[row], 1e-3);
                    else
                        QCOMPARE(actual.text(row), expected.text(row));
                }
            }
        }
    }

    void aChangeSavesItInTodaysFormat()
    {
        const QTemporaryDir scratch;
        const QString copy = writeFile(scratch.filePath(u"line.plumb"_s), readFile(u"line.plumb"_s));
        Database::open(copy)->write([] {});
        QCOMPARE(readFile(copy), readFile(u"line.plumb"_s));

        const QString classify = u"burn classify %1 --images new"_s.arg(copy);
        const QByteArray before = outputOf(classify + u" --save"_s, u"burns-auto"_s);
        QCOMPARE(Database::open(copy)->value("PRAGMA user_version").toInt(), formatVersion);
        QCOMPARE(outputOf(classify, u"burns-auto"_s), before);

        writeParts(scratch.filePath(u"old"_s), 5, 0);
        outputOf(u"burn fit %1 --images %2"_s.arg(copy, scratch.filePath(u"old"_s)), u"burns-auto"_s);
        QVERIFY(outputOf(classify, u"burns-auto"_s).contains("full/101.jpg,full"));
    }

    void itsReportIsWritten()
    {
        const QTemporaryDir scratch;
        QCOMPARE(runProgram({u"report"_s, u"line.plumb"_s, u"--output"_s, scratch.filePath(u"r.html"_s)}).status, 0);
        QVERIFY(readFile(scratch.filePath(u"r.html"_s)).contains("burns-paper"));
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().contains(u"--write-fixture")) {
        writeFixture();
        return 0;
    }
    OldProjectsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_oldprojects.moc"
