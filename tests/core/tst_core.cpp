#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/files.h"
#include "models/core/format.h"
#include "models/core/parallel.h"
#include "tests/support/support.h"

#include <Eigen/Core>
#include <QDir>
#include <QTemporaryDir>

#include <array>
#include <latch>
#include <map>
#include <numeric>
#include <thread>

using namespace plumbline;
using namespace plumbline::test;

namespace {

enum class Shade { Light, Dark };

struct Inner {
    int count = 7;

    template <class A>
    void fields(A &a)
    {
        a("count", count);
    }
};

struct Everything {
    double blank = 0;
    quint64 seed = 0;
    Shade shade = Shade::Light;
    QStringList words;
    QByteArray bytes;
    std::vector<bool> flags;
    std::array<float, 2> corner{};
    Series<double> values;
    Series<Inner> inners;
    std::optional<Inner> maybe;
    std::shared_ptr<const Inner> shared;
    std::map<QString, int> counts;
    Eigen::MatrixXf matrix;

    template <class A>
    void fields(A &a)
    {
        a("blank", blank);
        a("seed", seed);
        a("shade", shade);
        a("words", words);
        a("bytes", bytes);
        a("flags", flags);
        a("corner", corner);
        a("values", values);
        a("inners", inners);
        a("maybe", maybe);
        a("shared", shared);
        a("counts", counts);
        a("matrix", matrix);
    }
};

} // namespace

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void copiesOfASeriesGrowApart()
    {
        Series<int> first{1, 2, 3, 4};
        first.append(5);
        Series<int> second = first;
        const Series<int> before = first;
        first.append(6);
        second.append(60);
        QCOMPARE(first.data(), before.data());
        QCOMPARE(before.toVector(), (std::vector{1, 2, 3, 4, 5}));
        QCOMPARE(first.toVector(), (std::vector{1, 2, 3, 4, 5, 6}));
        QCOMPARE(second.toVector(), (std::vector{1, 2, 3, 4, 5, 60}));
    }

    void expectedItemsDoNotMoveASeries()
    {
        Series<int> series{1, 2};
        series.expect(100);
        const int *first = series.data();
        series.append(Series<int>(std::vector(100, 7)));
        QCOMPARE(series.data(), first);
        QCOMPARE(series.slice(0, 3).toVector(), (std::vector{1, 2, 7}));
    }

    void appendingToASliceLeavesTheWhole()
    {
        const Series<int> whole{1, 2, 3};
        Series<int> part = whole.slice(0, 2);
        part.append(9);
        QCOMPARE(whole.back(), 3);
        QCOMPARE(part.toVector(), (std::vector{1, 2, 9}));
    }

    void everyKindOfMemberComesBack()
    {
        Everything saved{missing, UINT64_MAX, Shade::Dark, {u"尺寸"_s}, "a\0b"_ba, {true, false}, {1.5F, 2.5F}};
        saved.values = {0.1, missing};
        saved.inners = {Inner{1}, Inner{2}};
        saved.maybe = Inner{3};
        saved.shared = std::make_shared<Inner>(Inner{4});
        saved.counts = {{u"a"_s, 5}};
        saved.matrix = Eigen::MatrixXf::Random(3, 2);

        const auto loaded = fromBytes<Everything>(toBytes(saved));
        QCOMPARE(toBytes(loaded), toBytes(saved));
        QVERIFY(std::isnan(loaded.blank) && std::isnan(loaded.values[1]));
        QCOMPARE(loaded.seed, UINT64_MAX);
        QCOMPARE(loaded.bytes.size(), 3);
        QCOMPARE(loaded.inners[1].count, 2);
        QCOMPARE(loaded.shared->count, 4);
        QCOMPARE(loaded.counts.at(u"a"_s), 5);
        QVERIFY(loaded.matrix == saved.matrix);
    }

    void aMemberThatTheFileLacksKeepsItsDefault() { QCOMPARE(fromBytes<Inner>(toBytes(Everything())).count, 7); }

    void aLinkedFolderIsFoundAfterEitherMove()
    {
        const QTemporaryDir root;
        QDir(root.path()).mkpath(u"moved/images"_s);
        const LinkedPath link{root.filePath(u"old/images"_s)};
        const QCborValue saved = Encoder({}, root.filePath(u"old"_s)).encode(link);
        QCOMPARE(Decoder({}, root.filePath(u"moved"_s)).decoded<LinkedPath>(saved).absolute,
                 root.filePath(u"moved/images"_s));
        QCOMPARE(Decoder({}, root.filePath(u"alone"_s)).decoded<LinkedPath>(saved).absolute, link.absolute);
    }

    void aParallelLoopVisitsEachIndexOnce()
    {
        std::vector<int> visits(1000);
        const Progress progress;
        parallelBlocks(1000, 7, progress.part(0, 0.5), [&](Index begin, Index end) {
            for (Index i = begin; i < end; ++i)
                ++visits[i];
        });
        QCOMPARE(visits, std::vector<int>(1000, 1));
        QCOMPARE(progress.fraction(), 0.5);
    }

    void aParallelLoopReportsItsFirstError()
    {
        const auto failLate = [](Index index) {
            if (index >= 40)
                throw Error(QString::number(index));
        };
        QCOMPARE(errorOf([&] { parallelFor(100, {}, failLate); }), u"40"_s);
    }

    void anIdleThreadHelpsWithALoopInsideAnother()
    {
        setThreadCount(2);
        for (const Index busy : {0, 1}) {
            // Neither index can pass until the other has arrived, which takes a second thread.
            std::latch meeting(2);
            std::array<std::thread::id, 2> threads;
            parallelFor(2, {}, [&](Index outer) {
                parallelFor(outer == busy ? 2 : 0, {}, [&](Index inner) {
                    threads[inner] = std::this_thread::get_id();
                    meeting.arrive_and_wait();
                });
            });
            QVERIFY(threads[0] != threads[1]);
        }
        setThreadCount(0);
    }

    void severalJobsShareTheThreads()
    {
        setThreadCount(4);
        std::array<std::atomic<int>, 3> visits{};
        {
            std::vector<std::jthread> jobs;
            for (std::atomic<int> &count : visits) {
                jobs.emplace_back([&count] {
                    parallelFor(200, {}, [&](Index) { together({}, {[&] { ++count; }, [&] { count += 2; }}); });
                });
            }
        }
        setThreadCount(0);
        for (const std::atomic<int> &count : visits)
            QCOMPARE(count.load(), 600);
    }

    void stepsInTurnKeepTheirOrder()
    {
        setThreadCount(4);
        std::array<std::vector<Index>, 2> orders;
        parallelInTurns(300, 1, {}, [&](Index index, Index, const InTurn &inTurn) {
            for (std::vector<Index> &order : orders) {
                std::this_thread::sleep_for(std::chrono::microseconds(index % 7 == 0 ? 300 : 0));
                inTurn([&] { order.push_back(index); });
            }
        });
        setThreadCount(0);
        std::vector<Index> rising(300);
        std::iota(rising.begin(), rising.end(), 0);
        QCOMPARE(orders[0], rising);
        QCOMPARE(orders[1], rising);
    }

    void noTurnIsTakenAfterAnError()
    {
        setThreadCount(4);
        Index turns = 0;
        const auto failSlowly = [&](Index index, Index, const InTurn &inTurn) {
            if (index == 40) {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
                throw Error(u"late"_s);
            }
            inTurn([&] { ++turns; });
        };
        QCOMPARE(errorOf([&] { parallelInTurns(100, 1, {}, failSlowly); }), u"late"_s);
        setThreadCount(0);
        QCOMPARE(turns, 40);
    }

    void cancelStopsALoop()
    {
        const Progress progress;
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(100, progress, [&](Index) { progress.cancel(); }));
    }

    void aFailedWriteLeavesTheEarlierFile()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(u"a.txt"_s), "earlier");
        const auto failHalfway = [](QIODevice &file) {
            file.write("half");
            throw Error(u"stopped"_s);
        };
        QCOMPARE(errorOf([&] { replaceFile(path, failHalfway); }), u"stopped"_s);
        QCOMPARE(readFile(path), "earlier");
    }

    void checksumIsSha256() { QVERIFY(checksum("abc").startsWith(u"ba7816bf8f01cfea")); }

    void numbersReadWell()
    {
        QCOMPARE(formatNumber(123456.7), u"123457"_s);
        QCOMPARE(formatNumber(0.012346), u"0.01235"_s);
        QCOMPARE(formatFixed(-0.0001, 2), u"0.00"_s);
        QCOMPARE(formatCount(1234567), u"1\u202f234\u202f567"_s);
        QCOMPARE(formatTime(86'400'000), u"1970-01-02 00:00:00"_s);
        QCOMPARE(decimalsFor(0.005), 4);
    }
};

QTEST_GUILESS_MAIN(CoreTest)
#include "tst_core.moc"
