#include "models/table/qdas.h"

#include "models/core/translate.h"
#include "models/table/fields.h"
#include "models/table/layout.h"
#include "models/table/numbertext.h"
#include "models/table/plainnumber.h"
#include "models/table/readlimits.h"
#include "models/table/timetext.h"
#include "models/table/transcoder.h"

#include <QHash>

#include <algorithm>
#include <charconv>

namespace plumbline {
namespace {

/// The numbers of the K fields that are read.
enum Key {
    Unused = 0,
    Value = 1,
    Attribute = 2,
    Time = 4,
    Batch = 6,
    Cavity = 7,
    Operator = 8,
    Machine = 10,
    PartId = 14,
    SampleSize = 20,
    Defects = 21,
    PartNumber = 1001,
    Number = 2001,
    Name = 2002,
    Type = 2004,
    Nominal = 2101,
    LowLimit = 2110,
    HighLimit = 2111,
    LowAllowance = 2112,
    HighAllowance = 2113,
    LowLimitType = 2120,
    HighLimitType = 2121,
    Unit = 2142
};

constexpr char betweenCharacteristics = '\x0F';
constexpr char betweenFields = '\x14';
constexpr Key measuredFields[] = {Value, Attribute, Time, Unused, Batch, Cavity, Operator, Machine};
constexpr Key countedFields[] = {SampleSize, Defects, Unused, Attribute, Time,
                                 Unused,     Batch,   Cavity, Operator,  Machine};
/// What is said about a row as a whole. The names are not translated, because scripts refer to them.
constexpr std::pair<Key, const char *> circumstances[] = {{Time, "time"},         {PartId, "part_id"},
                                                          {Batch, "batch"},       {Cavity, "cavity"},
                                                          {Operator, "operator"}, {Machine, "machine"}};

std::string_view takeUntil(std::string_view &text, char stop)
{
    const std::string_view first = text.substr(0, text.find(stop));
    text.remove_prefix(std::min(text.size(), first.size() + 1));
    return first;
}

bool hasMoreFieldsThan(Index count, std::string_view portion)
{
    const std::string_view filled = portion.substr(0, portion.find_last_not_of(betweenFields) + 1);
    return std::count(filled.begin(), filled.end(), betweenFields) >= count;
}

/// The format has no thousands separators, so either mark is the decimal one.
double numberOf(std::string_view text)
{
    double value = missing;
    const char *end = text.data() + text.size();
    const char mark = text.find(',') == std::string_view::npos ? '.' : ',';
    return !text.empty() && scanPlainNumber(text.data(), end, mark, value) == end ? value : missing;
}

QString toString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size())).simplified();
}

struct Characteristic {
    std::map<int, std::string_view> fields;
    std::string_view partNumber;
    std::vector<double> values;
};

class QdasReader {
public:
    QdasReader(const ReadOptions &options, qint64 bytes) : m_options(options), m_mostCells(100 * bytes + 1'000'000) {}

    void read(const QdasFile &file, const Progress &progress)
    {
        requireUtf8(file.text, m_name = file.name);
        m_row = 0;
        const char lineEnd = file.text.find('\n') == std::string::npos ? '\r' : '\n';
        for (std::string_view rest = file.text; !rest.empty();) {
            std::string_view line = takeUntil(rest, lineEnd);
            line = trimmed(takeUntil(line, '\r'));
            if (++m_row % 1024 == 0)
                progress.report(1 - double(rest.size()) / double(file.text.size()));
            if (line.starts_with('K'))
                readKeyLine(line);
            else
                readValueLine(line);
        }
    }

    Table table() const;

private:
    [[noreturn]] void fail(const QString &cause) const
    {
        throw Error(Text::tr("%1, row %2: %3").arg(m_name, QString::number(m_row), cause));
    }

    void noteStray(std::string_view text)
    {
        if (constexpr int mostListed = 10; m_notes.size() < mostListed)
            m_notes.append(Text::tr("Row %1: “%2” is not a valid value, and was left blank.")
                               .arg(QString::number(m_row), excerpt(text)));
    }

    Characteristic &at(std::size_t index)
    {
        if (qint64(index) > limits::columns)
            fail(Text::tr("there are more than the limit of %1 characteristics.").arg(limits::columns));
        return m_characteristics[index];
    }

    /// A field of index 0 holds for every characteristic that lacks its own.
    std::string_view field(const Characteristic &characteristic, Key key) const
    {
        for (const auto *fields : {&characteristic.fields, &m_commonFields}) {
            if (const auto found = fields->find(key); found != fields->end())
                return found->second;
        }
        return {};
    }

