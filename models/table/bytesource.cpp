#include "models/table/bytesource.h"

#include "models/core/error.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/table/readlimits.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <openssl/evp.h>

namespace plumbline {
namespace {

constexpr qint64 blockBytes = 2 << 20;

} // namespace

ByteSource::ByteSource(const QString &path, bool withChecksum)
{
    auto file = std::make_unique<QFile>(path);
    const QFileInfo info(path);
    const bool isInput = path == u"-";
    m_name = isInput ? Text::tr("Standard input") : info.fileName();
    m_path = isInput ? m_name : info.absoluteFilePath();
    const QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(isInput ? file->open(stdin, mode) : file->open(mode)))
        throw Error(Text::tr("Cannot read %1: %2.").arg(path, file->errorString()));
    m_device = std::move(file);
    start(withChecksum);
}

ByteSource::ByteSource(const QByteArray &bytes, const QString &name, bool withChecksum) : m_name(name), m_path(name)
{
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    m_device = std::move(buffer);
    start(withChecksum);
}

void ByteSource::start(bool withChecksum)
{
    m_size = m_device->isSequential() ? 0 : m_device->size();
    m_capacity = m_size > 0 ? std::min(m_size, blockBytes) : blockBytes;
    m_block = std::make_unique_for_overwrite<char[]>(std::size_t(m_capacity));
    if (withChecksum) {
        m_hash.reset(EVP_MD_CTX_new(), EVP_MD_CTX_free);
        EVP_DigestInit(m_hash.get(), EVP_sha256());
    }
    advance();
}

void ByteSource::advance()
{
    if (m_hashing.valid())
        m_hashing.get();
    m_blockSize = m_device->read(m_block.get(), m_capacity);
    if (m_blockSize < 0)
        throw Error(Text::tr("Cannot read %1: %2.").arg(m_path, m_device->errorString()));
    m_read += m_blockSize;
    if (m_hash) {
        const bool alongside = m_blockSize == blockBytes && threadCount() > 1;
        m_hashing = std::async(alongside ? std::launch::async : std::launch::deferred,
                               [this] { EVP_DigestUpdate(m_hash.get(), m_block.get(), std::size_t(m_blockSize)); });
    }
}

QByteArray ByteSource::rest()
{
    QByteArray bytes;
    for (; !block().empty(); advance()) {
        if (std::max(m_size, m_read) > limits::wholeFileBytes) {
            throw Error(Text::tr("%1 is larger than the limit of %2 GB for its format.")
                            .arg(m_name, QString::number(limits::wholeFileBytes / 1'000'000'000)));
        }
        bytes.append(block());
    }
    return bytes;
}

void ByteSource::continueWith(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw Error(Text::tr("Cannot read %1: %2.").arg(path, file->errorString()));
    m_size += file->size();
    m_device = std::move(file);
    advance();
}

QString ByteSource::checksum()
{
    if (!m_hash)
        return {};
    if (m_hashing.valid())
        m_hashing.get();
    QByteArray digest(EVP_MD_get_size(EVP_sha256()), Qt::Uninitialized);
    EVP_DigestFinal(m_hash.get(), reinterpret_cast<unsigned char *>(digest.data()), nullptr);
    m_hash.reset();
    return QString::fromLatin1(digest.toHex());
}

} // namespace plumbline
