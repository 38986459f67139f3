#include "models/burn/model.h"
#include "models/core/archive.h"

#include "models/core/parallel.h"
#include "models/report/section.h"
#include "models/studies/burn/exports.h"
#include "models/studies/burn/overlay.h"
#include "models/table/writetable.h"
#include "tests/burn/samples.h"

#include <QPainter>
#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::burn;
using namespace plumbline::test;

namespace {

QString textOf(const Table &table)
{
    return clipboardText(table, CsvHeader::With);
}

BurnStudy taughtBy(const QString &folder, const Options &options = {})
{
    BurnStudy study;
    study.add(Batch::ofFolder(folder, {}), Purpose::Teach, {});
    study.setOptions(options);
    study.train({});
    return study;
}

Result inspect(BurnStudy &study, const QImage &photo)
{
    study.addPacked(u"new.bmp"_s, encodeImage(photo, "bmp"), {});
    return resultOf(study, *study.album().entries().back());
}

BurnStudy reloaded(const BurnStudy &study, const QString &savedIn, const QString &openedIn)
{
    Encoder encoder({}, savedIn);
    Decoder decoder({}, openedIn);
    BurnStudy copy;
    copy.decode(decoder, study.encode(encoder));
    return copy;
}

double shareOf(const QImage &mask)
{
    return double(std::count(mask.bits(), mask.bits() + mask.sizeInBytes(), 255)) / (mask.width() * mask.height());
}

} // namespace

class BurnStudyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_train;
    QString m_test;
    BurnStudy m_study;

