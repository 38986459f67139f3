#pragma once

#include "models/table/readoptions.h"
#include "models/table/table.h"

#include <memory>

namespace plumbline {

class Transcoder;
class TextParser;

/// Reads a CSV or Euromap 63 file while it grows, by the rules of readTable. After a rotation, start a new stream.
class TableStream {
public:
    struct Piece {
        /// Has no columns until the header and a first row have arrived. Its notes tell of stray words.
        Table table;
        /// A message for each line that was skipped, with its number and text.
        QStringList malformed;
    };

    /// The first values of a column settle its kind, unless `options` does. `name` stands for the file in messages.
    explicit TableStream(const QString &name, const ReadOptions &options = {});
    ~TableStream();

    /// Takes the file's next bytes, cut anywhere, and gives the rows that they complete. Throws only if the whole file
    /// is unreadable: binary, in another encoding, or ambiguous.
    Piece feed(QByteArrayView bytes);
    /// For a file that has ended: the rows that were held back, such as a last line without a line end.
    Piece finish();
    /// The bytes held back at the end. For UTF-8, the rows given so far end that far before the last byte fed.
    qint64 pendingBytes() const;

private:
    Piece take();

    std::unique_ptr<Transcoder> m_transcoder;
    std::unique_ptr<TextParser> m_parser;
};

} // namespace plumbline
