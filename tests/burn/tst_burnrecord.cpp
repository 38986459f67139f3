#include "models/burn/model.h"
#include "models/report/section.h"
#include "models/studies/burn/results.h"
#include "tests/burn/samples.h"

#include <QPainter>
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
        QVERIFY(!grey.training()->model->needsColour);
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
        study.setLimits({.toleratedClasses = {u"spot"_s}, .largestAreaPercent = 2});
        QCOMPARE(resultFor(study, missed).verdict, Verdict::Reject);
        study.setLimits({.toleratedClasses = {u"spot"_s}});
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

    void aTintThatWasNeverTaughtIsNotPassed()
    {
        for (const QColor tint : {QColor(0, 160, 60, 70), QColor(230, 0, 90, 70), QColor(0, 150, 160, 70)}) {
            BurnStudy study = m_study;
            QImage photo = simulatePart(BurnShape::None, {128, 96}, 1000).photo;
            QPainter(&photo).fillRect(photo.rect(), tint);
            study.addPacked(u"new.jpg"_s, encodeImage(photo, "jpeg"), {});
            QVERIFY(resultFor(study, study.itemCount() - 1).verdict != Verdict::Accept);
        }
    }

    void anAreaThatContradictsItsClassGoesToReview()
    {
        Model model = *m_study.training()->model;
        QVERIFY(model.usualShares[1] < 0.3F && model.usualShares[3] > 0.7F);
        Specimen burnt(m_study.album().photoOf(*m_study.album().find(0)), {});
        QCOMPARE(model.inspect(burnt).judgement.doubt, Doubt::None);
        model.usualShares[3] = model.usualShares[1];
        QCOMPARE(model.inspect(burnt).judgement.doubt, Doubt::OddArea);
    }

    void theFirstOverridesLeaveAModelOfGoodImagesAsItIs()
    {
        BurnStudy study;
        study.replaceExamples(Batch::ofFolder(writeParts(m_folder.filePath(u"good"_s), 6, 0, 1), {}), {});
        study.train({});
        QVERIFY(study.classes().contains(u"defect"));
        for (int overrides = 1; overrides <= 5; ++overrides) {
            study.setLabel({inspect(study, BurnShape::Full, u"override%1.jpg"_s.arg(overrides))}, u"full"_s);
            QCOMPARE(study.train({}).size(), overrides < 5 ? 1 : 0);
            QCOMPARE(study.trainedClasses().last(), overrides < 5 ? u"defect" : u"full");
        }
    }

    void theReportNamesFilesThatCouldNotBeJudged()
    {
        BurnStudy study = m_study;
        study.confirm({inspect(study, BurnShape::None, u"sound.jpg"_s)});
        const QString cut = writeFile(m_folder.filePath(u"cut.jpg"_s), "\xFF\xD8");
        study.add({m_folder.path(), {u"cut.jpg"_s, u"sound.jpg"_s}}, Purpose::Inspect, {});
        study.receive({.files = {cut, m_folder.filePath(u"gone.jpg"_s)}}, {});
        const Status status = study.report({}, {}).status;
        VERIFY_CONTAINS(status.verdict, u"could not be judged: 2");
        QCOMPARE(status.tone, Tone::Warning);
        QVERIFY(!study.report({1, 10}, {}).status.verdict.contains(u"could not"));

        inspect(study, BurnShape::None, u"cut.jpg"_s);
        QCOMPARE(study.album().unreadIn({}).size(), 1U);
    }

    void aMaskOfTheWrongSizeStopsNoOther()
    {
        BurnStudy study = m_study;
        for (const auto &[file, size] : {std::pair(u"1.png"_s, QSize(128, 96)), {u"2.png"_s, {64, 96}}})
            writeFile(m_folder.filePath(u"masks/spot/"_s + file),
                      encodeImage(simulatePart(BurnShape::Spot, size, 1).mask, "png"));
        VERIFY_CONTAINS(study.addMasks(m_folder.filePath(u"masks"_s), {}).join(u' '), u"2.png” has 64 x 96 pixels");
        QVERIFY(study.isStale());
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
