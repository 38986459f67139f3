#include "models/records/selection.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/memory.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/table/clocks.h"
#include "models/table/timetext.h"

#include <QRegularExpression>
#include <QTime>

#include <cmath>
#include <unordered_set>

namespace plumbline {
namespace {

constexpr Index rowsInBlock = 1 << 16;

/// Takes out of a block's rows those that fail.
using Filter = std::function<void(Rows &rows)>;

template <class Test>
Filter filterOn(const Column &column, Test passes)
{
    return [values = column.values, passes](Rows &rows) {
        // Without a jump, which one cavity in four would have the processor guess wrongly.
        std::size_t kept = 0;
        for (const Index row : rows) {
            rows[kept] = row;
            kept += passes(values[row]);
        }
        rows.resize(kept);
    };
}

template <class Test>
Filter filterOnLabels(const Column &column, Test passes)
{
    std::vector<char> isWanted(column.labels.size());
    parallelBlocks(column.labels.size(), rowsInBlock, {}, [&](Index begin, Index end) {
        for (Index label = begin; label < end; ++label)
            isWanted[label] = passes(column.labels[label]);
    });
    return filterOn(column, [isWanted = Series(std::move(isWanted))](double cell) {
        return cell == cell && isWanted[Index(cell)];
    });
}

bool isSameValue(const QString &a, const QString &b)
{
    return QStringView(a).trimmed().compare(QStringView(b).trimmed(), Qt::CaseInsensitive) == 0;
}

Filter filterOnValues(const Column &column, const QStringList &wanted)
{
    if (column.kind == ColumnKind::Text) {
        return filterOnLabels(column, [&](const QString &label) {
            return std::ranges::any_of(wanted, std::bind_front(isSameValue, label));
        });
    }
    std::vector<double> numbers;
    for (const QString &text : wanted) {
        bool isNumber = false;
        if (const double number = text.toDouble(&isNumber); isNumber)
            numbers.push_back(number);
    }
    if (numbers.size() == 1)
        return filterOn(column, [number = numbers.front()](double cell) { return cell == number; });
    return filterOn(column, [numbers](double cell) { return std::ranges::count(numbers, cell) > 0; });
}

Filter filterOnSearch(const Column &ids, const QString &search)
{
    if (ids.kind == ColumnKind::Text)
        return filterOnLabels(ids, [&](const QString &label) { return label.contains(search, Qt::CaseInsensitive); });
    // Of a number, only the whole names a part.
    return filterOnValues(ids, {search});
}

QString clockText(double milliseconds)
{
    return QTime::fromMSecsSinceStartOfDay(int(milliseconds)).toString(u"HH:mm");
}

/// A date alone lies in no shift.
bool hasTimesOfDay(const Column *times)
{
    return times &&
           std::ranges::any_of(times->values, [](double time) { return std::fmod(time, millisecondsPerDay) > 0; });
}

Column shiftsOf(const Column &times, const std::vector<double> &starts)
{
    Column shifts{.name = roleName(ColumnRole::Shift), .kind = ColumnKind::Text, .role = ColumnRole::Shift};
    for (std::size_t i = 0; i < starts.size(); ++i)
        shifts.labels.append(clockText(starts[i]) + u'-' + clockText(starts[(i + 1) % starts.size()]));
    std::vector<double> codes;
    reserveInLargePages(codes, times.values.size());
    for (const double *time = times.values.begin(); time != times.values.end();) {
        // The rows of a shift follow each other.
        const double midnight = millisecondsPerDay * std::floor(*time / millisecondsPerDay);
        const auto next = std::ranges::upper_bound(starts, *time - midnight);
        const double from = midnight + (next == starts.begin() ? 0 : next[-1]),
                     until = midnight + (next == starts.end() ? millisecondsPerDay : *next);
        const double *end = std::find_if_not(time + 1, times.values.end(),
                                             [=](double later) { return later >= from && later < until; });
        const Index shift = (next == starts.begin() ? starts.end() : next) - starts.begin() - 1;
        codes.insert(codes.end(), end - time, std::isnan(*time) ? missing : double(shift));
        time = end;
    }
    shifts.values = std::move(codes);
    return shifts;
}

} // namespace

Selection Selection::asOfNow() const
{
    Selection fixed = *this;
    if (!std::isnan(last)) {
        fixed.since = 60'000 * std::floor((wallClockNow() - last) / 60'000);
        fixed.until = fixed.last = missing;
    }
    return fixed;
}

QString Selection::describe() const
{
    const Selection now = asOfNow();
    QStringList parts;
    for (const auto &[role, wanted] : values)
        parts.append(roleName(role) + u' ' + wanted.join(u", "));
    if (!std::isnan(now.since + now.until))
        parts.append(Text::tr("From %1 until %2").arg(briefTime(now.since), briefTime(now.until)));
    else if (!std::isnan(now.since))
        parts.append(Text::tr("From %1 on").arg(briefTime(now.since)));
    else if (!std::isnan(now.until))
        parts.append(Text::tr("Until %1").arg(briefTime(now.until)));
    if (!search.isEmpty())
        parts.append(Text::tr("Id or file name “%1”").arg(search));
    return parts.join(u"; ");
}

