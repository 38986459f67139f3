#include "models/table/transcoder.h"

#include "models/core/translate.h"

#include <algorithm>

namespace plumbline {
namespace {

bool mayBeHalfAMark(const QByteArray &start)
{
    const auto first = uchar(start.isEmpty() ? 0 : start.front());
    return start.size() < 4 && (first == 0 || first == 0xEF || first >= 0xFE);
}

void requireText(std::string_view start, const QString &name)
{
    if (start.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error(Text::tr("%1 is an old xls workbook, or one with a password. Save it as xlsx without a password.")
                        .arg(name));
    }
    start = start.substr(0, 4096);
    // Q-DAS files have 0x0F and 0x14 between their values, and a power cut leaves a run of zeros in a log.
    std::size_t controls = 0;
    for (std::size_t i = 0; i < start.size(); ++i) {
        const bool continuesRun = i > 0 && start[i] == 0 && start[i - 1] == 0;
        controls += uchar(start[i]) < ' ' && !continuesRun &&
                    std::string_view("\t\n\r\x0F\x14").find(start[i]) == std::string_view::npos;
    }
    if (controls > 2 + start.size() / 100 || start.starts_with('\0') || start.starts_with("%PDF-")) {
        throw ChoiceNeeded(
            ChoiceNeeded::Option::Encoding,
            Text::tr("%1 is a binary file, not a table. If it is text in UTF-16, choose that encoding.").arg(name));
    }
}

} // namespace

Transcoder::Transcoder(QString name, const QString &encoding) : m_name(std::move(name)), m_encoding(encoding)
{
    const QByteArray latin = encoding.toLatin1();
    if (encoding.isEmpty() || QStringDecoder::encodingForName(latin.constData()) == QStringDecoder::Utf8)
        return;
    if (!m_decoder.emplace(latin.constData()).isValid()) {
        throw ChoiceNeeded(ChoiceNeeded::Option::Encoding,
                           Text::tr("The encoding “%1” is unknown. Try UTF-8, Windows-1252 or GB18030.").arg(encoding));
    }
}

std::string_view Transcoder::convert(QByteArrayView bytes)
{
    const bool isFirst = !m_started;
    if (isFirst) {
        if (!m_start.isEmpty() || bytes.size() < 4) {
            bytes = m_start.append(bytes);
            if (mayBeHalfAMark(m_start))
                return {};
        }
        m_started = true;
        if (const auto marked = QStringDecoder::encodingForData(bytes); marked == QStringDecoder::Utf8) {
            m_decoder.reset();
            bytes = bytes.sliced(3);
        } else if (marked) {
            m_encoding = QString::fromLatin1(m_decoder.emplace(*marked).name());
        }
    }
    if (m_decoder) {
        const QString text = m_decoder->decode(bytes);
        if (m_decoder->hasError()) {
            throw ChoiceNeeded(ChoiceNeeded::Option::Encoding,
                               Text::tr("%1 has bytes that are not valid in the encoding %2. Choose another encoding.")
                                   .arg(m_name, m_encoding));
        }
        m_converted = m_encoder.encode(text);
        bytes = m_converted;
    }
    const std::string_view text(bytes.data(), std::size_t(bytes.size()));
    if (isFirst)
        requireText(text, m_name);
    return text;
}

ChoiceNeeded wrongEncoding(const QString &name, qint64 row)
{
    return {ChoiceNeeded::Option::Encoding,
            Text::tr("%1, row %2: the text is not UTF-8. Choose the file's encoding, such as Windows-1252 for Western "
                     "European or GB18030 for Chinese text.")
                .arg(name, QString::number(row))};
}

void requireUtf8(std::string_view text, const QString &name)
{
    for (qint64 row = 1; !text.empty(); ++row) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        if (!QByteArrayView(text.data(), qsizetype(length)).isValidUtf8())
            throw wrongEncoding(name, row);
        text.remove_prefix(length);
    }
}

} // namespace plumbline
