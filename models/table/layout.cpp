#include "models/table/layout.h"

#include "models/core/translate.h"
#include "models/table/fields.h"
#include "models/table/numbertext.h"
#include "models/table/readlimits.h"
#include "models/table/separator.h"
#include "models/table/speclimits.h"

#include <QHash>

#include <algorithm>
#include <list>

namespace plumbline {
namespace {

constexpr std::size_t sampledRows = 100;
constexpr std::size_t rowsForCertainty = 20;

enum class Content : char { Blank, Value, Word };

struct Record {
    int row = 0;
    std::string_view line;
    std::vector<Field> fields;
    /// The texts of the fields that were put together from several.
    std::list<std::string> joined;
    std::vector<Content> contents;
    int values = 0;
    int words = 0;

    int filled() const { return values + words; }
};

bool isDrawnLine(std::string_view line)
{
    return line.size() > 8 && line.find_first_not_of("-=+|: \t\r\n") == std::string_view::npos;
}

/// One field of parts that open and close a bracket. A spreadsheet that has split Zn[1,2] saves the halves with its own
/// separator and quotes; any other text stays as it is written.
std::optional<Field> joinParts(std::span<const Field> parts, Record &record)
{
    std::string text;
    for (const Field &part : parts) {
        text.append(text.empty() ? "" : ",");
        part.appendTo(text);
    }
    const std::size_t open = text.rfind('[', parts.front().text.size());
    const std::size_t close = text.find_first_not_of("0123456789,", open + 1);
    if (close != std::string::npos && text[close] == ']')
        return Field{record.joined.emplace_back(std::move(text))};
    if (std::any_of(parts.begin(), parts.end(), [](const Field &part) { return part.quoted; }))
        return std::nullopt;
    return Field{{parts.front().text.data(), parts.back().text.data() + parts.back().text.size()}};
}

/// Euromap 63 leaves names such as SetTmpBrlZn[1,1] unquoted.
void setFields(Record &record, std::span<const Field> fields)
{
    constexpr std::size_t mostParts = 4;
    const auto closes = [](const Field &field) { return field.text.find(']') < field.text.find('['); };
    while (!fields.empty()) {
        const std::span parts = fields.first(std::min(fields.size(), mostParts));
        const std::size_t open = parts[0].text.rfind('[');
        const bool opens = open != std::string_view::npos && parts[0].text.find(']', open) == std::string_view::npos;
        const auto last = opens ? std::find_if(parts.begin() + 1, parts.end(), closes) : parts.end();
        const std::optional<Field> whole =
            last != parts.end() ? joinParts({parts.begin(), last + 1}, record) : std::nullopt;
        record.fields.push_back(whole.value_or(parts[0]));
        fields = fields.subspan(whole ? last - parts.begin() + 1 : 1);
    }
}

/// The first rows that are not empty, from the one that the user gave as the header.
std::vector<Record> sampleOf(FieldCursor cursor, int row, int firstRow)
{
    std::vector<Record> records;
    std::vector<Field> fields;
    for (const char *start = cursor.position; records.size() < sampledRows && cursor.nextRecord(fields);
         start = cursor.position) {
        if (++row < firstRow || isFence({start, cursor.position}) ||
            std::all_of(fields.begin(), fields.end(), [](Field f) { return f.text.empty(); }))
            continue;
        if (qint64(fields.size()) > 2 * limits::columns)
            fields.resize(2 * limits::columns);
        Record record{.row = row, .line = {start, cursor.position}};
        setFields(record, fields);
        record.contents.reserve(record.fields.size());
        for (const Field &field : record.fields) {
            const bool value = isValue(field.text);
            const bool word = !value && !meansMissing(field.text) && !isDrawnLine(record.line);
            record.contents.push_back(value ? Content::Value : word ? Content::Word : Content::Blank);
            record.values += value;
            record.words += word;
        }
        records.push_back(std::move(record));
    }
    return records;
}

/// The sample's rows, and what its second half, which is most surely data, says about them.
class Sample {
public:
    explicit Sample(std::vector<Record> records) : m_records(std::move(records))
    {
        std::vector<int> filled;
        for (const Record &record : std::span(m_records).subspan(m_records.size() / 2)) {
            if (record.values == 0)
                continue;
            filled.push_back(record.filled());
            m_lead.resize(std::max(m_lead.size(), record.contents.size()));
            // The name of a row of limits says nothing of the ids above it.
            const std::string_view first = record.fields.front().text;
            const bool isLimit = record.contents.front() == Content::Word &&
                                 SpecLimits::named(QString::fromUtf8(first.data(), qsizetype(first.size())));
            for (std::size_t i = isLimit; i < record.contents.size(); ++i)
                m_lead[i] += (record.contents[i] == Content::Value) - (record.contents[i] == Content::Word);
        }
        std::sort(filled.begin(), filled.end());
        m_usualFilled = filled.empty() ? 0 : filled[filled.size() / 2];
    }

