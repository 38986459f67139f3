#pragma once

#include <QIODevice>

#include <future>
#include <memory>

struct evp_md_ctx_st;

namespace plumbline {

/// A file, standard input or bytes in memory, read once from start to end, with its SHA-256 taken on the way. Files are
/// read and not mapped, because a machine may shorten its log at any moment.
class ByteSource {
public:
    /// "-" is standard input. Throws if the file cannot be opened.
    ByteSource(const QString &path, bool withChecksum);
    ByteSource(const QByteArray &bytes, const QString &name, bool withChecksum);

    /// For messages.
    const QString &name() const { return m_name; }
    /// The file's absolute path, or else the name.
    const QString &path() const { return m_path; }
    /// 0 if unknown.
    qint64 size() const { return m_size; }
    double fractionRead() const { return m_size > 0 ? std::min(1.0, double(m_read) / double(m_size)) : 0; }

    /// The current few megabytes, at first the file's start; empty at its end.
    QByteArrayView block() const { return {m_block.get(), m_blockSize}; }
    void advance();
    /// From the current block to the end. Throws beyond the limit for files that are held whole.
    QByteArray rest();
    /// After the end of this file, goes on with another, under the same name and checksum.
    void continueWith(const QString &path);
    /// Of what has been read; empty if none was asked for.
    QString checksum();

private:
    void start(bool withChecksum);

    QString m_name;
    QString m_path;
    std::unique_ptr<QIODevice> m_device;
    qint64 m_size = 0;
    qint64 m_read = 0;
    qint64 m_capacity = 0;
    std::unique_ptr<char[]> m_block;
    qint64 m_blockSize = 0;
    std::shared_ptr<evp_md_ctx_st> m_hash;
    /// Last, so that it ends before the block goes.
    std::future<void> m_hashing;
};

} // namespace plumbline
