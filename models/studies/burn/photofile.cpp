#include "models/studies/burn/photofile.h"

#include "models/burn/region.h"
#include "models/core/error.h"
#include "models/core/translate.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <filesystem>
#include <fstream>
#include <set>
#include <span>

namespace plumbline::burn {
namespace {

using namespace Qt::StringLiterals;
namespace fs = std::filesystem;

/// Sorts as the name would with every number padded to the same length. QCollator would depend on the locale.
QString naturalKey(const QString &name)
{
    constexpr qsizetype digits = 20;
    QString key;
    for (qsizetype start = 0, end = 0; start < name.size(); start = end) {
        while (end < name.size() && name[end].isDigit() == name[start].isDigit())
            ++end;
        const QString run = name.mid(start, end - start);
        key += name[start].isDigit() ? run.rightJustified(digits, u'0') : run;
    }
    return key;
}

QByteArray bytesOf(const fs::path &path)
{
    const std::u8string text = path.u8string();
    return {reinterpret_cast<const char *>(text.data()), qsizetype(text.size())};
}

fs::path pathOf(const QByteArray &bytes)
{
    return std::u8string(bytes.begin(), bytes.end());
}

/// Archives from other systems unpack to names that are not UTF-8, which Qt can neither list nor open.
QString spelled(const fs::path &name)
{
    const QByteArray bytes = bytesOf(name);
    return QString::fromUtf8(bytes.isValidUtf8() ? bytes : bytes.toPercentEncoding(" "));
}

fs::path nativePath(const QString &path)
{
    fs::path native;
    std::error_code ignored;
    for (const fs::path &name : pathOf(path.toUtf8())) {
        const QByteArray decoded = QByteArray::fromPercentEncoding(bytesOf(name));
        native /= decoded.isValidUtf8() || fs::exists(native / name, ignored) ? name : pathOf(decoded);
    }
    return native;
}

/// `visited` ends loops of links.
void listPhotos(const fs::path &folder, const QString &prefix, std::set<fs::path> visited, QStringList &names,
                const Progress &progress)
{
    std::error_code ignored;
    if (!visited.insert(fs::canonical(folder, ignored)).second)
        return;
    for (fs::directory_iterator item(folder, ignored); item != fs::directory_iterator(); item.increment(ignored)) {
        progress.check();
        const QString name = spelled(item->path().filename());
        if (name.startsWith(u'.'))
            continue;
        if (item->is_directory(ignored))
            listPhotos(item->path(), prefix + name + u'/', visited, names, progress);
        else if (hasPhotoEnding(name) && item->is_regular_file(ignored))
            names.append(prefix + name);
    }
}

/// The decoders would fill the missing part of a JPEG or a BMP with one colour, and say nothing.
bool isCutShort(const QByteArray &bytes)
{
    if (bytes.startsWith("BM"))
        return bytes.size() < 6 || bytes.size() < qFromLittleEndian<quint32>(bytes.constData() + 2);
    if (!bytes.startsWith("\xFF\xD8"))
        return false;
    constexpr char startOfScan = '\xDA';
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != startOfScan)
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.lastIndexOf("\xFF\xD9") < at;
}

/// Industrial cameras store 10 or 12 bits in 16 without scaling them; their top 8 bits would be all but black.
QImage toEightBits(QImage deep)
{
    deep.convertTo(QImage::Format_RGBX64);
    const std::span from(reinterpret_cast<const QRgba64 *>(deep.constBits()),
                         std::size_t(deep.width()) * deep.height());
    unsigned used = 0;
    for (const QRgba64 pixel : from)
        used |= pixel.red() | pixel.green() | pixel.blue();
    const int shift = used < 1024 ? 2 : used < 4096 ? 4 : 8;
    QImage photo(deep.size(), QImage::Format_RGB32);
    std::transform(from.begin(), from.end(), reinterpret_cast<QRgb *>(photo.bits()), [shift](QRgba64 pixel) {
        return qRgb(pixel.red() >> shift, pixel.green() >> shift, pixel.blue() >> shift);
    });
    return photo;
}

} // namespace

QStringList photoPatterns()
{
    return {u"*.jpg"_s, u"*.jpeg"_s, u"*.png"_s, u"*.bmp"_s, u"*.tif"_s, u"*.tiff"_s};
}

bool hasPhotoEnding(const QString &name)
{
    static const QStringList patterns = photoPatterns();
    return std::any_of(patterns.begin(), patterns.end(), [&](const QString &pattern) {
        return name.endsWith(QStringView(pattern).mid(1), Qt::CaseInsensitive);
    });
}

QStringList findPhotos(const QString &folder, const Progress &progress)
{
    if (!QFileInfo(folder).isDir())
        throw Error(Text::tr("There is no folder “%1”.").arg(folder));
    QStringList names;
    listPhotos(nativePath(folder), {}, {}, names, progress);
    if (names.isEmpty())
        throw Error(Text::tr("“%1” holds no JPEG, PNG, BMP or TIFF images.").arg(folder));
    std::vector<std::pair<QString, QString>> keyed;
    for (const QString &name : names)
        keyed.emplace_back(naturalKey(name), name);
    std::sort(keyed.begin(), keyed.end());
    std::transform(keyed.begin(), keyed.end(), names.begin(), [](const auto &entry) { return entry.second; });
    return names;
}

bool photoExists(const QString &path)
{
    std::error_code ignored;
    return fs::exists(nativePath(path), ignored);
}

QByteArray readPhotoBytes(const QString &path)
{
    constexpr qint64 mostBytes = qint64(mostMegapixels) * 9'000'000;
    std::ifstream file(nativePath(path), std::ios::binary | std::ios::ate);
    const qint64 size = file.tellg();
    if (size < 0)
        throw Error(Text::tr("“%1” cannot be read: %2.").arg(path, qt_error_string()));
    if (size > mostBytes)
        throw Error(Text::tr("“%1” is too large: the limit is %2 megapixels.").arg(path).arg(mostMegapixels));
    QByteArray bytes(size, Qt::Uninitialized);
    bytes.truncate(file.seekg(0).read(bytes.data(), size).gcount());
    return bytes;
}

QImage decodePhoto(const QByteArray &bytes, const QString &name)
{
    // The size is checked below, with a better message.
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
    const bool isJpeg = bytes.startsWith("\xFF\xD8");
    const char *format = isJpeg                        ? "jpeg"
                         : bytes.startsWith("\x89PNG") ? "png"
                         : bytes.startsWith("BM")      ? "bmp"
                                                       : "tiff";
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > qint64(mostMegapixels) * 1'000'000)
        throw Error(Text::tr("“%1” is too large: the limit is %2 megapixels.").arg(name).arg(mostMegapixels));
    QImage photo;
    if (!size.isValid() || isCutShort(bytes) || !reader.read(&photo))
        throw Error(Text::tr("“%1” is damaged, or is no JPEG, PNG, BMP or TIFF image.").arg(name));
    if (std::min(photo.width(), photo.height()) < smallestSide)
        throw Error(Text::tr("“%1” is too small: an image needs %2 pixels each way.").arg(name).arg(smallestSide));
    photo.setDevicePixelRatio(1);
    if (photo.depth() == 64 || photo.format() == QImage::Format_Grayscale16)
        return toEightBits(std::move(photo));
    return std::move(photo).convertToFormat(QImage::Format_RGB32);
}

QByteArray encodeImage(const QImage &image, const char *format)
{
    // For PNG this means light compression, which is several times quicker than the usual.
    constexpr int quality = 80;
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace plumbline::burn
