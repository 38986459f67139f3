#include "models/core/archive.h"

#include "models/core/error.h"
#include "models/core/packing.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"

#include <QDir>
#include <QFileInfo>

#include <bit>

namespace plumbline {

static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory");

constexpr std::size_t valuesInPiece = 32768;

Encoder::Encoder(Sink sink, QString folder) : m_sink(std::move(sink)), m_folder(std::move(folder)) {}

QCborValue Encoder::bytes(QByteArrayView data) const
{
    constexpr qsizetype longestInline = 1024;
    if (m_sink.array && data.size() > longestInline)
        return m_sink.array(data);
    return data.toByteArray();
}

/// In pieces, so that saving a column that has grown writes only its end.
QCborValue Encoder::packed(std::span<const double> values) const
{
    constexpr std::size_t fewestPacked = 8;
    if (values.size() < fewestPacked)
        return bytes({reinterpret_cast<const char *>(values.data()), qsizetype(values.size_bytes())});
    if (values.size() <= valuesInPiece)
        return QCborArray{bytes(pack(values))};
    std::vector<QByteArray> packedPieces((values.size() - 1) / valuesInPiece + 1);
    parallelBlocks(std::ssize(values), valuesInPiece, {}, [&](Index first, Index end) {
        packedPieces[first / valuesInPiece] = pack(values.subspan(first, end - first));
    });
    QCborArray pieces;
    for (const QByteArray &piece : packedPieces)
        pieces.append(bytes(piece));
    return pieces;
}

QCborValue Encoder::blob(const Blob &value) const
{
    if (value.isNull())
        return nullptr;
    if (!m_sink.blob)
        return value.bytes();
    m_sink.blob(value);
    return value.checksum();
}

QCborValue Encoder::path(const LinkedPath &link) const
{
    const bool relative = !m_folder.isEmpty() && !link.absolute.isEmpty();
    return QCborArray{relative ? QDir(m_folder).relativeFilePath(link.absolute) : QString(), link.absolute};
}

Decoder::Decoder(Source source, QString folder) : m_source(std::move(source)), m_folder(std::move(folder)) {}

QByteArray Decoder::bytes(const QCborValue &value) const
{
    return value.isInteger() && m_source.array ? m_source.array(value.toInteger()) : value.toByteArray();
}

std::vector<double> Decoder::unpacked(const QCborArray &pieces) const
{
    std::vector<double> values;
    if (pieces.size() > 1)
        reserveInLargePages(values, std::size_t(pieces.size()) * valuesInPiece);
    for (const QCborValue piece : pieces)
        unpack(bytes(piece), values);
    return values;
}

Blob Decoder::blob(const QCborValue &value) const
{
    return value.isString() ? Blob(value.toString(), m_source.blob)
           : value.isNull() ? Blob()
                            : Blob(value.toByteArray());
}

LinkedPath Decoder::path(const QCborValue &value) const
{
    const QString relative = value[0].toString();
    const QString moved = QDir::cleanPath(QDir(m_folder).filePath(relative));
    return {!relative.isEmpty() && QFileInfo::exists(moved) ? moved : value[1].toString()};
}

void Decoder::requireSize(const QByteArray &data, qint64 rows, qint64 columns, qint64 itemSize)
{
    if (rows < 0 || columns < 0 || double(rows) * double(columns) * double(itemSize) != double(data.size()))
        throw Error(Text::tr("An array has the wrong length."));
}

void Decoder::copy(const QByteArray &data, void *target)
{
    if (!data.isEmpty())
        std::memcpy(target, data.constData(), std::size_t(data.size()));
}

} // namespace plumbline
