#include "tests/burn/samples.h"

#include <QTemporaryDir>

using namespace plumbline;
using namespace plumbline::test;

class BurnCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path(const char *name) const { return m_folder.filePath(QString::fromUtf8(name)); }
    Run run(const char *command, const char *images, const QStringList &more = {}) const
    {
        return runProgram(
            QStringList{u"burn"_s, QString::fromUtf8(command), path("p.plumb"), u"--images"_s, path(images)} + more);
    }

private slots:
    void initTestCase()
    {
        writeParts(path("train"), 6, 0);
        writeParts(path("new"), 1, 1000, 4, {150, 70});
        writeFile(path("new/notes.txt"), "no image");
        writeFile(path("new/broken.png"), "no image");
    }

    void aFailedFitLeavesNoProject()
    {
        writeParts(path("single"), 4, 0, 1);
        QCOMPARE(run("fit", "nowhere").status, 1);
        QCOMPARE(run("fit", "train", {u"--method"_s, u"best"_s}).status, 2);
        VERIFY_CONTAINS(run("fit", "single", {u"--method"_s, u"paper"_s}).messages, u"two classes");
        VERIFY_CONTAINS(run("fit", "single/none").messages, u"subfolder");
        VERIFY_CONTAINS(run("fit", "train", {u"--good"_s, u"fine"_s}).messages, u"no class “fine”");
        VERIFY_CONTAINS(run("fit", "train", {u"--masks"_s, path("single")}).messages, u"no mask");
        QVERIFY(!QFile::exists(path("p.plumb")));
    }

    void fitsAndClassifies()
    {
        for (const QString &method : {u"paper"_s, u"auto"_s}) {
            VERIFY_CONTAINS(run("fit", "train", {u"--method"_s, method}).messages, u"24 labelled");
            const QByteArray before = readFile(path("p.plumb"));
            const Run result = run("classify", "new", {u"--maps"_s, path("maps"), u"--overlays"_s, path("overlays")});
            QCOMPARE(result.status, 0);
            QVERIFY(result.output.startsWith("file,class,confidence,review,area_percent,"));
            QCOMPARE(result.output.count('\n'), 5);
            VERIFY_CONTAINS(result.messages, u"broken.png");
            QCOMPARE(run("classify", "new").output, result.output);
            QCOMPARE(readFile(path("p.plumb")), before);
            QCOMPARE(QImage(path("maps/spot/1.png")).format(), QImage::Format_Grayscale8);
            QCOMPARE(QImage(path("maps/spot/1.png")).size(), QSize(150, 70));
            QCOMPARE(QImage(path("overlays/spot/1.png")).size(), QSize(150, 70));
        }
    }

    void savedImagesOutliveANewFit()
    {
        QCOMPARE(run("classify", "new", {u"--save"_s}).status, 0);
        VERIFY_CONTAINS(run("fit", "single").messages, u"Images: 8 (4 labelled)");
    }

    void mapsNeverReplaceImages()
    {
        VERIFY_CONTAINS(run("classify", "new", {u"--maps"_s, path("new")}).messages, u"is one of the images");
        QCOMPARE(readFile(path("new/broken.png")), "no image");
    }
};

QTEST_GUILESS_MAIN(BurnCommandsTest)
#include "tst_burncommands.moc"
