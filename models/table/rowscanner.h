#pragma once

#include "models/table/fields.h"
#include "models/table/layout.h"
#include "models/table/rawcolumn.h"

namespace plumbline {

/// Splits a stretch of whole lines into cells, and converts the plain numbers among them. Several scanners can work on
/// one table at once, so rows are counted from the start of the stretch.
class RowScanner {
public:
    enum class Fault { NotData, Summary, CutOff, Short, TooLong, Encoding, Sparse };
    /// A line that gave no row, unless it was merely Short.
    struct BadLine {
        Fault fault;
        qint64 fileRow;
        QString text;
        /// Of a summary alone, whose `text` may be cut short.
        std::string whole;
    };

    /// `marks` has each column's decimal mark, or 0 to keep all its cells as text. Both must outlive the scanner.
    RowScanner(const Layout &layout, const std::vector<char> &marks) : m_layout(layout), m_marks(marks) {}

    enum class Ending { MoreFollows, Last, LastWithoutLineEnd };
    /// Replaces what was scanned before, and refers to `text`. Stops before a line whose quote may yet be closed.
    void scan(std::string_view text, Ending ending);

    std::size_t scannedBytes() const { return m_scannedBytes; }
    Index rowCount() const { return m_rows; }
    qint64 fileRowCount() const { return m_fileRows; }
    const std::vector<BadLine> &badLines() const { return m_badLines; }
    void appendTo(RawColumn &target, std::size_t column, qint64 fileRowsBefore) const;

private:
    struct TextCell {
        Field field;
        Index row;
        qint64 fileRow;
    };
    /// What one line holds beside plain numbers.
    struct Line {
        std::size_t fields = 0;
        std::size_t blanks = 0;
        bool overflows = false;
        std::vector<std::pair<std::size_t, Field>> texts;
    };

    bool scanRest(FieldCursor &cursor, double *row);
    bool keeps(std::string_view line, const double *row, bool isCutOff);
    std::optional<Fault> faultOf(std::string_view line, const double *row, bool isCutOff) const;

    const Layout &m_layout;
    const std::vector<char> &m_marks;
    /// Row by row.
    std::vector<double> m_cells;
    std::vector<std::vector<TextCell>> m_texts;
    std::vector<BadLine> m_badLines;
    Line m_line;
    Index m_rows = 0;
    qint64 m_fileRows = 0;
    std::size_t m_scannedBytes = 0;
};

} // namespace plumbline
