#include "tests/burn/samples.h"

#include <QTemporaryDir>

#include <filesystem>
#include <fstream>

using namespace plumbline;
using namespace plumbline::burn;
using namespace plumbline::test;

class PhotoFileTest : public QObject {
    Q_OBJECT

private slots:
    void losslessFormatsKeepEveryPixel()
    {
        const QImage photo = simulatePart(BurnShape::Spot, {51, 37}, 1).photo;
        for (const char *format : {"png", "bmp", "tiff"})
            QCOMPARE(decodePhoto(encodeImage(photo, format), {}), photo);
        QCOMPARE(decodePhoto(encodeImage(photo.convertedTo(QImage::Format_RGBX64), "tiff"), {}), photo);
    }

    void twelveBitsInSixteenAreNotBlack()
    {
        for (const int white : {1023, 4095, 65535}) {
            QImage deep(20, 20, QImage::Format_Grayscale16);
            deep.fill(uint(white / 4 * 3));
            QCOMPARE(decodePhoto(encodeImage(deep, "tiff"), {}).pixel(5, 5), qRgb(191, 191, 191));
        }
    }

    void exifRotationIsApplied()
    {
        const QByteArray plain = encodeImage(simulatePart(BurnShape::Spot, {64, 32}, 1).photo, "jpeg");
        const QByteArray turnRight =
            QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        QCOMPARE(decodePhoto(QByteArray(plain).insert(2, turnRight), {}),
                 decodePhoto(plain, {}).transformed(QTransform().rotate(90)));
    }

    void badFilesAreNamed()
    {
        const QImage photo = simulatePart(BurnShape::None, {64, 64}, 1).photo;
        const auto errorFor = [](const QByteArray &bytes) { return errorOf([&] { decodePhoto(bytes, u"x.jpg"_s); }); };
        for (const char *format : {"jpeg", "png", "bmp", "tiff"})
            VERIFY_CONTAINS(errorFor(encodeImage(photo, format).chopped(300)), u"“x.jpg” is damaged");
        VERIFY_CONTAINS(errorFor({}), u"damaged");
        VERIFY_CONTAINS(errorFor(encodeImage(photo.copy(0, 0, 64, 15), "png")), u"too small");
        VERIFY_CONTAINS(errorFor(encodeImage(photo, "bmp").replace(18, 8, QByteArray::fromHex("10270000 10270000"))),
                        u"too large");
    }

    void foldersAreListedInNaturalOrder()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf([&] { findPhotos(folder.path(), {}); }), u"holds no");
        for (const auto &name : {u"a/10.JPG"_s, u"a/9.png"_s, u"a/._9.png"_s, u"notes.txt"_s, u"烧伤 [1], b.tiff"_s})
            writeFile(folder.filePath(name), "x");
        QCOMPARE(findPhotos(folder.path() + u'/', {}),
                 (QStringList{u"a/9.png"_s, u"a/10.JPG"_s, u"烧伤 [1], b.tiff"_s}));
    }

    void namesNeedNotBeUtf8()
    {
        const QTemporaryDir folder;
        const std::string root = folder.path().toStdString();
        std::filesystem::create_directory(root + "/\xC9\xD5");
        std::ofstream(root + "/\xC9\xD5/br\xFBl 5%.jpg") << "Latin";
        std::ofstream(root + "/%E9.jpg") << "literal";
        std::filesystem::create_directory_symlink(root, root + "/loop");
        const QStringList names = findPhotos(folder.path(), {});
        QCOMPARE(names, (QStringList{u"%C9%D5/br%FBl 5%25.jpg"_s, u"%E9.jpg"_s}));
        QVERIFY(photoExists(folder.filePath(names[0])));
        QCOMPARE(readPhotoBytes(folder.filePath(names[0])), "Latin");
        QCOMPARE(readPhotoBytes(folder.filePath(names[1])), "literal");
        VERIFY_CONTAINS(errorOf([&] { readPhotoBytes(folder.filePath(u"gone.jpg"_s)); }), u"No such file");
        std::filesystem::remove_all(root + "/\xC9\xD5");
    }
};

QTEST_GUILESS_MAIN(PhotoFileTest)
#include "tst_photofile.moc"
