#pragma once

#include "models/table/readoptions.h"

#include <QStringDecoder>

#include <string_view>

namespace plumbline {

/// Turns a file's bytes into UTF-8, by its byte-order mark or else the named encoding. UTF-8 itself passes untouched,
/// to be checked where it is used.
class Transcoder {
public:
    /// Throws if the encoding is unknown.
    Transcoder(QString name, const QString &encoding);

    /// The bytes may be cut anywhere. The result lasts until the next call. Throws on invalid bytes and on a file that
    /// is not text.
    std::string_view convert(QByteArrayView bytes);

private:
    QString m_name;
    QString m_encoding;
    std::optional<QStringDecoder> m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    bool m_started = false;
    /// The first bytes, while they could be half a byte-order mark.
    QByteArray m_start;
    QByteArray m_converted;
};

/// The error for a row, counted from 1, that is not UTF-8.
ChoiceNeeded wrongEncoding(const QString &name, qint64 row);
/// `text` is the start of the file.
void requireUtf8(std::string_view text, const QString &name);

} // namespace plumbline