    const std::vector<Record> &records() const { return m_records; }
    bool holdsValues(std::size_t column) const { return column < m_lead.size() && m_lead[column] > 0; }
    bool holdsWords(std::size_t column) const { return column < m_lead.size() && m_lead[column] < 0; }

    /// The row above the data that has the most words.
    std::optional<std::size_t> header() const
    {
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < m_records.size(); ++i) {
            const Record &record = m_records[i];
            const int misplaced = wordsAboveValues(record);
            // "Lot, 12" above the header looks like a row of data that starts with a name.
            const bool mayBeLabelled = record.contents.front() == Content::Word &&
                                       ((!best && i < 10) || record.fields.front().text.ends_with(':'));
            if (m_usualFilled > 0 && misplaced == 0 && record.values > 0 && record.filled() >= m_usualFilled &&
                !mayBeLabelled)
                break;
            // Without any values, data cannot be told from titles, and the first of the fullest rows is taken.
            const bool eligible = m_usualFilled == 0 || (misplaced > 0 && 2 * record.filled() >= m_usualFilled) ||
                                  (record.values == 0 && record.words >= m_usualFilled);
            if (eligible && (!best || outranks(record, m_records[*best])))
                best = i;
        }
        const bool belowNames = best && *best > 0 && m_records[*best - 1].values == 0 &&
                                m_records[*best - 1].words >= m_records[*best].words;
        return belowNames && holdsUnits(m_records[*best]) ? *best - 1 : best;
    }

    bool holdsUnits(const Record &record) const
    {
        const auto isUnit = [](const Field &field) {
            const std::string_view text = field.text;
            return isKnownUnit(text) || text.starts_with('[') || text.starts_with('(') || text.ends_with("/s") ||
                   text.ends_with("/min") || text.ends_with("/h");
        };
        const auto units = std::count_if(record.fields.begin(), record.fields.end(), isUnit);
        return record.values == 0 && units > 0 &&
               2 * units >= wordsAboveValues(record) + (record.fields.size() == std::size_t(record.words));
    }

    int wordsAboveValues(const Record &record) const
    {
        int count = 0;
        for (std::size_t i = 0; i < record.contents.size(); ++i)
            count += record.contents[i] == Content::Word && holdsValues(i);
        return count;
    }

private:
    /// Of two like rows the lower is the header, unless it may as well be data with a stray word; titles are wordier.
    bool outranks(const Record &lower, const Record &upper) const
    {
        if (lower.words != upper.words || m_usualFilled == 0)
            return lower.words > upper.words;
        const auto blanks = [](const Record &record) {
            return std::count(record.line.begin(), record.line.end(), ' ');
        };
        return lower.row > upper.row + 1 || wordsAboveValues(lower) > 1 || blanks(upper) > blanks(lower);
    }

    std::vector<Record> m_records;
    /// By how many cells values outnumber words, in each column.
    std::vector<int> m_lead;
    int m_usualFilled = 0;
};

QString nameOf(const Field &field)
{
    return field.toString().simplified().normalized(QString::NormalizationForm_C);
}

QString unitOf(const Field &field)
{
    QString unit = nameOf(field);
    if ((unit.startsWith(u'[') && unit.endsWith(u']')) || (unit.startsWith(u'(') && unit.endsWith(u')')))
        unit = unit.sliced(1, unit.size() - 2).trimmed();
    return unit == u"-" ? QString() : unit;
}

/// Under a row of group names, such as Length and Width above min, max, min, max, repeated names take their group's.
QStringList namesOf(const Record &header, const Record *above)
{
    QStringList names;
    QHash<QString, int> counts;
    for (const Field &field : header.fields)
        ++counts[names.emplace_back(nameOf(field))];
    if (!above || above->row + 1 != header.row || above->words < 2 || above->fields.size() != header.fields.size())
        return names;
    QString group;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QString own = nameOf(above->fields[i]);
        group = own.isEmpty() ? group : own;
        if (names[i].isEmpty())
            names[i] = own;
        else if (counts.value(names[i]) > 1)
            names[i] = (group + u' ' + names[i]).trimmed();
    }
    return names;
}

