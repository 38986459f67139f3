#include "models/core/checksum.h"

#include <openssl/sha.h>

namespace plumbline {

QString checksum(QByteArrayView bytes)
{
    // OpenSSL uses the processor's SHA instructions; QCryptographicHash in Qt 6.4 does not.
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    SHA256(reinterpret_cast<const unsigned char *>(bytes.data()), std::size_t(bytes.size()),
           reinterpret_cast<unsigned char *>(digest.data()));
    return QString::fromLatin1(digest.toHex());
}

} // namespace plumbline
