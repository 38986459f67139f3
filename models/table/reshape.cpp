#include "models/table/reshape.h"

#include "models/core/rows.h"
#include "models/core/translate.h"
#include "models/table/columnnames.h"
#include "models/table/layout.h"
#include "models/table/offscale.h"
#include "models/table/speclimits.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <map>
#include <ranges>

namespace plumbline {
namespace {

QRegularExpression named(QStringView words)
{
    return QRegularExpression(QStringLiteral(R"(^\s*(%1)\s*$)").arg(words), QRegularExpression::CaseInsensitiveOption);
}

template <class Test>
const Column *firstColumn(const Table &table, Test test)
{
    const auto found = std::ranges::find_if(table.columns, test);
    return found == table.columns.end() ? nullptr : &*found;
}

const Column *firstNamed(const Table &table, const QRegularExpression &name, std::optional<ColumnKind> kind = {})
{
    return firstColumn(table, [&](const Column &column) {
        return column.kind == kind.value_or(column.kind) && column.name.contains(name);
    });
}

const Column *clockOf(const Table &table)
{
    return firstColumn(table, [](const Column &column) { return column.kind == ColumnKind::Time; });
}

ColumnRole statedRole(const Column &column)
{
    return column.role == ColumnRole::Automatic ? roleByName(column.name) : column.role;
}

/// The columns that a long table is read by.
struct LongColumns {
    const Column *names = nullptr;
    const Column *values = nullptr;
    const Column *parts = nullptr;
    const Column *times = nullptr;

    LongColumns(const Table &table, bool isCertain) : times(clockOf(table))
    {
        static const QRegularExpression plainName = named(u"(tag|var|variable|signal|parameter|characteristic|char|"
                                                          u"feature|dimension)[ _]?(name|id)?|merkmal|特性|变量|点位");
        static const QRegularExpression vagueName = named(u"name|id|item|label|bezeichnung|名称");
        static const QRegularExpression value =
            named(u"(var|tag|actual|measured)?[ "
                  u"_]?value|val|actual|measured|meas|reading|ist(wert|maß)?|(mess)?wert|数?值|实测值");
        static const QRegularExpression part = named(u"part|teil|sample|piece|工件|零件");
        names = firstNamed(table, plainName, ColumnKind::Text);
        const bool isVague = !names;
        names = names ? names : firstNamed(table, vagueName, ColumnKind::Text);
        values = firstNamed(table, value, ColumnKind::Number);
        const auto repeats = [&](const Column &column) {
            return column.kind == ColumnKind::Text && column.labels.size() > 1 &&
                   2 * column.labels.size() <= table.rowCount();
        };
        if (isCertain && !names)
            names = firstColumn(
                table, [&](const Column &column) { return repeats(column) && !holdsCodes(column.name, column.role); });
        parts = firstColumn(table, [&](const Column &column) {
            return &column != names && (statedRole(column) == ColumnRole::Id || column.name.contains(part));
        });
        if (isCertain && !values && names) {
            values = firstColumn(table, [&](const Column &column) {
                return &column > names && &column != parts && column.kind == ColumnKind::Number;
            });
        }
        // A column called "Name" may as well be that of the operator who took each reading.
        const Column *key = parts ? parts : times;
        const bool hasNominal = firstColumn(table, [](const Column &column) { return SpecLimits::named(column.name); });
        if (!isCertain && names && isVague && !(hasNominal && repeats(*names)) && !(key && sharesCells(*key)))
            names = nullptr;
    }

