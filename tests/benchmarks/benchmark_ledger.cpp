#include "models/project/projectfile.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/ledger/lines.h"
#include "tests/live/support/collector.h"

#include <QProcess>

namespace plumbline::test {
namespace {

constexpr int variables = 10;

/// A row every five seconds.
Table gaugeRows(Index from, Index to)
{
    Table rows = processRows(from, to, 0, variables);
    Column &times = rows.columns.emplace_back(Column{u"time"_s, {}, ColumnKind::Time});
    for (Index row = from; row < to; ++row)
        times.values.append(1'772'323'200'000 + 5'000 * double(row));
    return rows;
}

QString saveTimedChart(const QString &path)
{
    const auto chart = std::make_shared<ControlStudy>();
    chart->import(gaugeRows(-1000, 0), {});
    chart->fit({});
    ProjectFile(path).save({{chart}}, {});
    return path;
}

/// Another process stores the rows, so that this one's memory is that of the window alone.
void openAYear(const QTemporaryDir &folder)
{
    constexpr Index rows = 6'000'000, piece = 20'000;
    const QString project = saveTimedChart(folder.filePath(u"year.plumb"_s)),
                  log = writeFile(folder.filePath(u"log.csv"_s), csvOf(gaugeRows(0, piece), true));
    for (Index from = piece; from < rows; from += piece)
        appendToFile(log, csvOf(gaugeRows(from, from + piece), false));
    QProcess watch;
    watch.start(programPath(), {u"watch"_s, project, u"--source"_s, u"file:"_s + log});
    for (Index lines = 0; lines <= rows; lines += watch.readAllStandardOutput().count('\n')) {
        if (!watch.waitForReadyRead(120'000))
            throw Error(u"watch stopped: "_s + QString::fromUtf8(watch.readAllStandardError()));
    }
    watch.terminate();
    watch.waitForFinished(-1);

    const QString what = u"A year of live rows, six million of ten variables: %1"_s;
    Driver driver;
    const double seconds = secondsOf([&] {
        driver.document().open(project);
        driver.waitForJobs();
        driver.window().repaint();
    });
    if (driver.study<ControlStudy>().itemCount() < rows)
        throw Error(u"Rows are missing."_s);
    record(what.arg(u"open in the window"), seconds, u"s"_s);
    record(what.arg(u"the window's memory"), residentMegabytes(), u"MB"_s);
    record(what.arg(u"size of the project"), double(QFileInfo(project).size()) / rows, u"bytes/row"_s);
    record(what.arg(u"`results`"), rows / costOfCommand({u"results"_s, project}).seconds, u"rows/s"_s);
}

void rowsThatComeSingly(const QTemporaryDir &folder)
{
    constexpr Index rows = 500'000;
    const QString path = saveTimedChart(folder.filePath(u"single.plumb"_s));
    const qint64 sizeBefore = QFileInfo(path).size();
    ProjectFile file(path);
    Project project = file.load({});
    const std::shared_ptr<Study> study = project.studies.front()->continued();
    {
        const std::unique_ptr<Database> database = Database::open(path);
        // Waiting for the disk after each row would take an hour, and changes nothing in the file.
        database->run("PRAGMA synchronous = OFF");
        database->run("PRAGMA journal_mode = MEMORY");
        Journal journal(*database, study->id);
        for (qint64 row = 0, packed = 0; row < rows; ++row) {
            receiveLive(*study, journal, gaugeRows(row, row + 1));
            if (row + 1 - packed >= Journal::packLength)
                packed = journal.pack(packed);
        }
    }
    project.put(study);
    file.save(project, {});
    const QString what = u"Rows of ten variables that come one at a time: %1"_s;
    record(what.arg(u"growth of the project"), double(QFileInfo(path).size() - sizeBefore) / rows, u"bytes/row"_s);
    const double seconds = secondsOf([&] { costOfCommand({u"history"_s, path}); }, 5);
    record(what.arg(u"`history`, start-up included"), rows / seconds, u"rows/s"_s);
}

} // namespace

void runBenchmark(const QTemporaryDir &folder)
{
    openAYear(folder);
    rowsThatComeSingly(folder);
}

} // namespace plumbline::test
