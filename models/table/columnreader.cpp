#include "models/table/columnreader.h"

#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/table/clocks.h"
#include "models/table/columnnames.h"
#include "models/table/fields.h"
#include "models/table/offscale.h"
#include "models/table/plainnumber.h"
#include "models/table/units.h"

#include <algorithm>
#include <atomic>
#include <unordered_map>
#include <unordered_set>

namespace plumbline {
namespace {

constexpr int mostStraysListed = 5;
constexpr Index cellsInTask = 4096;

template <class Visit>
void forEachCell(const TextCells &cells, const Progress &progress, Visit visit)
{
    for (Index i = 0; i < cells.size(); ++i) {
        if (i % 16384 == 0)
            progress.check();
        visit(cells[i]);
    }
}

bool isPresent(double value)
{
    return !std::isnan(value);
}

/// Numbers stand for times only where the column's name says so: 20211005 under DATE, 1633429980 under timestamp.
bool numbersAreTimes(const QString &name, const std::vector<double> &values)
{
    const auto has = [&](QStringView word) { return name.contains(word, Qt::CaseInsensitive); };
    const bool isDate = has(u"date") || has(u"datum") || has(u"日期");
    if (!isDate && !has(u"time") && !has(u"zeit") && !has(u"时间"))
        return false;
    const bool isOnlyDate = isDate && name.size() <= 5;
    return std::all_of(values.begin(), values.end(), [&](double value) {
        return std::isnan(value) || isPresent(timeFromCompactDate(value)) || isPresent(timeFromUnixTime(value)) ||
               (isOnlyDate && value > 30'000 && value < 70'000);
    });
}

/// Whether ids or lots that look like numbers would come back otherwise than they are written. A counter may have
/// leading zeros or thousands separators, and programs write whole numbers as 12.0.
bool differAsNumbers(const TextCells &cells, ColumnRole role)
{
    const bool isCounter = role == ColumnRole::Id;
    bool hasFraction = false, isRespelled = false;
    for (Index i = 0; i < cells.size(); ++i) {
        const std::string_view text = cells[i].text;
        const SpelledNumber number = parseNumber(text);
        if (!number.isValid())
            continue;
        const bool isPadded = text.size() > 1 && text[0] == '0' && text[1] != '.' && text[1] != ',';
        if (text.find_first_of("eE*!#<>") != std::string_view::npos || !number.unit.empty() || (isPadded && !isCounter))
            return true;
        const auto isWhole = [](double value) { return value == std::floor(value); };
        hasFraction |= !isWhole(number.withPoint) && !isWhole(number.withComma);
        isRespelled |= text.find_first_of(".,") != std::string_view::npos &&
                       (text.back() == '0' || text.find(',') != std::string_view::npos);
    }
    return hasFraction && isRespelled;
}

/// A sensor may be called "Cavity" or "Charge" too. Its values have decimals, and nearly all differ.
bool holdsReadings(const TextCells &cells)
{
    constexpr Index enough = 10;
    std::unordered_set<std::string_view> distinct;
    const Index count = std::min<Index>(cells.size(), 1000);
    for (Index i = 0; i < count; ++i) {
        if (cells[i].text.find_first_of(".,") != std::string_view::npos)
            distinct.insert(cells[i].text);
    }
    return count >= enough && 2 * std::ssize(distinct) > count;
}

/// Some countries write 07.31.15 for a time of day. Unlike a date's, its first part changes least often.
bool holdsDottedClocks(const TextCells &cells)
{
    Index hourChanges = 0, otherChanges = 0, lastChanges = 0;
    bool areDates = true;
    for (Index i = 0; i < std::min<Index>(cells.size(), 1000); ++i) {
        std::string text(cells[i].text);
        if (text.size() != 8 || std::ranges::count(text, '.') != 2)
            return false;
        if (i > 0 && text != cells[i - 1].text)
            ++(text.starts_with(cells[i - 1].text.substr(0, 2)) ? otherChanges : hourChanges);
        lastChanges += i > 0 && !text.ends_with(cells[i - 1].text.substr(6));
        areDates = areDates && parseTime(text).isValid();
        std::ranges::replace(text, '.', ':');
        if (std::isnan(parseClock(text).milliseconds))
            return false;
    }
    // So does that of the first days of months, but those are all dates, and mostly of one year.
    return otherChanges > hourChanges && (!areDates || 2 * lastChanges > otherChanges);
}

double timeFromNumber(double value)
{
    for (const auto convert : {timeFromCompactDate, timeFromUnixTime, timeFromSerialDay}) {
        if (const double time = convert(value); isPresent(time))
            return time;
    }
    return missing;
}

QStringList readLabels(RawColumn &raw, const Progress &progress)
{
    QStringList labels;
    std::unordered_map<std::string, double> positions;
    const auto positionOf = [&](std::string_view text) {
        const auto [entry, isNew] = positions.try_emplace(std::string(text), double(labels.size()));
        if (isNew)
            labels.append(QString::fromUtf8(text.data(), qsizetype(text.size())));
        return entry->second;
    };
    char digits[longestValueText];
    for (std::size_t row = 0; row < raw.values.size(); ++row) {
        if (row % 16384 == 0)
            progress.check();
        if (double &value = raw.values[row]; isPresent(value))
            value = positionOf({digits, writeNumber(digits, value)});
    }
    forEachCell(raw.texts, progress, [&](const auto &cell) { raw.values[cell.row] = positionOf(cell.text); });
    return labels;
}

} // namespace

/// How many of the cells are what.
struct ColumnReader::Survey {
    struct Dates {
        Index valid = 0;
        double earliest = std::numeric_limits<double>::infinity();
        double latest = -std::numeric_limits<double>::infinity();