    void readKeyLine(std::string_view line)
    {
        std::string_view address = takeUntil(line, ' ').substr(1);
        const bool hasIndex = address.find('/') != std::string_view::npos;
        std::size_t numbers[3] = {};
        for (std::size_t i = 0; i < 3 && !address.empty(); ++i) {
            const std::string_view digits = takeUntil(address, '/');
            const char *end = digits.data() + digits.size();
            if (std::from_chars(digits.data(), end, numbers[i]).ptr != end || numbers[0] > 99'999)
                fail(Text::tr("this is not a Q-DAS field, such as K2002/1."));
        }
        const int key = int(numbers[0]);
        if (hasIndex)
            return set(key, numbers[1], numbers[2], trimmed(line));
        for (std::size_t index = 1; !line.empty(); ++index)
            set(key, index, 0, trimmed(takeUntil(line, betweenCharacteristics)));
    }

    void readValueLine(std::string_view line)
    {
        if (line.empty() || line == "\x1A")
            return;
        if (line.find_first_of("\x0F\x14") == std::string_view::npos && std::isnan(numberOf(line)))
            return noteStray(line);
        // A line is one part, so characteristics that it leaves out have a gap.
        const std::size_t row = m_rows + 1;
        for (std::size_t index = 1; !line.empty(); ++index) {
            std::string_view portion = takeUntil(line, betweenCharacteristics);
            if (portion.empty())
                continue;
            if (!m_characteristics.contains(index))
                fail(Text::tr("there is a value for characteristic %1, which the file does not describe.").arg(index));
            const std::string_view type = field(at(index), Type);
            // Where no type is given, the length tells: a measured value has ten fields at most.
            const bool isCounted =
                type == "1" || type == "5" || type == "6" || (type.empty() && hasMoreFieldsThan(10, portion));
            for (const Key key : isCounted ? std::span<const Key>(countedFields) : measuredFields) {
                const std::string_view text = trimmed(takeUntil(portion, betweenFields));
                if (!text.empty() || key == Value)
                    setMeasured(key, at(index), row, text);
            }
        }
    }

    /// `position` counts a characteristic's values from 1; 0 means its latest, or for a value its next.
    void set(int key, std::size_t index, std::size_t position, std::string_view text)
    {
        if (key == PartNumber) {
            m_partNumber = text;
        } else if (key >= 2000 && key < 3000 && index == 0) {
            m_commonFields[key] = text;
        } else if (key >= 2000 && key < 3000) {
            Characteristic &characteristic = at(index);
            if (characteristic.fields.empty())
                characteristic.partNumber = m_partNumber;
            characteristic.fields[key] = text;
        } else if (key < 100 && index == 0) {
            for (auto &[number, characteristic] : m_characteristics)
                setMeasured(key, characteristic, position, text);
        } else if (key < 100) {
            setMeasured(key, at(index), position, text);
        }
    }

    void setMeasured(int key, Characteristic &characteristic, std::size_t position, std::string_view text)
    {
        std::vector<double> &values = characteristic.values;
        if (position == 0)
            position = values.size() + (key == Value || key == Defects);
        if (position == 0 || key == Unused || key == SampleSize)
            return;
        if (double(position) * double(m_characteristics.size()) > double(std::min(m_mostCells, limits::cells)))
            fail(Text::tr("the table would have far more cells than the file has values."));
        values.resize(std::max(values.size(), position), missing);
        m_rows = std::max(m_rows, position);
        if (key == Value || key == Defects) {
            values[position - 1] = numberOf(text);
            if (std::isnan(values[position - 1]) && !meansMissing(text))
                noteStray(text);
        } else if (key == Attribute) {
            // 255 marks an empty field and 256 a filler; what stands there is no measurement.
            if (text == "255" || text == "256")
                values[position - 1] = missing;
        } else if (std::any_of(std::begin(circumstances), std::end(circumstances),
                               [&](auto c) { return c.first == key; })) {
            std::vector<std::string_view> &texts = m_circumstances[key];
            texts.resize(std::max(texts.size(), position));
            // In catalogue fields, 0 stands for none.
            if (texts[position - 1].empty() && text != "0" && text != "#")
                texts[position - 1] = key == Batch && text.starts_with('#') ? text.substr(1) : text;
        }
    }

    std::optional<double> limitOf(const Characteristic &characteristic, Key limit, Key allowance, Key type) const
    {
        double value = numberOf(field(characteristic, limit));
        if (std::isnan(value))
            value = numberOf(field(characteristic, Nominal)) + numberOf(field(characteristic, allowance));
        // Type 2 is a natural boundary, such as 0 for roundness, which no part can fail.
        return std::isnan(value) || field(characteristic, type) == "2" ? std::nullopt : std::optional(value);
    }

    Column columnOf(std::size_t index, const Characteristic &characteristic, bool withPart) const;
    Column circumstanceColumn(Key key, const QString &name, QStringList &notes) const;

    const ReadOptions &m_options;
    qint64 m_mostCells;
    std::map<std::size_t, Characteristic> m_characteristics;
    std::map<int, std::string_view> m_commonFields;
    std::map<int, std::vector<std::string_view>> m_circumstances;
    std::string_view m_partNumber;
    std::size_t m_rows = 0;
    QStringList m_notes;
    /// Where the reader is.
    QString m_name;
    qint64 m_row = 0;
};

Column QdasReader::columnOf(std::size_t index, const Characteristic &characteristic, bool withPart) const
{
    QString name = toString(field(characteristic, Name));
    if (name.isEmpty())
        name = toString(field(characteristic, Number));
    if (name.isEmpty())
        name = QStringLiteral("Characteristic %1").arg(index);
    std::vector<double> values = characteristic.values;
    values.resize(m_rows, missing);
    Tolerance tolerance{limitOf(characteristic, LowLimit, LowAllowance, LowLimitType),
                        limitOf(characteristic, HighLimit, HighAllowance, HighLimitType)};
    // Some machines write 0 for both where there are no limits.
    if (tolerance.low && tolerance.high && *tolerance.low >= *tolerance.high)
        tolerance = {};
    return {.name = withPart ? (toString(characteristic.partNumber) + u' ' + name).trimmed() : name,
            .values = std::move(values),
            .unit = toString(field(characteristic, Unit)),
            .tolerance = tolerance};
}

Column QdasReader::circumstanceColumn(Key key, const QString &name, QStringList &notes) const
{
    std::vector<std::string_view> texts = m_circumstances.at(key);
    texts.resize(m_rows);
    if (key != Time) {
        QStringList labels;
        std::transform(texts.begin(), texts.end(), std::back_inserter(labels), toString);
        return Column::fromTexts(name, labels);
    }
    std::vector<double> times;
    bool noted = false;
    for (const std::string_view text : texts) {
        // The format itself says that slashes put the month first and hyphens the year.
        const DateOrder usual =
            text.substr(0, 5).find('-') == std::string_view::npos ? DateOrder::MonthFirst : DateOrder::YearFirst;
        times.push_back(parseTime(text).with(m_options.dateOrder.value_or(usual)));
        if (std::isnan(times.back()) && !text.empty() && !std::exchange(noted, true))
            notes.append(Text::tr("The time “%1” of part %2 is not valid, and was left blank.")
                             .arg(excerpt(text), QString::number(times.size())));
    }
    return {.name = name, .values = std::move(times), .kind = ColumnKind::Time};
}

Table QdasReader::table() const
{
    if (m_characteristics.empty())
        throw Error(Text::tr("%1 describes no characteristics.").arg(m_name));
    if (double(m_rows) * double(m_characteristics.size()) > double(std::min(m_mostCells, limits::cells)))
        fail(Text::tr("the table would have far more cells than the file has values."));
    const bool severalParts = std::any_of(m_characteristics.begin(), m_characteristics.end(), [&](const auto &entry) {
        return entry.second.partNumber != m_characteristics.begin()->second.partNumber;
    });
    Table table{.notes = m_notes};
    for (const auto &[index, characteristic] : m_characteristics)
        table.columns.push_back(columnOf(index, characteristic, severalParts));
    for (const auto &[key, name] : circumstances) {
        const auto found = m_circumstances.find(key);
        if (found != m_circumstances.end() &&
            std::any_of(found->second.begin(), found->second.end(), [](auto text) { return !text.empty(); }))
            table.columns.push_back(circumstanceColumn(key, QString::fromLatin1(name), table.notes));
    }
    QHash<QString, int> taken;
    for (Column &column : table.columns)
        column.name = uniqueName(column.name, taken);
    if (severalParts)
        table.notes.append(
            Text::tr("The file has several part types. Their values stand side by side, in the order measured."));
    return table;
}

} // namespace

bool startsLikeQdas(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \r\n")));
    const bool hasKey = text.size() > 5 && text[0] == 'K' && text.find_first_not_of("0123456789", 1) == 5;
    // A table's first column may be called K1001 too, but then the next line does not start with another key.
    return hasKey && (text[5] == ' ' || text[5] == '/') &&
           (text.starts_with("K0100") || text.find("\nK") != std::string_view::npos);
}

Table readQdas(const std::vector<QdasFile> &files, const ReadOptions &options, const Progress &progress)
{
    QdasReader reader(options, qint64(files.front().text.size() + files.back().text.size()));
    for (const QdasFile &file : files)
        reader.read(file, &file == &files.back() ? progress : progress.part(0, 0));
    return reader.table();
}

} // namespace plumbline
