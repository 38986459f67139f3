#include "models/studies/dimension/cavitycolumns.h"

#include "models/core/rows.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/studies/dimension/inputs.h"
#include "models/table/units.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>

namespace plumbline::dimension {
namespace {

/// The size's name and the cavity's number, if the column's name has both.
std::optional<std::pair<QString, int>> sizeAndCavityIn(const QString &name)
{
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(^(?|(.*?)[ _.,(-]*(?:cavity|cav|kavität|kavitaet|kav|nest|模穴|穴)[ _.#-]*(\d{1,3})(?!\d)\)?[ _.:-]*(.*)|(.+?)[ _.-]+[kc](\d{1,2})\b\s*(.*))$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(name.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const QString size = (match.captured(1) + u' ' + match.captured(3)).trimmed();
    return std::pair(size.isEmpty() || size.startsWith(u'(') ? (QStringLiteral("Size ") + size).trimmed() : size,
                     match.captured(2).toInt());
}

/// A measuring machine may write a file for each cavity, and name it only there.
Table withCavityOfFileName(Table sizes)
{
    static const QRegularExpression pattern(
        QStringLiteral(
            R"((?<!\p{L}|\d[ -]|\d)(?:cavity|cav|kavität|kavitaet|kav|nest|模穴)[ _.#-]*(\d{1,3})(?![\d-]))"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        pattern.match(sizes.origins.size() == 1 ? QFileInfo(sizes.origins.front().path).completeBaseName() : QString());
    if (match.hasMatch() && !columnWithRole(sizes, ColumnRole::Cavity) && !sizes.find(QStringLiteral("Cavity"))) {
        sizes.columns.push_back({.name = QStringLiteral("Cavity"),
                                 .values = std::vector(sizes.rowCount(), match.captured(1).toDouble()),
                                 .role = ColumnRole::Cavity});
        sizes.notes.append(
            Text::tr("By its name, %1 has the sizes of cavity %2.").arg(sizes.title(), match.captured(1)));
    }
    return sizes;
}

/// As one size they would have one tolerance.
bool differInLimits(const std::map<int, const Column *> &columns)
{
    return std::ranges::any_of(columns, [&first = *columns.begin()->second](const auto &other) {
        return other.second->tolerance != first.tolerance || other.second->unit != first.unit;
    });
}

} // namespace

Table withRowForEachCavity(Table table, Holds holds, const Table &known)
{
    std::map<QString, std::map<int, const Column *>> sizes;
    for (const Column &column : table.columns) {
        const auto found = column.kind == ColumnKind::Number ? sizeAndCavityIn(column.name) : std::nullopt;
        if (!found)
            continue;
        const Column *ours = known.find(inUnitsOf(known, {{{.name = found->first}}}).columns.front().name);
        if (holds == Holds::Shots && !(ours && ours->role == ColumnRole::Size) &&
            !looksMeasured({}, {.name = found->first}))
            continue;
        if (column.role != ColumnRole::Automatic || known.find(column.name))
            return table;
        sizes[found->first][found->second] = &column;
    }
    std::erase_if(sizes, [&](const auto &size) {
        return size.second.size() < 2 || table.find(size.first) || differInLimits(size.second);
    });
    if (sizes.empty() || columnWithRole(table, ColumnRole::Cavity))
        return holds == Holds::Sizes ? withCavityOfFileName(std::move(table)) : table;

    std::set<int> cavities;
    std::set<const Column *> replaced;
    for (const auto &[name, columns] : sizes) {
        for (const auto &[cavity, column] : columns) {
            cavities.insert(cavity);
            replaced.insert(column);
        }
    }
    Rows rows;
    std::vector<double> numbers;
    for (Index row = 0; row < table.rowCount(); ++row) {
        rows.insert(rows.end(), cavities.size(), row);
        numbers.append_range(cavities);
    }
    // With its ids repeated, an id column could no longer be told by its rising.
    const Column *id = columnWithRole(table, ColumnRole::Id);
    Table parts{{}, table.origins, table.notes};
    for (const Column &column : table.columns) {
        if (!replaced.contains(&column))
            parts.columns.emplace_back(column.selected(rows)).role = &column == id ? ColumnRole::Id : column.role;
    }
    parts.columns.push_back({.name = QStringLiteral("Cavity"), .values = numbers, .role = ColumnRole::Cavity});
    for (const auto &[name, columns] : sizes) {
        Column &size = parts.columns.emplace_back(*columns.begin()->second);
        std::vector<double> values(rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto found = columns.find(int(numbers[i]));
            values[i] = found == columns.end() ? missing : found->second->values[rows[i]];
        }
        size.name = name;
        size.values = std::move(values);
        size.mayBeOffScale = std::ranges::any_of(columns, [](const auto &one) { return one.second->mayBeOffScale; });
        parts.notes.append(Text::tr("The %1 columns of %2, one for each cavity, were read as one size.")
                               .arg(QString::number(columns.size()), name));
    }
    return parts;
}

} // namespace plumbline::dimension
