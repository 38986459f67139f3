#include "models/report/section.h"
#include "models/studies/burn/results.h"
#include "tests/burn/samples.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::burn;
using namespace plumbline::test;

namespace {

Result resultFor(const BurnStudy &study, qint64 number)
{
    return resultOf(study, *study.album().find(number));
}

} // namespace

/// What the record of an inspection says, and that it lasts.
class BurnRecordTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    BurnStudy m_study;

    qint64 inspect(BurnStudy &study, BurnShape shape, const QString &name, QImage::Format format = QImage::Format_RGB32)
    {
        const QImage photo = simulatePart(shape, {128, 96}, 1000).photo.convertToFormat(format);
        writeFile(m_folder.filePath(name), encodeImage(photo, "jpeg"));
        study.add({m_folder.path(), {name}}, Purpose::Inspect, {});
        return study.itemCount() - 1;
    }

private slots:
    void initTestCase()
    {
        m_study.add(Batch::ofFolder(writeParts(m_folder.filePath(u"train"_s), 8, 0), {}), Purpose::Teach, {});
        m_study.train({});
    }

    void examplesHaveNoVerdict() { QCOMPARE(resultFor(m_study, 0).verdict, Verdict::None); }

    void aModelTaughtInColourPassesNoGreyImage()
    {
        BurnStudy study = m_study;
        const qint64 number = inspect(study, BurnShape::Full, u"grey.jpg"_s, QImage::Format_Grayscale8);
        QCOMPARE(study.album().find(number)->finding->judgement.doubt, Doubt::Grey);
        QCOMPARE(resultFor(study, number).verdict, Verdict::Review);

        BurnStudy grey;
        for (int i = 0; i < 3; ++i) {
            const QImage photo = simulatePart(BurnShape::None, {64, 64}, i).photo;
            grey.addPacked(u"good.png"_s, encodeImage(photo.convertToFormat(QImage::Format_Grayscale8), "png"),
                           u"none"_s);
        }
        grey.train({});
        QVERIFY(!grey.training()->model.needsColour);
    }

    void theAreaFollowsAnOverride()
    {
        BurnStudy study = m_study;
        const qint64 burnt = inspect(study, BurnShape::Full, u"burnt.jpg"_s);
        QVERIFY(resultFor(study, burnt).areaPercent > 50);
        study.setLabel({burnt}, u"none"_s);
        QCOMPARE(resultFor(study, burnt).areaPercent, 0.0);
        QVERIFY(!outlineThreshold(study, *study.album().find(burnt)));

        const qint64 missed = inspect(study, BurnShape::None, u"missed.jpg"_s);
        study.setLabel({missed}, u"spot"_s);
        QVERIFY(std::isnan(resultFor(study, missed).areaPercent));
        study.limits = {.toleratedClasses = {u"spot"_s}, .largestAreaPercent = 2};
        QCOMPARE(resultFor(study, missed).verdict, Verdict::Reject);
        study.limits.largestAreaPercent = 100;
        QCOMPARE(resultFor(study, missed).verdict, Verdict::Accept);
    }

    void trainingKeepsTheRecordOfFilesThatAreGone()
    {
        BurnStudy study = m_study;
        const qint64 deleted = inspect(study, BurnShape::Full, u"deleted.jpg"_s);
        const qint64 overwritten = inspect(study, BurnShape::None, u"latest.jpg"_s);
        study.setLabel({overwritten}, u"spot"_s);
        QVERIFY(QFile::remove(m_folder.filePath(u"deleted.jpg"_s)));
        writeFile(m_folder.filePath(u"latest.jpg"_s), "the next part");
        const Result before = resultFor(study, deleted);

        study.removeClass(u"line"_s);
        QCOMPARE(study.train({}).size(), 2);
        QCOMPARE(study.training()->images, 24);
        const Result after = resultFor(study, deleted);
        QCOMPARE(after.modelClass, u"full");
        QCOMPARE(after.verdict, before.verdict);
        QCOMPARE(after.areaPercent, before.areaPercent);
        QCOMPARE(resultFor(study, overwritten).verdict, Verdict::Reject);

        study.removeClass(u"full"_s);
        VERIFY_CONTAINS(errorOf([&] { study.train({}); }), u"deleted.jpg” is missing");
    }

    void theReportNamesEveryFlaggedPart()
    {
        BurnStudy study = m_study;
        for (int i = 1; i <= 30; ++i) {
            study.tags.part = u"P%1"_s.arg(i);
            study.confirm({inspect(study, BurnShape::Full, study.tags.part + u".jpg"_s)});
        }
        const Table parts = std::get<Listing>(study.report({}, {}).body.at(3)).table;
        QCOMPARE(parts.rowCount(), 30);
        QCOMPARE(parts.column(u"Part"_s).text(29), u"P30");
        QCOMPARE(parts.column(u"Verdict"_s).text(29), u"Reject");
    }

    void figuresAreNotRoundedToCertainty()
    {
        QCOMPARE(areaText(0.01333).chopped(2), u"0.01");
        QCOMPARE(areaText(0).chopped(2), u"0.0");
        QCOMPARE(areaText(18.32).chopped(2), u"18.3");
        QCOMPARE(confidenceText(0.9989).chopped(2), u"99");
    }
};

QTEST_GUILESS_MAIN(BurnRecordTest)
#include "tst_burnrecord.moc"
