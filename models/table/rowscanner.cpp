#include "models/table/rowscanner.h"

#include "models/table/numbertext.h"
#include "models/table/plainnumber.h"
#include "models/table/speclimits.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Reads plain numbers from `column` on, as long as each is followed by the separator or, the last, by the line's end.
/// Gives the column at which it stopped. Nearly all of a large table's time is spent here.
std::size_t scanNumbers(FieldCursor &cursor, std::span<const char> marks, std::size_t column, double *row)
{
    const char *position = cursor.position;
    const char *const end = cursor.end;
    const char separator = cursor.separator == ' ' ? '\0' : cursor.separator;
    for (; column < marks.size() && marks[column] != 0 && marks[column] != separator; ++column) {
        const char *stop = scanPlainCell(position, end, marks[column], row[column]);
        if (!stop || (column + 1 < marks.size() ? *stop != separator : !isLineEnd(*stop)))
            break;
        position = stop + 1;
    }
    cursor.position = position;
    if (column == marks.size()) {
        --cursor.position;
        cursor.passLineEnd();
    }
    return column;
}

bool namesLimit(std::string_view text)
{
    // The first cell of every row comes here if it is a time or a code.
    const bool hasDigit = text.find_first_of("0123456789") != std::string_view::npos;
    return !hasDigit && SpecLimits::named(QString::fromUtf8(text.data(), qsizetype(text.size())));
}

/// Whether a row's first cell says that it holds totals or limits. Some words might also name a part.
bool namesSummary(std::string_view text, bool amongValues)
{
    static constexpr std::string_view sure[] = {"total", "totals", "grand total", "sum",        "summe",   "gesamt",
                                                "合计",  "总计",   "平均值",      "mittelwert", "average", "mean",
                                                "usl",   "lsl",    "上限",        "下限"};
    static constexpr std::string_view likely[] = {"min", "max", "minimum", "maximum", "avg", "stdev", "std", "range"};
    if (text.ends_with(':'))
        text.remove_suffix(1);
    return isOneOf(text, sure) || (amongValues && isOneOf(text, likely));
}

} // namespace

void RowScanner::scan(std::string_view text, Ending ending)
{
    const std::size_t width = m_marks.size();
    m_texts.resize(width);
    for (std::vector<TextCell> &cells : m_texts)
        cells.clear();
    m_badLines.clear();
    m_rows = m_fileRows = 0;

    FieldCursor cursor{text.data(), text.data() + text.size(), m_layout.separator, ending != Ending::MoreFollows};
    while (cursor.position < cursor.end) {
        // Short rows under a very wide header would fill far more memory than their text.
        if (m_rows * width > 20 * text.size() + 1'000'000) {
            m_badLines.push_back({Fault::Sparse, m_fileRows + 1, {}});
            break;
        }
        if (m_cells.size() < (m_rows + 1) * width)
            m_cells.resize(std::max(2 * m_cells.size(), text.size() / 6) + width);
        double *row = m_cells.data() + m_rows * width;
        const char *start = cursor.position;
        const std::size_t column = scanNumbers(cursor, m_marks, 0, row);
        bool kept = true;
        if (column < width) {
            m_line.fields = column;
            if (!scanRest(cursor, row)) {
                cursor.position = start;
                break;
            }
            kept = keeps({start, cursor.position}, row,
                         ending == Ending::LastWithoutLineEnd && cursor.position == cursor.end);
        }
        m_rows += kept;
        ++m_fileRows;
    }
    m_scannedBytes = std::size_t(cursor.position - text.data());
}

