#include "models/core/parallel.h"
#include "models/numeric/random.h"
#include "models/records/merge.h"
#include "models/table/readtable.h"
#include "models/table/writetable.h"
#include "tests/benchmarks/benchmark.h"
#include "widgets/common/banner.h"
#include "widgets/import/importdialog.h"
#include "widgets/import/tableview.h"

#include <QBuffer>
#include <QScrollBar>

namespace plumbline::test {
namespace {

constexpr Index million = 1'000'000;

/// Measurements with four decimals, after a time if asked for. Written in pieces, to keep this process small.
QString writeMeasurements(const QString &path, Index rows, int columns, bool withTime = false)
{
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    Random random(1);
    for (Index first = 0; first < rows; first += 10'000) {
        Table piece;
        for (int column = 0; column < columns; ++column) {
            const bool isTime = withTime && column == 0;
            std::vector<double> values;
            for (Index row = first; row < std::min(rows, first + 10'000); ++row)
                values.push_back(isTime ? 1.7e12 + 1000.0 * double(row) : std::round(1e4 * random.normal()) / 1e4);
            piece.columns.push_back({u"x%1"_s.arg(column), values, isTime ? ColumnKind::Time : ColumnKind::Number});
        }
        writeCsv(piece, file, first == 0 ? CsvHeader::With : CsvHeader::Without);
    }
    return path;
}

/// In the compact lines that measuring machines write, with a time beside each value.
QString writeQdas(const QString &path, Index parts, int sizes)
{
    QByteArray text = "K0100 " + QByteArray::number(sizes) + "\r\n";
    for (int size = 1; size <= sizes; ++size)
        text += u"K2002/%1 size%1\r\n"_s.arg(size).toLatin1();
    Random random(1);
    for (Index part = 0; part < parts; ++part) {
        for (int size = 1; size <= sizes; ++size) {
            text += QByteArray::number(10 + random.normal(), 'f', 4) + "\0240\02401.02.2020/08:30:00";
            text += size < sizes ? "\017" : "\r\n";
        }
    }
    return writeFile(path, text);
}

void timeReadingAndWriting(const QTemporaryDir &folder)
{
    const QString narrow = writeMeasurements(folder.filePath(u"narrow.csv"_s), million, 10);
    const QString curve = writeMeasurements(folder.filePath(u"curve.csv"_s), 1500, 24);
    std::vector<double> rows(million), statistics(million);
    Random random(2);
    for (Index row = 0; row < million; ++row) {
        rows[row] = double(row + 1);
        statistics[row] = random.normal();
    }
    const Table results{{{u"row"_s, rows},
                         {u"statistic"_s, statistics},
                         {u"limit"_s, std::vector(million, 1.0 / 3)},
                         {u"alarm"_s, std::vector(million, 0.0)}}};
    for (const int threads : {1, 2}) {
        setThreadCount(threads);
        const QString on = u", %1 thread(s)"_s.arg(threads);
        record(u"Read 1,000,000 x 10"_s + on, secondsOf([&] { readTable(narrow, {.withChecksum = false}); }, 5),
               u"s"_s);
        record(u"The same with its checksum"_s + on, secondsOf([&] { readTable(narrow); }, 5), u"s"_s);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        record(u"Write 1,000,000 result lines"_s + on,
               secondsOf(
                   [&] {
                       buffer.seek(0);
                       writeCsv(results, buffer);
                   },
                   5),
               u"s"_s);
    }
    record(u"Read a curve file of 1,500 x 24"_s,
           1000 * secondsOf([&] { readTable(curve, {.withChecksum = false}); }, 200), u"ms"_s);
    setThreadCount(0);
}

void timeWindow(const QString &path)
{
    const Driver driver;
    const ImportRequest request{u"Import"_s, path};
    ImportDialog dialog(request);
    dialog.show();
    const StallWatch stalls;
    const auto isRead = [&] { return find<Banner>(dialog).text().contains(u"ready"); };
    record(u"Preview 1,000,000 x 20, with a time column"_s, secondsOf([&] {
               if (!QTest::qWaitFor(isRead, 60'000))
                   throw Error(u"The preview did not appear."_s);
           }),
           u"s"_s);
    record(u"Longest stall while importing"_s, stalls.longestMilliseconds(), u"ms"_s);

    auto &view = find<TableView>(dialog);
    constexpr int frames = 100;
    const auto scroll = [&] {
        for (int frame = 1; frame <= frames; ++frame) {
            view.verticalScrollBar()->setValue(frame * 9973);
            view.repaint();
        }
    };
    record(u"Scroll the table, a frame"_s, 1000 * secondsOf(scroll) / frames, u"ms"_s);
    record(u"Select all its rows"_s, 1000 * secondsOf([&] {
                                         view.selectAll();
                                         view.repaint();
                                     }),
           u"ms"_s);
    const Table table = dialog.table();
    record(u"Merge two overlapping exports of 600,000 rows"_s,
           secondsOf([&] { mergeTables(table.slice(0, 600'000), table.slice(400'000, million)); }), u"s"_s);

    auto cancelled = std::make_unique<ImportDialog>(request);
    QTest::qWait(30);
    record(u"Cancel an import"_s, 1000 * secondsOf([&] {
                                      cancelled->reject();
                                      cancelled.reset();
                                  }),
           u"ms"_s);
}

} // namespace

void runBenchmark(const QTemporaryDir &folder)
{
    const QString wide = writeMeasurements(folder.filePath(u"wide.csv"_s), million, 20, true);
    recordThreads(u"`table`, 1,000,000 rows of 20 with a time, read and printed"_s, {u"table"_s, wide});
    recordThreads(u"`table`, a Q-DAS file of 100,000 parts with 20 sizes"_s,
                  {u"table"_s, writeQdas(folder.filePath(u"parts.dfq"_s), 100'000, 20)});
    if (wantsLargeInputs()) {
        const QString curves = writeMeasurements(folder.filePath(u"curves.csv"_s), 25 * million, 7);
        double most = 0;
        const auto watchMemory = [&](const Table &) { most = std::max(most, residentMegabytes()); };
        record(u"Read 25,000,000 x 7 in pieces"_s, secondsOf([&] { readTableInPieces(curves, {}, {}, watchMemory); }),
               u"s"_s);
        record(u"Memory meanwhile"_s, most, u"MB"_s);
    }
    timeReadingAndWriting(folder);
    timeWindow(wide);
}

} // namespace plumbline::test