        void add(const Dates &more)
        {
            valid += more.valid;
            earliest = std::min(earliest, more.earliest);
            latest = std::max(latest, more.latest);
        }
    };

    Index numbers = 0;
    Index times = 0;
    Index words = 0;
    /// Words with a digit, such as A17.
    Index codes = 0;
    Index longIntegers = 0;
    std::array<Dates, 3> byOrder;
    /// The first date that reads differently in another order.
    std::optional<TextCells::Cell> doubtful;
    /// The first that a time states.
    Zone zone;
    MarkEvidence marks;

    static Survey of(const TextCells &cells, const Progress &progress);
    void add(const TextCells::Cell &cell);
    void add(const Survey &later);
};

ColumnReader::Survey ColumnReader::Survey::of(const TextCells &cells, const Progress &progress)
{
    std::vector<Survey> parts((cells.size() + cellsInTask - 1) / cellsInTask);
    parallelBlocks(cells.size(), cellsInTask, progress.part(0, 0), [&](Index begin, Index end) {
        Survey part;
        for (Index i = begin; i < end; ++i)
            part.add(cells[i]);
        parts[begin / cellsInTask] = part;
    });
    Survey whole;
    for (const Survey &part : parts)
        whole.add(part);
    return whole;
}

void ColumnReader::Survey::add(const TextCells::Cell &cell)
{
    if (const SpelledTime time = parseTime(cell.text); time.isValid()) {
        ++times;
        for (std::size_t order = 0; order < byOrder.size(); ++order)
            byOrder[order].add({isPresent(time.readings[order]), time.readings[order], time.readings[order]});
        if (!doubtful && time.with(DateOrder::DayFirst) != time.with(DateOrder::MonthFirst))
            doubtful = cell;
        zone = zone ? zone : time.zone;
    } else if (const SpelledNumber number = parseNumber(cell.text); number.isValid()) {
        ++numbers;
        marks.add(number);
    } else {
        ++words;
        codes += cell.text.find_first_of("0123456789") != std::string_view::npos;
        longIntegers += isLongInteger(cell.text);
    }
}

void ColumnReader::Survey::add(const Survey &later)
{
    for (const auto count : {&Survey::numbers, &Survey::times, &Survey::words, &Survey::codes, &Survey::longIntegers})
        this->*count += later.*count;
    for (std::size_t order = 0; order < byOrder.size(); ++order)
        byOrder[order].add(later.byOrder[order]);
    doubtful = doubtful ? doubtful : later.doubtful;
    zone = zone ? zone : later.zone;
    marks.add(later.marks);
}

/// One conversion of the cells, which reports those that do not fit.
struct ColumnReader::Pass {
    const FileHabits &file;
    QStringList &notes;
    const Progress &progress;
    Index strays = 0;