/// A line drawn under the names, or a row of units that are all dashes.
bool isRuler(const Record &record)
{
    const auto hasNoUnit = [](const Field &field) { return field.text.empty() || field.text == "-"; };
    return std::all_of(record.fields.begin(), record.fields.end(), hasNoUnit) || isDrawnLine(record.line);
}

/// Gives the last row that belongs to the header.
std::size_t readHeader(const Sample &sample, std::size_t header, Layout &layout)
{
    const std::vector<Record> &records = sample.records();
    for (const QString &name : namesOf(records[header], header > 0 ? &records[header - 1] : nullptr))
        layout.headings.push_back({.name = name});
    layout.headerRow = records[header].row;
    layout.headerLine = records[header].line.substr(0, records[header].line.find_last_not_of("\r\n") + 1);
    if (header > 0)
        layout.notes.append(
            plumbline::Text::tr("The column names are in row %1; the rows above were left out.").arg(layout.headerRow));

    std::size_t last = header;
    if (last + 1 < records.size()) {
        const Record &below = records[last + 1];
        if (sample.holdsUnits(below) && (sample.wordsAboveValues(below) > 0 || last + 2 == records.size())) {
            for (std::size_t i = 0; i < std::min(below.fields.size(), layout.headings.size()); ++i)
                layout.headings[i].unit = unitOf(below.fields[i]);
            ++last;
        }
    }
    return last + 1 < records.size() && isRuler(records[last + 1]) ? last + 1 : last;
}

void completeHeadings(const Sample &sample, std::vector<Layout::Heading> &headings)
{
    QHash<QString, int> taken;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        Layout::Heading &heading = headings[i];
        heading.isNamed = !heading.name.isEmpty();
        // Not translated, because scripts and saved studies refer to columns by name.
        heading.name = uniqueName(heading.isNamed ? heading.name : QStringLiteral("Column %1").arg(i + 1), taken);
        heading.holdsValues = sample.holdsValues(i);
        heading.holdsWords = sample.holdsWords(i);
    }
}

} // namespace

Layout detectLayout(std::string_view text, const ReadOptions &options)
{
    Layout layout;
    // Excel's own way to name the separator.
    const bool named = text.size() > 5 && text.starts_with("sep=") && !isLineEnd(text[4]) && isLineEnd(text[5]);
    layout.separator = options.separator ? *options.separator : named ? text[4] : detectSeparator(text);
    FieldCursor cursor{text.data() + (named ? 5 : 0), text.data() + text.size(), layout.separator, true};
    if (named)
        cursor.passLineEnd();
    const Sample sample(sampleOf(cursor, named, options.headerRow.value_or(0)));
    const std::vector<Record> &records = sample.records();
    if (records.empty())
        return layout;

    std::optional<std::size_t> header = options.headerRow ? 0 : sample.header();
    if (options.headerRow == 0)
        header.reset();
    if (header) {
        const std::size_t last = readHeader(sample, *header, layout);
        layout.bodyOffset = std::size_t(records[last].line.data() - text.data()) + records[last].line.size();
        layout.rowsBeforeBody = records[last].row;
        layout.isCertain = last + 1 < records.size() && records.back().values > 0;
    } else {
        for (const Record &record : records)
            layout.headings.resize(std::max(layout.headings.size(), record.fields.size()));
        layout.bodyOffset = std::size_t(cursor.position - text.data());
        layout.rowsBeforeBody = named;
        layout.isCertain = options.headerRow.has_value();
        if (!options.headerRow)
            layout.notes.append(Text::tr("No row of column names was found, so the columns are numbered."));
    }
    layout.isCertain = layout.isCertain || records.size() >= rowsForCertainty;
    completeHeadings(sample, layout.headings);
    return layout;
}

QString uniqueName(const QString &name, QHash<QString, int> &taken)
{
    QString result = name;
    while (taken.contains(result))
        result = QStringLiteral("%1 (%2)").arg(name, QString::number(++taken[name]));
    taken.insert(result, 1);
    return result;
}

} // namespace plumbline
