#pragma once

#include "models/table/columnreader.h"
#include "models/table/rowscanner.h"
#include "models/table/speclimits.h"
#include "models/table/table.h"

namespace plumbline {

/// Turns delimited UTF-8 text, fed in pieces that are cut anywhere, into a table. Whole files, growing files, pasted
/// text and the sheets of workbooks all pass through here.
class TextParser {
public:
    enum class Source {
        File,
        /// Its rows are wanted as they come, so the layout is settled as soon as the text allows.
        Pipe,
        /// The same, but a line that would make a file unreadable is only reported, and the layout gets no notes.
        GrowingFile,
        /// As WorkbookReader gives it.
        Sheet
    };

    TextParser(const QString &name, const ReadOptions &options, Source source);
    TextParser(const TextParser &) = delete;

    /// With the length of the whole text, memory is taken once, and a table beyond the limits is refused early.
    void expectBytes(qint64 count) { m_expectedBytes = count; }
    void feed(std::string_view text, const Progress &progress);
    void finish(const Progress &progress);

    /// The rows since the last call. Skipped lines are told in `malformed` if given, or else in the notes.
    Table take(const Progress &progress, QStringList *malformed = nullptr);
    qint64 pendingBytes() const { return qint64(m_pending.size()); }
    /// The options, filled in with what was found.
    ReadOptions understood() const;

private:
    std::size_t start(std::string_view text, bool isLast);
    void parsePending(RowScanner::Ending ending, const Progress &progress);
    std::size_t scan(std::string_view text, RowScanner::Ending ending, const Progress &progress);
    std::size_t collect(std::span<const RowScanner> scanners, const Progress &progress);
    double makeRoom(Index rows, std::size_t bytes);
    void report(const RowScanner::BadLine &line, qint64 fileRow);
    /// False if the line states no limits.
    bool takeLimits(const std::string &line);

    ReadOptions m_options;
    Source m_source;
    FileHabits m_file;
    Layout m_layout;
    std::vector<char> m_marks;
    std::vector<ColumnReader> m_readers;
    std::vector<RowScanner> m_scanners;
    std::vector<RawColumn> m_columns;
    std::vector<SpecLimits> m_limits;

    std::string m_pending;
    bool m_endedInReturn = false;
    qint64 m_expectedBytes = 0;
    qint64 m_fileRows = 0;
    QStringList m_notes;
    QStringList m_skipped;
    qint64 m_skippedCount = 0;
    bool m_notedShortRow = false;
    bool m_notedClock = false;
};

} // namespace plumbline