    void noteStray(const QString &message, const QString &column, const TextCells::Cell &cell)
    {
        if (++strays <= mostStraysListed)
            notes.append(message.arg(QString::number(cell.fileRow), column, excerpt(cell.text)));
    }
};

ColumnReader::ColumnReader(Layout::Heading heading, MarkEvidence marks, const ReadOptions &options)
    : m_heading(std::move(heading)), m_marks(marks)
{
    if (const auto role = options.roles.find(m_heading.name); role != options.roles.end())
        m_role = role->second;
    if (const auto kind = options.kinds.find(m_heading.name); kind != options.kinds.end())
        m_kind = kind->second;
    m_holdsCodes = !m_kind && holdsCodes(m_heading.name, m_role);
}

char ColumnReader::plainMark(const FileHabits &file, bool quotesMarkText)
{
    if (m_kind == ColumnKind::Text || (!m_kind && m_heading.holdsWords))
        return 0;
    if (m_holdsCodes)
        return codeMark;
    if (quotesMarkText)
        return '.';
    const std::optional<DecimalMark> mark = markOf(file);
    m_pointIsAssumed = !mark;
    return mark == DecimalMark::Comma ? ',' : '.';
}

Column ColumnReader::read(RawColumn raw, FileHabits &file, QStringList &notes, const Progress &progress)
{
    const Survey found = m_kind == ColumnKind::Text ? Survey() : Survey::of(raw.texts, progress);
    m_marks.add(found.marks);
    if (!m_kind || (m_holdsCodes && m_kind == ColumnKind::Number && kindOf(raw, found) == ColumnKind::Text))
        m_kind = kindOf(raw, found);
    if (m_kind == ColumnKind::Time && found.zone && !zoneOfUnit(m_heading.unit))
        m_heading.unit = zoneName(*found.zone);
    Column column{.name = m_heading.name, .kind = m_kind.value_or(ColumnKind::Number), .role = m_role};
    Pass pass{file, notes, progress};
    if (column.kind == ColumnKind::Text)
        column.labels = readLabels(raw, progress);
    else if (column.kind == ColumnKind::Time)
        readTimes(raw, orderOf(found, file), pass);
    else
        readNumbers(raw, pass);
    if (pass.strays > mostStraysListed) {
        notes.append(Text::tr("Column “%1” has %2 such cells in all. To keep them, read the column as text.")
                         .arg(column.name, QString::number(pass.strays)));
    }
    column.unit = m_heading.unit;
    column.mayBeOffScale = m_hasOffScale;
    column.values = std::move(raw.values);
    return column;
}

/// Nothing while the column is blank.
std::optional<ColumnKind> ColumnReader::kindOf(const RawColumn &raw, const Survey &survey) const
{
    const std::vector<double> &values = raw.values;
    if (raw.texts.size() == 0 && std::none_of(values.begin(), values.end(), isPresent))
        return std::nullopt;
    if (raw.texts.size() == 0)
        return numbersAreTimes(m_heading.name, values) ? ColumnKind::Time : ColumnKind::Number;
    const Index numbers = survey.numbers + std::count_if(values.begin(), values.end(), isPresent);
    const bool namesRows = m_role == ColumnRole::Id || m_role == ColumnRole::Subgroup;
    if (m_role == ColumnRole::Ignored || survey.longIntegers > 0 || (namesRows && survey.words > 0) ||
        (survey.codes > 0 && m_holdsCodes))
        return ColumnKind::Text;
    const ColumnRole role = m_role == ColumnRole::Automatic ? roleByName(m_heading.name) : m_role;
    if (m_holdsCodes && survey.numbers > 0 && differAsNumbers(raw.texts, role) &&
        !(m_role == ColumnRole::Automatic && role > ColumnRole::Ignored && holdsReadings(raw.texts)))
        return ColumnKind::Text;
    if (survey.words > std::max(numbers, survey.times) || (numbers == 0 && holdsDottedClocks(raw.texts)))
        return ColumnKind::Text;
    if (survey.times > numbers || (survey.numbers == 0 && numbersAreTimes(m_heading.name, values)))
        return ColumnKind::Time;
    return ColumnKind::Number;
}

/// The column speaks before the file, because a column typed in by hand often differs from the machine's.
std::optional<DecimalMark> ColumnReader::markOf(const FileHabits &file) const
{
    if (file.decimalMark)
        return file.decimalMark;
    return m_marks.verdict() ? m_marks.verdict() : file.marks.verdict();
}

double ColumnReader::numberOf(const TextCells::Cell &cell, Pass &pass)
{
    const SpelledNumber number = parseNumber(cell.text);
    if (!number.isValid())
        return missing;
    const QString unit = QString::fromStdString(number.unit);
    if (m_heading.unit.isEmpty())
        m_heading.unit = unit;
    double value = valueOf(number, cell, pass);
    if (!unit.isEmpty() && unit != m_heading.unit)
        value = converted(value, unit, m_heading.unit).value_or(missing);
    const auto noteOnce = [&](bool &isNoted, const QString &message) {
        if (!std::exchange(isNoted, true))
            pass.notes.append(message.arg(QString::number(cell.fileRow), m_heading.name, excerpt(cell.text)));
    };
    if (number.isFlagged)
        noteOnce(m_notedFlags, Text::tr("Row %1, column “%2”: “%3” and readings like it count, without their flag."));
    if (!number.side || std::isnan(value))
        return value;
    noteOnce(m_hasOffScale, Text::tr("Row %1, column “%2”: “%3” and readings like it are beyond the gauge's scale. "
                                     "Their parts are never accepted."));
    return OffScale{number.side == '>', value}.cell();
}

double ColumnReader::valueOf(const SpelledNumber &number, const TextCells::Cell &cell, Pass &pass)
{
    const bool hasPoint = number.isAmbiguous() ? std::abs(number.withPoint) < std::abs(number.withComma)
                                               : cell.text.find('.') != std::string_view::npos;
    std::optional<DecimalMark> mark = markOf(pass.file);
    const bool contradicts = m_pointIsAssumed && hasPoint && std::isnan(number.withPoint);
    if (!number.isAmbiguous() && !contradicts)
        return isPresent(number.withPoint) ? number.withPoint : number.withComma;

    // Those who separate by semicolons do so because the comma is their decimal mark.
    if (!mark && (hasPoint || pass.file.separator == ';' || pass.file.marks.comma))
        mark = hasPoint ? DecimalMark::Point : DecimalMark::Comma;
    const QString row = QString::number(cell.fileRow);
    if (!mark || contradicts) {
        throw ChoiceNeeded(ChoiceNeeded::Option::DecimalMark,
                           Text::tr("%1, row %2: with numbers like “%3”, it is ambiguous whether column “%4” has a "
                                    "decimal point or a decimal comma. Choose the decimal mark.")
                               .arg(pass.file.name, row, excerpt(cell.text), m_heading.name));
    }
    const bool isGrouped = hasPoint == (mark == DecimalMark::Comma);
    if (isGrouped && !pass.file.decimalMark && !std::exchange(m_notedThousands, true)) {
        pass.notes.append(Text::tr("Row %1, column “%2”: “%3” and numbers like it were read as thousands.")
                              .arg(row, m_heading.name, excerpt(cell.text)));
    }
    return number.with(*mark);
}

void ColumnReader::readNumbers(RawColumn &raw, Pass &pass)
{
    forEachCell(raw.texts, pass.progress, [&](const TextCells::Cell &cell) {
        raw.values[cell.row] = numberOf(cell, pass);
        if (hasReading(raw.values[cell.row]))
            return;
        raw.values[cell.row] = OffScale::unreadable().cell();
        pass.noteStray(Text::tr("Row %1, column “%2”: “%3” is not a number, and was left blank."), m_heading.name,
                       cell);
    });
}

DateOrder ColumnReader::orderOf(const Survey &survey, FileHabits &file) const
{
    const auto &[dayFirst, monthFirst, yearFirst] = survey.byOrder;
    const Index most = std::max({dayFirst.valid, monthFirst.valid, yearFirst.valid});
    if (!survey.doubtful || (file.dateOrder && survey.byOrder[std::size_t(*file.dateOrder)].valid == most))
        return file.dateOrder.value_or(DateOrder::DayFirst);
    // 13/04/21 could be in 2013, but is taken so only if that would bring the dates closer together.
    const Survey::Dates &usual = dayFirst.valid >= monthFirst.valid ? dayFirst : monthFirst;
    const bool yearMayLead =
        yearFirst.valid == most && yearFirst.latest - yearFirst.earliest < usual.latest - usual.earliest;
    if (usual.valid == most && (dayFirst.valid == monthFirst.valid || yearMayLead)) {
        throw ChoiceNeeded(ChoiceNeeded::Option::DateOrder,
                           Text::tr("%1, row %2: the date “%3” is ambiguous, and no other in column “%4” shows which "
                                    "part is the day and which the month. Choose the date order.")
                               .arg(file.name, QString::number(survey.doubtful->fileRow),
                                    excerpt(survey.doubtful->text), m_heading.name));
    }
    const DateOrder order = usual.valid < most       ? DateOrder::YearFirst
                            : dayFirst.valid == most ? DateOrder::DayFirst
                                                     : DateOrder::MonthFirst;
    file.dateOrder = file.dateOrder.value_or(order);
    return order;
}

void ColumnReader::readTimes(RawColumn &raw, DateOrder order, Pass &pass)
{
    for (double &value : raw.values)
        value = isPresent(value) ? timeFromNumber(value) : missing;
    const Zone zone = zoneOfUnit(m_heading.unit);
    std::atomic<bool> anyShifted = false;
    parallelBlocks(raw.texts.size(), cellsInTask, pass.progress.part(0, 0), [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i) {
            const SpelledTime time = parseTime(raw.texts[i].text);
            const double shift = shiftBetween(time.zone, zone);
            raw.values[raw.texts[i].row] = time.with(order) + shift;
            if (shift != 0 && !anyShifted)
                anyShifted = true;
        }
    });
    if (anyShifted && !std::exchange(m_notedZones, true)) {
        pass.notes.append(Text::tr("Column “%1” has times of several zones. All were converted to %2.")
                              .arg(m_heading.name, m_heading.unit));
    }
    forEachCell(raw.texts, pass.progress, [&](const TextCells::Cell &cell) {
        if (std::isnan(raw.values[cell.row]))
            pass.noteStray(Text::tr("Row %1, column “%2”: “%3” is not a date, and was left blank."), m_heading.name,
                           cell);
    });
}

} // namespace plumbline