/// Goes on where scanNumbers has stopped; false if a quote is still open.
bool RowScanner::scanRest(FieldCursor &cursor, double *row)
{
    const std::size_t width = m_marks.size();
    m_line.blanks = 0;
    m_line.overflows = false;
    m_line.texts.clear();
    for (std::size_t &column = m_line.fields;;) {
        Field field;
        const FieldCursor::Stop stop = cursor.next(field);
        if (stop == FieldCursor::Stop::OpenQuote)
            return false;
        const std::string_view text = field.text;
        const char *textEnd = text.data() + text.size();
        if (column >= width) {
            m_line.overflows = m_line.overflows || !text.empty();
        } else if (text.empty() || m_marks[column] == 0 || (field.quoted && m_layout.quotesMarkText) ||
                   scanPlainCell(text.data(), field.quoted ? cursor.end : textEnd, m_marks[column], row[column]) !=
                       textEnd) {
            row[column] = missing;
            // A lone "" is how a table of one column spells a missing value.
            m_line.blanks += text.empty() && !(field.quoted && width == 1);
            if (!meansMissing(text))
                m_line.texts.emplace_back(column, field);
        }
        ++column;
        if (stop == FieldCursor::Stop::LineEnd)
            return true;
        if (column < width && (column = scanNumbers(cursor, m_marks, column, row)) == width)
            return true;
    }
}

bool RowScanner::keeps(std::string_view line, const double *row, bool isCutOff)
{
    const std::size_t width = m_marks.size();
    const std::size_t given = std::min(m_line.fields, width);
    if (m_line.blanks == given && !m_line.overflows)
        return false;
    std::fill(m_cells.begin() + Index(m_rows * width + given), m_cells.begin() + Index((m_rows + 1) * width), missing);
    while (!line.empty() && isLineEnd(line.back()))
        line.remove_suffix(1);
    if (const std::optional<Fault> fault = faultOf(line, row, isCutOff)) {
        m_badLines.push_back(
            {*fault, m_fileRows + 1, excerpt(line), std::string(fault == Fault::Summary ? line : std::string_view())});
        if (*fault != Fault::Short)
            return false;
    }
    for (const auto &[column, field] : m_line.texts)
        m_texts[column].push_back({field, m_rows, m_fileRows + 1});
    return true;
}

std::optional<RowScanner::Fault> RowScanner::faultOf(std::string_view line, const double *row, bool isCutOff) const
{
    const auto &texts = m_line.texts;
    const auto &headings = m_layout.headings;
    const auto isPlain = [](double value) { return !std::isnan(value); };
    const bool isShort =
        m_line.fields < headings.size() && (headings.back().isNamed || m_line.fields + 1 < headings.size());
    if (!texts.empty()) {
        if (!QByteArrayView(line.data(), qsizetype(line.size())).isValidUtf8())
            return Fault::Encoding;
        if (line == m_layout.headerLine || isFence(line))
            return Fault::NotData;
        const auto &[firstColumn, first] = texts.front();
        const bool amongValues = headings[firstColumn].holdsValues;
        const bool hasPlain = std::any_of(row, row + headings.size(), isPlain);
        if (firstColumn == 0 && (hasPlain || texts.size() > 1) &&
            (namesSummary(first.text, amongValues) || (!headings[0].holdsWords && namesLimit(first.text))))
            return Fault::Summary;
        const bool standsAlone = texts.size() == 1 && firstColumn == 0 && amongValues &&
                                 (headings.size() > 1 || first.text.starts_with("# "));
        if (!hasPlain && (isShort || m_line.overflows || standsAlone) &&
            std::any_of(headings.begin(), headings.end(), [](const auto &heading) { return heading.holdsValues; }) &&
            std::none_of(texts.begin(), texts.end(), [](const auto &cell) { return isValue(cell.second.text); }))
            return Fault::NotData;
    }
    if (m_line.overflows)
        return Fault::TooLong;
    if (isShort)
        return isCutOff ? Fault::CutOff : Fault::Short;
    return std::nullopt;
}

void RowScanner::appendTo(RawColumn &target, std::size_t column, qint64 fileRowsBefore) const
{
    const auto before = Index(target.values.size());
    const std::size_t width = m_marks.size();
    target.values.resize(before + m_rows);
    double *out = target.values.data() + before;
    for (Index row = 0; row < m_rows; ++row)
        out[row] = m_cells[row * width + column];
    std::string text;
    for (const TextCell &cell : m_texts[column]) {
        text.clear();
        cell.field.appendTo(text);
        target.texts.add({before + cell.row, fileRowsBefore + cell.fileRow, text});
    }
}

} // namespace plumbline