    static bool sharesCells(const Column &key)
    {
        std::vector<double> cells = key.values.slice(0, std::min<Index>(key.values.size(), 100'000)).toVector();
        std::erase_if(cells, [](double cell) { return std::isnan(cell); });
        std::ranges::sort(cells);
        return 3 * std::ssize(std::ranges::unique(cells)) > std::ssize(cells);
    }
};

/// Half the usual time from one value of a tag to its next, for the tag that is logged most often.
double reachOf(const Column &names, const Column &times, const Rows &order)
{
    std::vector<std::vector<double>> waits(names.labels.size());
    std::vector<double> last(names.labels.size(), missing);
    for (const Index row : order | std::views::take(100'000)) {
        const auto tag = std::size_t(names.values[row]);
        if (const double wait = times.values[row] - std::exchange(last[tag], times.values[row]); wait > 0)
            waits[tag].push_back(wait);
    }
    std::vector<double> &most = *std::ranges::max_element(waits, {}, &std::vector<double>::size);
    std::ranges::sort(most);
    return most.empty() ? 1000 : most[(most.size() - 1) / 2] / 2;
}

/// For each of these rows, its row in the wide table. A name that comes again begins another, so no value is lost.
Rows wideRows(const Table &table, const LongColumns &by, const Rows &order)
{
    const Column *cavities =
        firstColumn(table, [](const Column &column) { return statedRole(column) == ColumnRole::Cavity; });
    const double reach = !by.parts && by.times ? reachOf(*by.names, *by.times, order) : HUGE_VAL;
    const auto cellOf = [](const Column *column, Index row) {
        return column ? std::fmax(column->values[row], -HUGE_VAL) : 0;
    };
    std::map<std::pair<double, double>, Rows> rowsOfPart;
    std::map<std::tuple<double, double, double>, std::size_t> timesSeen;
    Rows wide, lastOfName(by.names->labels.size(), -1);
    Index count = 0;
    double start = missing;
    for (const Index row : order) {
        const double name = by.names->values[row];
        if (by.parts) {
            const double part = cellOf(by.parts, row), cavity = cellOf(cavities, row);
            Rows &rows = rowsOfPart[{part, cavity}];
            std::size_t &turn = timesSeen[{part, cavity, name}];
            if (turn == rows.size())
                rows.push_back(count++);
            // An id that comes again may be another day's part, which must not fill a gap of the earlier one.
            turn = rows.size();
            wide.push_back(rows.back());
            continue;
        }
        const double time = cellOf(by.times, row);
        if (count == 0 || lastOfName[Index(name)] == count - 1 || time - start > reach) {
            start = time;
            ++count;
        }
        wide.push_back(lastOfName[Index(name)] = count - 1);
    }
    return wide;
}

/// Whether the historian itself does not vouch for a row's value.
std::function<bool(Index)> badQualityTest(const Table &table)
{
    static const QRegularExpression name = named(u"quality|validity|valid|qualität|质量");
    static const QRegularExpression bad = named(u"(bad|invalid|uncertain|false|ungültig|schlecht).*");
    const Column *quality = firstNamed(table, name);
    if (!quality)
        return [](Index) { return false; };
    if (quality->kind == ColumnKind::Text)
        return [quality](Index row) { return quality->text(row).contains(bad); };
    // 0 is bad in classic OPC and good in OPC UA, and most values are good.
    const bool isZeroGood = 2 * std::ranges::count(quality->values, 0) > table.rowCount();
    constexpr double classicGood = 192;
    const double leastGood = std::ranges::contains(quality->values, classicGood) ? classicGood : 1;
    return [quality, isZeroGood, leastGood](Index row) {
        const double code = quality->values[row];
        return isZeroGood && leastGood == 1 ? code >= 1 << 30 : code < leastGood;
    };
}

/// Takes the unit and the limits from the column's rows in the long table. Gives a note if the limits changed.
QString describeFrom(Column &column, const Table &table, const Rows &rows)
{
    static const QRegularExpression unitName = named(u"units?|einheit|单位");
    if (const Column *units = firstNamed(table, unitName, ColumnKind::Text)) {
        Column stated = units->selected(rows);
        stated.dropUnusedLabels();
        if (stated.labels.size() > 1)
            throw Error(Text::tr("In %1, “%2” is in %3 in some rows and in %4 in others. Give it one unit.")
                            .arg(table.title(), column.name, stated.labels[0], stated.labels[1]));
        column.unit = stated.labels.value(0);
    }
    std::vector<std::pair<double SpecLimits::*, const Column *>> sources;
    for (const Column &stated : table.columns) {
        if (const auto member = SpecLimits::named(stated.name); member && stated.kind == ColumnKind::Number)
            sources.emplace_back(member, &stated);
    }
    bool haveChanged = false;
    auto &[low, high] = column.tolerance;
    SpecLimits limits;
    for (const Index row : sources.empty() ? std::span<const Index>() : rows) {
        bool areNew = false;
        for (const auto &[member, stated] : sources)
            areNew |= !isSame(std::exchange(limits.*member, stated->values[row]), stated->values[row]);
        const Tolerance found = areNew ? limits.tolerance() : Tolerance();
        haveChanged |= found.isSet() && column.tolerance.isSet() && found != column.tolerance;
        low = std::max(low, found.low);
        high = high && found.high ? std::min(high, found.high) : std::max(high, found.high);
    }
    if (low && high && *low >= *high)
        throw Error(Text::tr("In %1, the limits of “%2” differ so much between rows that no value is within all. Give "
                             "each product a file of its own.")
                        .arg(table.title(), column.name));
    return haveChanged
               ? Text::tr("The limits of “%1” differ between rows, and the tightest were taken.").arg(column.name)
               : QString();
}

/// The X and the Y of a hole are two characteristics.
void addAxisToNames(Table &table, const Column &names)
{
    static const QRegularExpression axisName = named(u"axis|ax|achse|轴");
    const Column *axes = firstNamed(table, axisName, ColumnKind::Text);
    if (!axes || axes == &names)
        return;
    QStringList joined;
    for (Index row = 0; row < table.rowCount(); ++row)
        joined.append(std::isnan(names.values[row]) ? QString() : (names.text(row) + u' ' + axes->text(row)).trimmed());
    *table.find(names.name) = Column::fromTexts(names.name, joined);
}

/// They are not made one, because D and d may well be two diameters.
QStringList notesOnNamesAlike(const QStringList &names)
{
    QHash<QString, QString> byLetters;
    QStringList notes;
    for (const QString &name : names) {
        QString letters = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
        letters.removeIf([](QChar letter) { return letter.isSpace() || letter == u'.'; });
        if (byLetters.contains(letters))
            notes.append(
                Text::tr("“%1” and “%2” were read as two columns. If they are one, spell them alike in the file.")
                    .arg(byLetters[letters], name));
        byLetters[letters] = name;
    }
    constexpr qsizetype mostNoted = 5;
    return notes.mid(0, mostNoted);
}

Table widened(const Table &table, const LongColumns &by, const ReadOptions &options)
{
    Rows order = rowRange(0, table.rowCount());
    // WinCC notes its own starts and stops as tags such as $RT_OFF$.
    std::erase_if(order, [&](Index row) {
        return std::isnan(by.names->values[row]) || by.names->text(row).startsWith(u'$') ||
               (!by.parts && by.times && std::isnan(by.times->values[row]));
    });
    if (by.times && !by.parts)
        std::ranges::stable_sort(order, {}, [&](Index row) { return by.times->values[row]; });
    const Rows wide = wideRows(table, by, order);
    const Index count = wide.empty() ? 0 : std::ranges::max(wide) + 1;
    constexpr double mostCells = 2e8;
    if (double(count) * double(by.names->labels.size()) > mostCells)
        throw Error(Text::tr("Column “%1” has too many different names to make a column of each.").arg(by.names->name));

    const auto isBad = badQualityTest(table);
    std::vector<std::vector<double>> cells(by.names->labels.size());
    Rows firstRows(count, -1);
    std::vector<Rows> rowsOfName(cells.size());
    Index bad = 0;
    for (const auto [row, place] : std::views::zip(order, wide)) {
        const auto name = std::size_t(by.names->values[row]);
        cells[name].resize(count, missing);
        bad += isBad(row);
        cells[name][place] = isBad(row) ? OffScale::unreadable().cell() : by.values->values[row];
        firstRows[place] = firstRows[place] < 0 ? row : firstRows[place];
        rowsOfName[name].push_back(row);
    }

    Table result{{}, table.origins, table.notes};
    QHash<QString, int> taken;
    for (const Column &column : table.columns) {
        const bool isContext = &column != by.names && statedRole(column) > ColumnRole::Ignored;
        if (&column != by.parts && &column != by.times && !isContext)
            continue;
        result.columns.push_back(column.selected(firstRows));
        result.columns.back().name = uniqueName(column.name, taken);
        if (&column == by.parts)
            result.columns.back().role = ColumnRole::Id;
    }
    for (std::size_t name = 0; name < cells.size(); ++name) {
        if (cells[name].empty())
            continue;
        Column &column =
            result.columns.emplace_back(Column{.name = uniqueName(by.names->labels[qsizetype(name)], taken),
                                               .values = std::move(cells[name]),
                                               .unit = by.values->unit,
                                               .mayBeOffScale = by.values->mayBeOffScale});
        if (const QString note = describeFrom(column, table, rowsOfName[name]); !note.isEmpty())
            result.notes.append(note);
        if (const auto role = options.roles.find(column.name); role != options.roles.end())
            column.role = role->second;
    }
    result.notes.append(
        Text::tr("The file has a row for each value, and was read with a column for each “%1”.").arg(by.names->name));
    result.notes += notesOnNamesAlike(by.names->labels);
    if (bad > 0)
        result.notes.append(Text::tr("Values that the file marks as bad, and that were left blank: %1.").arg(bad));
    return result;
}

/// Among parts that have names, a row called "Nominal" or "+Tol" is told from one of them by being there only once.
Table withLimitRowsTaken(Table table)
{
    if (table.columns.empty() || table.columns.front().kind != ColumnKind::Text)
        return table;
    const Column names = table.columns.front();
    constexpr Index nearEdge = 10;
    const auto limitIn = [&](Index row) {
        const auto member =
            row < nearEdge || row >= table.rowCount() - nearEdge ? SpecLimits::named(names.text(row)) : nullptr;
        return member && std::ranges::count(names.values, names.values[row]) == 1 ? member : nullptr;
    };
    std::vector<SpecLimits> limits(table.columns.size());
    Rows kept = rowRange(0, table.rowCount());
    std::erase_if(kept, [&](Index row) {
        const auto member = limitIn(row);
        for (std::size_t i = 1; member && i < limits.size(); ++i)
            limits[i].*member = table.columns[i].kind == ColumnKind::Number ? table.columns[i].values[row] : missing;
        if (member)
            table.notes.append(Text::tr("The row “%1” was read as limits of its columns.").arg(names.text(row)));
        return member != nullptr;
    });
    if (std::ssize(kept) == table.rowCount())
        return table;
    for (auto [column, stated] : std::views::zip(table.columns, limits))
        column.tolerance = column.tolerance.isSet() ? column.tolerance : stated.tolerance();
    table = table.selected(kept);
    table.columns.front().dropUnusedLabels();
    return table;
}

} // namespace

bool isLong(const Table &table, const ReadOptions &options)
{
    if (options.shape || table.rowCount() < 2)
        return options.shape == TableShape::Long;
    const LongColumns by(table, false);
    return by.names && by.values;
}

bool isNewestFirst(const Table &table)
{
    const Column *clock = clockOf(table);
    Index rises = 0, falls = 0;
    double before = missing;
    for (const double time : clock ? clock->values.span() : std::span<const double>()) {
        rises += time > before;
        falls += time < before;
        before = std::isnan(time) ? before : time;
    }
    // The end of daylight saving goes against the order once.
    return falls > 0 && 20 * rises < falls && (falls > 1 || table.rowCount() == 2);
}

Table inUsualShape(Table table, const ReadOptions &options)
{
    if (isLong(table, options)) {
        const LongColumns by(table, options.shape.has_value());
        if (!by.names || !by.values)
            throw Error(Text::tr("%1 cannot be read as a long table, which needs a column of names that repeat, and a "
                                 "column of values behind it.")
                            .arg(table.title()));
        addAxisToNames(table, *by.names);
        table = widened(table, by, options);
    } else {
        table = withLimitRowsTaken(std::move(table));
    }
    if (isNewestFirst(table)) {
        table = table.selected(rowRange(0, table.rowCount()) | std::views::reverse | std::ranges::to<std::vector>());
        table.notes.append(Text::tr("The file has its newest row first, and was put in the order of time."));
    }
    return table;
}

} // namespace plumbline
