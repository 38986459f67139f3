#include "models/records/roles.h"

#include "models/core/translate.h"
#include "models/table/columnnames.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr Index rowsBeyondChance = 8;

template <class Test>
const Column *firstColumn(const Table &table, Test test)
{
    const auto found = std::find_if(table.columns.begin(), table.columns.end(), test);
    return found == table.columns.end() ? nullptr : &*found;
}

/// By its first values, because roles are asked for in every frame.
bool isWhole(const Column &column)
{
    return std::ranges::all_of(column.values.span().first(std::min<Index>(column.values.size(), 20'000)),
                               [](double value) { return value == std::trunc(value) || std::isnan(value); });
}

/// From each of the first values to the next, blanks aside.
std::vector<double> stepsOf(const Column &column)
{
    std::vector<double> steps;
    double previous = missing;
    for (const double value : column.values.span().first(std::min<Index>(column.values.size(), 5000))) {
        if (!std::isnan(value - previous))
            steps.push_back(value - previous);
        previous = std::isnan(value) ? previous : value;
    }
    return steps;
}

/// The share of steps that go the most common way, up or down; 1 if there are none.
double steadiness(const Column &column)
{
    const std::vector<double> steps = stepsOf(column);
    const auto up = std::count_if(steps.begin(), steps.end(), [](double step) { return step > 0; });
    const auto down = std::count_if(steps.begin(), steps.end(), [](double step) { return step < 0; });
    return steps.empty() ? 1 : double(std::max(up, down)) / double(steps.size());
}

const Column *namedLikeId(const Table &table)
{
    return firstColumn(table, [&](const Column &column) {
        const bool varies = table.rowCount() < 2 || column.values.front() != column.values.back();
        return column.role == ColumnRole::Automatic && varies && mayBeNamedAsId(column.name) && isWhole(column) &&
               (column.kind != ColumnKind::Text || 2 * column.labels.size() > table.rowCount() ||
                roleByName(column.name) == ColumnRole::Id);
    });
}

const Column *guessedIdColumn(const Table &table)
{
    if (const Column *named = namedLikeId(table))
        return named;
    // Machines write the date and the time of day first.
    const Column *found = firstColumn(table, [&](const Column &column) {
        return table.columns.front().kind != ColumnKind::Time || column.kind == ColumnKind::Number;
    });
    if (table.rowCount() < 10 || !found || roleOf(*found) != ColumnRole::Automatic)
        return nullptr;
    const Column &first = *found;
    const bool isSerial = first.kind == ColumnKind::Text && first.labels.size() == table.rowCount();
    return isSerial || (first.kind == ColumnKind::Number && isWhole(first) && alwaysRises(first)) ? &first : nullptr;
}

} // namespace

QString roleWord(ColumnRole role)
{
    static const QStringList words =
        QStringLiteral("id time lot cavity product machine shift operator subgroup").split(u' ');
    return words.at(std::find(std::begin(contextRoles), std::end(contextRoles), role) - contextRoles);
}

QString roleName(ColumnRole role)
{
    return QStringList{Text::tr("Automatic"), Text::tr("Variable"), Text::tr("Id"),        Text::tr("Time"),
                       Text::tr("Size"),      Text::tr("Subgroup"), Text::tr("Leave out"), Text::tr("Lot"),
                       Text::tr("Cavity"),    Text::tr("Shift"),    Text::tr("Machine"),   Text::tr("Operator"),
                       Text::tr("Product")}
        .at(int(role));
}

ColumnRole roleOf(const Column &column)
{
    if (column.role != ColumnRole::Automatic)
        return column.role;
    const ColumnRole named = roleByName(column.name);
    const bool isContext = named != ColumnRole::Automatic && named != ColumnRole::Id;
    return isContext && (named == ColumnRole::Subgroup || isWhole(column)) ? named : ColumnRole::Automatic;
}

const Column *columnWithRole(const Table &table, ColumnRole role)
{
    if (role == ColumnRole::Time)
        return timeColumn(table);
    if (const Column *given = firstColumn(table, [role](const Column &column) { return column.role == role; }))
        return given;
    return role == ColumnRole::Id ? guessedIdColumn(table)
                                  : firstColumn(table, [role](const Column &column) { return roleOf(column) == role; });
}

const Column *timeColumn(const Table &table)
{
    return firstColumn(table, [](const Column &column) { return column.kind == ColumnKind::Time; });
}

const Column *idColumn(const Table &table)
{
    return firstColumn(table, [](const Column &column) { return column.role == ColumnRole::Id; });
}

const Column *joiningIdColumn(const Table &table, const QString &name)
{
    // "part_id" is what a Q-DAS file's part identification is read as.
    for (const Column *column : {idColumn(table), table.find(name), table.find(QStringLiteral("part_id"))}) {
        if (column)
            return column;
    }
    return namedLikeId(table);
}

const Column &idColumnOf(const Table &table, const QString &name)
{
    for (const Column *column : {table.find(name), idColumn(table), table.find(QStringLiteral("part_id"))}) {
        if (column)
            return *column;
    }
    return table.column(name);
}

bool alwaysRises(const Column &column)
{
    return column.kind != ColumnKind::Text &&
           std::adjacent_find(column.values.begin(), column.values.end(),
                              [](double a, double b) { return !(a < b); }) == column.values.end();
}

bool isCounter(const Column &column)
{
    if (column.kind == ColumnKind::Text)
        return false;
    std::vector<double> steps = stepsOf(column);
    if (steps.size() < 2)
        return false;
    if (std::ssize(steps) > rowsBeyondChance && alwaysRises(column) && isWhole(column))
        return true;
    const auto middle = steps.begin() + std::ssize(steps) / 2;
    std::nth_element(steps.begin(), middle, steps.end());
    const auto isUsual = [usual = *middle](double step) { return std::abs(step - usual) <= 1e-3 * usual; };
    return *middle > 0 && 10 * std::count_if(steps.begin(), steps.end(), isUsual) >= 9 * std::ssize(steps);
}

bool tracksProgress(const Column &column)
{
    if (column.kind == ColumnKind::Text)
        return false;
    // A reading goes both ways. These go one way, but for a rare new start.
    constexpr Index enoughSteps = 30;
    const std::vector<double> steps = stepsOf(column);
    const Index rises = std::ranges::count_if(steps, [](double step) { return step > 0; }),
                falls = std::ranges::count_if(steps, [](double step) { return step < 0; });
    const auto [fewer, more] = std::minmax(rises, falls);
    if (more < enoughSteps || 2 * more < std::ssize(steps) || 20 * fewer > more)
        return isCounter(column) ||
               (falls > rowsBeyondChance && std::ranges::count(steps, steps.front()) == std::ssize(steps));
    // A mould that warms up goes one way too, but ever more slowly.
    std::vector<double> sizes;
    for (const double step : steps) {
        if (step != 0)
            sizes.push_back(std::abs(step));
    }
    const auto medianOf = [](std::span<double> part) {
        std::ranges::nth_element(part, part.begin() + std::ssize(part) / 2);
        return part[part.size() / 2];
    };
    const double early = medianOf(std::span(sizes).first(sizes.size() / 3)),
                 late = medianOf(std::span(sizes).last(sizes.size() / 3));
    return isCounter(column) || std::max(early, late) < 1.5 * std::min(early, late);
}

bool climbsInSteps(const Column &column)
{
    static const QRegularExpression timeName(QStringLiteral("time|date|zeit|时间|日期"),
                                             QRegularExpression::CaseInsensitiveOption);
    const std::vector<double> steps = stepsOf(column);
    const auto rises = std::count_if(steps.begin(), steps.end(), [](double step) { return step > 0; });
    return steps.size() >= 2 && *std::min_element(steps.begin(), steps.end()) >= 0 &&
           rises >= std::min(std::ssize(steps), rowsBeyondChance + 1) &&
           (isWhole(column) || column.name.contains(timeName));
}

bool isSerialIn(const Column &existing, const Column &newer)
{
    static const QRegularExpression numbering(
        QStringLiteral(
            R"(^(no|nr|count|row|index|sample)\.?$|[ _-](id|no|nr|number|count|counter)\.?$|nummer$|序号|编号)"),
        QRegularExpression::CaseInsensitiveOption);
    if (!isWhole(existing) || !isWhole(newer))
        return false;
    const bool isNamedSo = mayBeNamedAsId(existing.name) || existing.name.contains(numbering);
    if (existing.kind == ColumnKind::Text || newer.kind == ColumnKind::Text)
        return isNamedSo;
    // A count of defects, too, is called a count.
    const double steady = std::min(steadiness(existing), steadiness(newer));
    return isNamedSo ? steady >= 0.75 : steady == 1 && existing.values.size() >= rowsBeyondChance;
}

} // namespace plumbline
