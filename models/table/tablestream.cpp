#include "models/table/tablestream.h"

#include "models/table/textparser.h"
#include "models/table/transcoder.h"

namespace plumbline {

TableStream::TableStream(const QString &name, const ReadOptions &options)
    : m_transcoder(std::make_unique<Transcoder>(name, options.encoding)),
      m_parser(std::make_unique<TextParser>(name, options, TextParser::Source::GrowingFile))
{
}

TableStream::~TableStream() = default;

TableStream::Piece TableStream::feed(QByteArrayView bytes)
{
    m_parser->feed(m_transcoder->convert(bytes), {});
    return take();
}

TableStream::Piece TableStream::finish()
{
    m_parser->finish({});
    return take();
}

qint64 TableStream::pendingBytes() const
{
    return m_parser->pendingBytes();
}

TableStream::Piece TableStream::take()
{
    Piece rows;
    rows.table = m_parser->take({}, &rows.malformed);
    return rows;
}

} // namespace plumbline