private slots:
    void initTestCase()
    {
        m_train = writeParts(m_folder.filePath(u"train"_s), 12, 0);
        m_test = writeParts(m_folder.filePath(u"test"_s), 6, 1000);
        m_study = taughtBy(m_train);
    }

    void classOverlayAndAreaAgree()
    {
        BurnStudy study = m_study;
        study.add(Batch::ofFolder(m_test, {}), Purpose::Inspect, {});
        int right = 0;
        for (const EntryPointer &entry : study.album().entries().slice(48, 72)) {
            const Result result = resultOf(study, *entry);
            right += entry->file.startsWith(result.modelClass);
            const QImage map = viewingOf(study, *entry).map->rendered(entry->size());
            const auto hot =
                std::count_if(map.bits(), map.bits() + map.sizeInBytes(), [](uchar grey) { return grey >= 128; });
            COMPARE_NEAR(result.areaPercent, 100.0 * double(hot) / (128 * 96), 1e-3);
            QCOMPARE(hot > 0, result.modelClass != u"none");
            QVERIFY(result.modelClass != u"full" || result.areaPercent > 80);
        }
        QVERIFY(right >= 22);
        QVERIFY(study.training()->validation.confusion.accuracy() > study.training()->published->confusion.accuracy());
    }

    void aFewMasksGiveTrueAreas()
    {
        BurnStudy study = *exampleStudy({});
        for (const BurnShape shape : {BurnShape::Spot, BurnShape::Line, BurnShape::Full}) {
            double found = 0;
            double burnt = 0;
            for (Seed seed = 500; seed < 516; ++seed) {
                const SimulatedPart part = simulatePart(shape, {192, 144}, seed);
                const Result result = inspect(study, QImage::fromData(encodeImage(part.photo, "jpeg")));
                COMPARE_NEAR(result.areaMm2, result.areaPercent / 100 * 192 * 144 * 0.05 * 0.05, 1e-6);
                found += result.areaPercent;
                burnt += 100 * shareOf(part.mask);
            }
            COMPARE_NEAR(found / burnt, 1, shape == BurnShape::Full ? 0.1 : 0.25);
        }
    }

    void shrunkCopiesDoNotConfuseClassesOfSize()
    {
        BurnStudy study;
        const QStringList sizes{u"none"_s, u"small"_s, u"large"_s};
        const auto photoOf = [](Seed seed) {
            QImage photo = simulatePart(BurnShape::None, {128, 96}, seed).photo;
            const int radius = std::array{0, 12, 20}[seed % 3];
            QPainter painter(&photo);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(120, 70, 20, 90));
            painter.drawEllipse(QPoint(int(30 + seed * 17 % 60), int(30 + seed * 7 % 30)), radius, radius);
            return photo;
        };
        for (Seed seed = 0; seed < 36; ++seed) {
            study.addPacked(u"%1.bmp"_s.arg(seed), encodeImage(photoOf(seed), "bmp"), {});
            study.setLabel({qint64(seed)}, sizes.at(int(seed % 3)));
        }
        study.train({});
        for (Seed seed = 36; seed < 54; ++seed)
            QCOMPARE(inspect(study, photoOf(seed)).modelClass, sizes.at(int(seed % 3)));
    }

    void replacedExamplesKeepTheNumberKeys()
    {
        BurnStudy study;
        study.replaceExamples(Batch::ofFolder(m_train, {}), {});
        QCOMPARE(study.classes(), burnClasses);
    }

    void aSmallBurnOnALargeImageIsFound()
    {
        BurnStudy study = m_study;
        const SimulatedPart part = simulatePart(BurnShape::Spot, {1600, 1000}, 7);
        const Result result = inspect(study, QImage::fromData(encodeImage(part.photo, "jpeg")));
        QCOMPARE(result.modelClass, u"spot");
        QVERIFY(result.areaPercent > 50 * shareOf(part.mask) && result.areaPercent < 1);
    }

    void theRegionLeavesOutTheBackground()
    {
        BurnStudy study = taughtBy(m_train, {.region = {0, 0, 0.75, 1}});
        QImage photo = QImage(m_test + u"/none/1.jpg"_s);
        QPainter(&photo).fillRect(100, 0, 28, 96, QColor(120, 70, 20));
        QCOMPARE(inspect(study, photo).modelClass, u"none");
        study = m_study;
        QVERIFY(inspect(study, photo).areaPercent > 5);
    }

    void goodImagesAloneAreEnough()
    {
        BurnStudy study = taughtBy(writeParts(m_folder.filePath(u"good"_s), 35, 0, 1));
        const Table lines = classifyFiles(study, Batch::ofFolder(m_test, {}), {}, {}).lines;
        int right = 0;
        for (Index row = 0; row < lines.rowCount(); ++row)
            right += lines.columns[0].text(row).startsWith(u"none") == (lines.columns[1].text(row) == u"none");
        QVERIFY(right >= 22);
        QVERIFY(!study.report({}, {}).audit.empty());
    }

    void tooLittleIsRefused()
    {
        const auto errorFor = [&](int each, int classes, const Options &options = {}) {
            const QTemporaryDir folder;
            return errorOf([&] { taughtBy(writeParts(folder.path(), each, 0, classes, {32, 32}), options); });
        };
        VERIFY_CONTAINS(errorOf([] { BurnStudy().train({}); }), u"No image has a label");
        VERIFY_CONTAINS(errorFor(1, 2), u"too few images");
        VERIFY_CONTAINS(errorFor(2, 1), u"too few images");
        VERIFY_CONTAINS(errorFor(5, 1, {.method = Method::Paper}), u"needs two classes");
        VERIFY_CONTAINS(errorFor(5, 1, {.goodClass = {}}), u"Add another class");
        VERIFY_CONTAINS(errorFor(2, 2, {.partPattern = u"("_s}), u"no regular expression");
        QCOMPARE(errorFor(2, 2), QString());
        QCOMPARE(errorFor(3, 2, {.goodClass = {}, .partPattern = u"jpg"_s}), QString());
    }

    void threadsDoNotChangeTheModel()
    {
        setThreadCount(1);
        const BurnStudy single = taughtBy(m_train);
        setThreadCount(0);
        QCOMPARE(toBytes(*single.training()), toBytes(*m_study.training()));
    }

    void liveEqualsBatchAfterReloading()
    {
        BurnStudy study = reloaded(m_study, {}, {});

        const Batch batch = Batch::ofFolder(m_test, {});
        Table lines;
        for (const QString &file : batch.files) {
            lines.append(study.receive({.files = {m_test + u'/' + file}, .folder = m_test}, {}).lines);
            study.keepNewest(8);
        }
        QCOMPARE(textOf(lines), textOf(classifyFiles(m_study, batch, {}, {}).lines));
        QCOMPARE(study.itemCount(), 72);
        QVERIFY(study.shelves().count() > 0 && study.album().entries().size() + study.shelves().count() == 72);
        const Table feed = study.feed(Feed::Area, 48, {});
        QCOMPARE(feed.rowCount(), 24);
        QCOMPARE(feed.columns[1].values.back(), lines.column(u"area_percent"_s).values.back());
        QCOMPARE(study.receive({.files = {m_test + u"/gone.png"_s}}, {}).problems.size(), 1);
    }

    void verdictsFollowLimitsAndOverrides()
    {
        BurnStudy study = m_study;
        study.tags = {.lot = u"7"_s, .inspector = u"QC"_s};
        const double area = inspect(study, QImage(m_test + u"/full/1.jpg"_s)).areaPercent;
        study.confirm({48});
        const auto verdict = [&] { return resultOf(study, *study.album().find(48)).verdict; };
        QCOMPARE(verdict(), Verdict::Reject);
        study.setLimits({.toleratedClasses = {u"full"_s}, .largestAreaPercent = area});
        QCOMPARE(verdict(), Verdict::Accept);
        study.setLimits({.toleratedClasses = {u"full"_s}, .largestAreaPercent = area - 1});
        QCOMPARE(verdict(), Verdict::Reject);
        study.renameClass(u"full"_s, u"all over"_s);
        QVERIFY(!study.isStale());

        study.setLabel({48}, u"none"_s);
        QCOMPARE(verdict(), Verdict::Accept);
        QVERIFY(study.isStale());
        VERIFY_CONTAINS(textOf(recordsOf(study, study.album().entries().span())), u"accept\tnone\tnone\tall over\tQC");
        const Section section = study.report({49, 49}, {});
        VERIFY_CONTAINS(std::get<Gallery>(section.body.at(2)).pictures.at(0).caption, u"overridden from all over");
    }

    void addingAgainDoublesNothing()
    {
        BurnStudy study = m_study;
        study.add(Batch::ofFolder(m_train, {}), Purpose::Teach, {});
        QCOMPARE(study.album().entries().size(), 48);
        QVERIFY(!study.isStale());
    }

    void movedImagesAreFoundOrRelinked()
    {
        const QTemporaryDir folder;
        const QString before = folder.filePath(u"before"_s);
        const QString after = folder.filePath(u"after"_s);
        const BurnStudy study = taughtBy(writeParts(before + u"/images"_s, 3, 0, 2), {.goodClass = {}});
        QVERIFY(QDir().rename(before, after));
        QVERIFY(reloaded(study, before, after).album().missingFiles({}).empty());

        BurnStudy alone = reloaded(study, before, folder.path());
        QCOMPARE(alone.album().missingFiles({}).size(), 6U);
        VERIFY_CONTAINS(viewingOf(alone, *alone.album().find(0)).problem, u"is missing");
        // The stored features are enough to train again.
        QVERIFY(alone.train({}).isEmpty());
        VERIFY_CONTAINS(errorOf([&] { alone.relink(m_test, {}); }), u"None of the missing");
        alone.relink(folder.path(), {});
        alone.pack({});
        QVERIFY(QDir(after).removeRecursively());
        QCOMPARE(viewingOf(alone, *alone.album().find(5)).problem, QString());
    }

    void suggestionsCoverTheClasses()
    {
        BurnStudy study;
        study.add(Batch::ofFolder(m_train, {}), Purpose::Inspect, {});
        QSet<QString> classes;
        for (const qint64 number : suggestions(study, 12, {}))
            classes.insert(study.album().find(number)->file.left(4));
        QCOMPARE(classes.size(), 4);
        QVERIFY(suggestions(m_study, 12, {}).empty());
    }
};

QTEST_GUILESS_MAIN(BurnStudyTest)
#include "tst_burnstudy.moc"
