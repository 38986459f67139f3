#include "models/table/textparser.h"

#include "models/core/memory.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/table/clocks.h"
#include "models/table/numbertext.h"
#include "models/table/readlimits.h"
#include "models/table/transcoder.h"

#include <algorithm>

namespace plumbline {
namespace {

/// With its cells, a stretch fits in the processor's second cache.
constexpr std::size_t stretchBytes = 128 << 10;
constexpr std::size_t sampleBytes = 1 << 20;
constexpr qsizetype mostSkippedListed = 10;

std::string_view wholeLines(std::string_view text)
{
    return text.substr(0, text.find_last_of("\r\n") + 1);
}

std::vector<std::string_view> stretchesOf(std::string_view text)
{
    std::vector<std::string_view> stretches;
    while (!text.empty()) {
        const std::size_t cut = text.find('\n', stretchBytes);
        stretches.push_back(text.substr(0, std::min(cut, text.size() - 1) + 1));
        text.remove_prefix(stretches.back().size());
    }
    return stretches;
}

} // namespace

TextParser::TextParser(const QString &name, const ReadOptions &options, Source source)
    : m_options(options), m_source(source),
      m_file{.name = name, .decimalMark = options.decimalMark, .dateOrder = options.dateOrder}
{
}

void TextParser::feed(std::string_view text, const Progress &progress)
{
    if (text.empty())
        return;
    if (std::exchange(m_endedInReturn, false) && text.front() == '\n')
        text.remove_prefix(1);
    m_pending.append(text);
    parsePending(RowScanner::Ending::MoreFollows, progress);
    m_endedInReturn = m_pending.empty() && text.ends_with('\r');
    const std::size_t openLine = m_pending.size() - (m_readers.empty() ? wholeLines(m_pending).size() : 0);
    if (qint64(openLine) > limits::lineBytes) {
        throw Error(
            Text::tr("%1, row %2: the row is longer than the limit of %3 MB, so this is hardly a table.")
                .arg(m_file.name, QString::number(m_fileRows + 1), QString::number(limits::lineBytes / 1'000'000)));
    }
}

void TextParser::finish(const Progress &progress)
{
    const bool isOpen = !m_pending.empty() && !isLineEnd(m_pending.back());
    if (isOpen)
        m_pending.push_back('\n');
    parsePending(isOpen ? RowScanner::Ending::LastWithoutLineEnd : RowScanner::Ending::Last, progress);
}

void TextParser::parsePending(RowScanner::Ending ending, const Progress &progress)
{
    const std::string_view lines = wholeLines(m_pending);
    if (lines.empty())
        return;
    std::size_t used = m_readers.empty() ? start(lines, ending != RowScanner::Ending::MoreFollows) : 0;
    if (!m_readers.empty())
        used += scan(lines.substr(used), ending, progress);
    m_pending.erase(0, used);
}

/// Settles the layout if the text allows it, and gives the length of what stands before the rows.
std::size_t TextParser::start(std::string_view text, bool isLast)
{
    const std::size_t cut = std::min(text.find('\n', sampleBytes), text.size() - 1);
    const std::string_view sample = text.substr(0, cut + 1);
    Layout layout = detectLayout(sample, m_options);
    const bool isWholeSample = sample.size() > sampleBytes;
    if (layout.headings.empty() && isWholeSample)
        throw Error(Text::tr("%1 does not start with a table.").arg(m_file.name));
    const bool isAwaited = m_source == Source::Pipe || m_source == Source::GrowingFile;
    if (layout.headings.empty() || !(isLast || isWholeSample || (layout.isCertain && isAwaited)))
        return 0;
    if (qint64(layout.headings.size()) > limits::columns)
        throw Error(
            Text::tr("%1 has more than the limit of %2 columns.").arg(m_file.name, QString::number(limits::columns)));
    requireUtf8(sample.substr(0, layout.bodyOffset), m_file.name);

    m_layout = std::move(layout);
    m_layout.quotesMarkText = m_source == Source::Sheet;
    const MarkSurvey survey = surveyMarks(sample.substr(m_layout.bodyOffset), m_layout);
    m_file.separator = m_layout.separator;
    m_file.marks = survey.file;
    for (std::size_t i = 0; i < m_layout.headings.size(); ++i) {
        ColumnReader &reader = m_readers.emplace_back(m_layout.headings[i], survey.columns[i], m_options);
        m_marks.push_back(reader.plainMark(m_file, m_layout.quotesMarkText));
    }
    m_columns.resize(m_readers.size());
    m_limits.resize(m_readers.size());
    m_fileRows = m_layout.rowsBeforeBody;
    m_notes = m_layout.notes;
    return m_layout.bodyOffset;
}

std::size_t TextParser::scan(std::string_view text, RowScanner::Ending ending, const Progress &progress)
{
    const std::vector<std::string_view> stretches = stretchesOf(text);
    while (m_scanners.size() < stretches.size())
        m_scanners.emplace_back(m_layout, m_marks);
    parallelFor(std::ssize(stretches), progress.part(0, 0), [&](Index i) {
        m_scanners[i].scan(stretches[i], i + 1 < std::ssize(stretches) ? RowScanner::Ending::MoreFollows : ending);
    });
    // A cut may fall within a quoted cell that holds line ends. From that stretch on, the text is scanned in one.
    for (std::size_t i = 0; i + 1 < stretches.size(); ++i) {
        if (m_scanners[i].scannedBytes() < stretches[i].size()) {
            m_scanners[i].scan({stretches[i].data(), text.data() + text.size()}, ending);
            return collect(std::span(m_scanners).first(i + 1), progress);
        }
    }
    return collect(std::span(m_scanners).first(stretches.size()), progress);
}

/// Moves the scanners' rows to the columns, and gives the length of their text.
std::size_t TextParser::collect(std::span<const RowScanner> scanners, const Progress &progress)
{
    std::vector<qint64> fileRowsBefore;
    Index rows = 0;
    std::size_t bytes = 0;
    for (const RowScanner &scanner : scanners) {
        for (const RowScanner::BadLine &line : scanner.badLines())
            report(line, m_fileRows + line.fileRow);
        fileRowsBefore.push_back(m_fileRows);
        m_fileRows += scanner.fileRowCount();
        rows += scanner.rowCount();
        bytes += scanner.scannedBytes();
    }
    const double growth = makeRoom(rows, bytes);
    const auto width = Index(m_columns.size());
    // Fewer groups pass over the cells less often; more keep the threads busy while one fills a column of text.
    const Index groups = scanners.size() > 1 ? 3 * threadCount() - 2 : 1;
    parallelBlocks(width, (width + groups - 1) / groups, progress.part(0, 0), [&](Index begin, Index end) {
        for (std::size_t i = 0; i < scanners.size(); ++i) {
            for (Index column = begin; column < end; ++column)
                scanners[i].appendTo(m_columns[column], column, fileRowsBefore[i]);
        }
    });
    for (RawColumn &column : m_columns)
        column.texts.reserveTimes(growth);
    return bytes;
}

/// For the first rows, gives how many times as many are expected in all, with a margin; later 1.
double TextParser::makeRoom(Index rows, std::size_t bytes)
{
    const auto held = Index(m_columns.front().values.size());
    const double toCome = rows > 0 && m_expectedBytes > qint64(bytes) ? double(m_expectedBytes) / double(bytes) : 1;
    const double expected = double(held) + double(rows) * toCome;
    // The estimate is given a margin, so that a table within the limit is not refused for its first rows.
    if (std::max(expected / 2, double(held + rows)) * double(m_columns.size()) > double(limits::cells)) {
        throw Error(Text::tr("%1 has more than the limit of %2 million cells.")
                        .arg(m_file.name, QString::number(limits::cells / 1'000'000)));
    }
    if (rows == 0 || held > 0)
        return 1;
    const double growth = toCome > 1.1 ? 1.1 * toCome : toCome;
    for (RawColumn &column : m_columns)
        reserveInLargePages(column.values, std::size_t(growth * double(rows)));
    m_expectedBytes = 0;
    return growth;
}

void TextParser::report(const RowScanner::BadLine &line, qint64 fileRow)
{
    using Fault = RowScanner::Fault;
    const QString row = QString::number(fileRow);
    if (line.fault == Fault::Short) {
        if (!std::exchange(m_notedShortRow, true))
            m_notes.append(
                Text::tr("Row %1 is the first with fewer cells than columns; the last ones were left blank.").arg(row));
        return;
    }
    if (line.fault == Fault::Sparse)
        throw Error(Text::tr("The rows of %1 are far shorter than its row of column names.").arg(m_file.name));
    if (line.fault == Fault::Encoding && m_source != Source::GrowingFile)
        throw wrongEncoding(m_file.name, fileRow);
    if (line.fault == Fault::TooLong && m_source != Source::GrowingFile) {
        throw ChoiceNeeded(ChoiceNeeded::Option::Separator,
                           Text::tr("%1, row %2: there are more cells than the %3 columns in “%4”. Check the separator "
                                    "and the header row.")
                               .arg(m_file.name, row, QString::number(m_columns.size()), line.text));
    }
    const bool givesLimits = line.fault == Fault::Summary && takeLimits(line.whole);
    if (++m_skippedCount > mostSkippedListed && m_source != Source::GrowingFile)
        return;
    const QString message =
        givesLimits                     ? Text::tr("Row %1 was read as limits of its columns: “%2”")
        : line.fault == Fault::Summary  ? Text::tr("Row %1 holds totals or limits, and was left out: “%2”")
        : line.fault == Fault::CutOff   ? Text::tr("Row %1 is cut off, and was left out: “%2”")
        : line.fault == Fault::TooLong  ? Text::tr("Row %1 has too many cells, and was left out: “%2”")
        : line.fault == Fault::Encoding ? Text::tr("Row %1 is in another encoding, and was left out: “%2”")
                                        : Text::tr("Row %1 holds no data, and was left out: “%2”");
    m_skipped.append(message.arg(row, line.text));
}

bool TextParser::takeLimits(const std::string &line)
{
    const std::string text = line + '\n';
    std::vector<Field> fields;
    FieldCursor{text.data(), text.data() + text.size(), m_layout.separator, true}.nextRecord(fields);
    const auto member = fields.empty() ? nullptr : SpecLimits::named(fields.front().toString());
    for (std::size_t i = 1; member && i < std::min(fields.size(), m_limits.size()); ++i) {
        const SpelledNumber number = parseNumber(fields[i].text);
        m_limits[i].*member = !number.isAmbiguous() ? std::fmax(number.withPoint, number.withComma)
                              : m_marks[i] == ','   ? number.withComma
                                                    : number.withPoint;
    }
    return member != nullptr;
}

Table TextParser::take(const Progress &progress, QStringList *malformed)
{
    Table table;
    const bool tellsLayout = m_source != Source::GrowingFile;
    if (QStringList notes = std::exchange(m_notes, {}); tellsLayout)
        table.notes = std::move(notes);
    for (std::size_t i = 0; i < m_readers.size(); ++i) {
        RawColumn raw = std::exchange(m_columns[i], {});
        // What a separator at the end of each line leaves.
        if (!m_layout.headings[i].isNamed && raw.texts.size() == 0 &&
            std::all_of(raw.values.begin(), raw.values.end(), [](double value) { return std::isnan(value); }))
            continue;
        table.columns.push_back(m_readers[i].read(std::move(raw), m_file, table.notes, progress));
        table.columns.back().tolerance = m_limits[i].tolerance();
        progress.report(double(i + 1) / double(m_readers.size()));
    }
    const QStringList joined = joinDatesWithClocks(table.columns);
    if (tellsLayout && !joined.isEmpty() && !std::exchange(m_notedClock, true))
        table.notes.append(joined);
    if (m_skippedCount > m_skipped.size())
        m_skipped.append(Text::tr("%1 rows were left out in all.").arg(m_skippedCount));
    (malformed ? *malformed : table.notes).append(std::exchange(m_skipped, {}));
    m_skippedCount = 0;
    return table;
}

ReadOptions TextParser::understood() const
{
    ReadOptions found = m_options;
    found.headerRow = m_layout.headerRow;
    found.separator = m_layout.separator;
    found.decimalMark = m_file.decimalMark ? m_file.decimalMark : m_file.marks.verdict();
    found.dateOrder = m_file.dateOrder;
    return found;
}

} // namespace plumbline