bool Selection::mayMatch(const Shelf &shelf) const
{
    const Selection now = asOfNow();
    return !(shelf.times.highest < now.since) && !(shelf.times.lowest >= now.until) &&
           std::ranges::all_of(values, [&](const auto &wanted) {
               const auto known = shelf.contexts.find(wanted.first);
               return known == shelf.contexts.end() ||
                      std::ranges::find_first_of(known->second, wanted.second, [](const QString &a, const QString &b) {
                          return isSameValue(a, b) || (a.toDouble() != 0 && a.toDouble() == b.toDouble());
                      }) != known->second.end();
           });
}

Table contextOf(const Table &rows, const std::vector<double> &shiftStarts)
{
    Table context;
    for (const ColumnRole role : contextRoles) {
        if (const Column *column = columnWithRole(rows, role))
            context.columns.emplace_back(*column).role = role;
        else if (role == ColumnRole::Shift && !shiftStarts.empty() && hasTimesOfDay(timeColumn(rows)))
            context.columns.push_back(shiftsOf(*timeColumn(rows), shiftStarts));
    }
    return context;
}

Rows selectedRows(const Table &context, const Selection &selection)
{
    const Selection now = selection.asOfNow();
    std::vector<Filter> filters;
    const auto add = [&](ColumnRole role, const auto &makeFilter) {
        const Column *column = columnWithRole(context, role);
        filters.push_back(column ? makeFilter(*column) : Filter(&Rows::clear));
    };
    if (now.hasPeriod()) {
        add(ColumnRole::Time,
            [since = std::fmax(now.since, -HUGE_VAL), until = std::fmin(now.until, HUGE_VAL)](const Column &times) {
                return filterOn(times, [=](double time) { return time >= since && time < until; });
            });
    }
    for (const auto &[role, wanted] : now.values)
        add(role, [&](const Column &column) { return filterOnValues(column, wanted); });
    if (!now.search.isEmpty())
        add(ColumnRole::Id, [&](const Column &ids) { return filterOnSearch(ids, now.search.trimmed()); });

    std::vector<Rows> blocks(context.rowCount() / rowsInBlock + 1);
    parallelBlocks(context.rowCount(), rowsInBlock, {}, [&](Index begin, Index end) {
        Rows rows = rowRange(begin, end);
        for (const Filter &filter : filters)
            filter(rows);
        blocks[begin / rowsInBlock].assign_range(rows);
    });
    Rows rows;
    reserveInLargePages(rows, std::ranges::fold_left(blocks, std::size_t(0), [](std::size_t sum, const Rows &block) {
                            return sum + block.size();
                        }));
    for (const Rows &block : blocks)
        rows.append_range(block);
    return rows;
}

QStringList distinctValues(const Column &column, qsizetype most)
{
    QStringList texts;
    std::unordered_set<double> seen;
    double before = missing;
    for (Index row = 0; row < column.values.size() && texts.size() < most; ++row) {
        const double cell = column.values[row];
        if (cell != std::exchange(before, cell) && !std::isnan(cell) && seen.insert(cell).second)
            texts.append(column.text(row));
    }
    return texts;
}

QStringList parseValues(const QString &text)
{
    static const QRegularExpression separator(QStringLiteral(R"(\s*[,，]\s*)"));
    return text.trimmed().split(separator, Qt::SkipEmptyParts);
}

std::vector<double> parseShiftStarts(const QString &text)
{
    static const QRegularExpression separator(QStringLiteral(R"([,;，\s]+)"));
    std::vector<double> starts;
    for (const QString &part : text.split(separator, Qt::SkipEmptyParts)) {
        const double start =
            parseClock((part.contains(u':') ? part : part + QStringLiteral(":00")).toStdString()).milliseconds;
        if (std::isnan(start))
            throw Error(
                Text::tr("“%1” is not a time of day. Write the shifts' starts like 6:00, 14:00, 22:00.").arg(part));
        starts.push_back(std::fmod(start, millisecondsPerDay));
    }
    std::ranges::sort(starts);
    starts.erase(std::ranges::unique(starts).begin(), starts.end());
    return starts;
}

QString shiftStartsText(const std::vector<double> &starts)
{
    QStringList texts;
    std::ranges::transform(starts, std::back_inserter(texts), clockText);
    return texts.join(u", ");
}

double parseTypedTime(const QString &text)
{
    const SpelledTime time = parseTime(text.trimmed().toStdString());
    const double found =
        std::ranges::fold_left(time.readings, missing, [](double a, double b) { return std::fmax(a, b); });
    return std::ranges::all_of(time.readings, [&](double reading) { return std::isnan(reading) || reading == found; })
               ? found
               : missing;
}

QString briefTime(double time)
{
    const QString text = formatTime(time);
    return text.endsWith(u":00") ? text.chopped(3) : text;
}

} // namespace plumbline
