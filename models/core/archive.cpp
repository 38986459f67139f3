#include "models/core/archive.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QDir>
#include <QFileInfo>

#include <bit>

namespace plumbline {

static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory");

Encoder::Encoder(BlobSink sink, QString folder) : m_sink(std::move(sink)), m_folder(std::move(folder)) {}

QCborValue Encoder::bytes(QByteArrayView data) const
{
    constexpr qsizetype longestInline = 1024;
    if (m_sink && data.size() > longestInline)
        return m_sink(data);
    return data.toByteArray();
}

QCborValue Encoder::path(const LinkedPath &link) const
{
    const bool relative = !m_folder.isEmpty() && !link.absolute.isEmpty();
    return QCborArray{relative ? QDir(m_folder).relativeFilePath(link.absolute) : QString(), link.absolute};
}

Decoder::Decoder(BlobSource source, QString folder) : m_source(std::move(source)), m_folder(std::move(folder)) {}

QByteArray Decoder::bytes(const QCborValue &value) const
{
    return value.isInteger() && m_source ? m_source(value.toInteger()) : value.toByteArray();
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
