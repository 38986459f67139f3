#include "models/studies/dimension/ids.h"

#include "models/studies/columns.h"
#include "models/table/clocks.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace plumbline::dimension {
namespace {

QString keyText(const Column &ids, Index row)
{
    QString key = ids.text(row).trimmed();
    if (std::all_of(key.begin(), key.end(), [](QChar c) { return c.isDigit(); })) {
        while (key.size() > 1 && key.front() == u'0')
            key.remove(0, 1);
    }
    return key;
}

/// Searches from the newest row and stops once all are found, since live shots ask about the newest.
template <class Key, class KeyOf, class MayMatch>
Rows matchBy(const Column &wanted, const Column &among, KeyOf keyOf, MayMatch mayMatch)
{
    std::unordered_map<Key, Index> found;
    for (Index row = 0; row < wanted.values.size(); ++row) {
        if (!std::isnan(wanted.values[row]))
            found.emplace(keyOf(wanted, row), -1);
    }
    std::size_t left = found.size();
    for (Index row = among.values.size() - 1; row >= 0 && left > 0; --row) {
        if (!mayMatch(among.values[row]))
            continue;
        if (const auto entry = found.find(keyOf(among, row)); entry != found.end() && entry->second < 0) {
            entry->second = row;
            --left;
        }
    }
    Rows rows(wanted.values.size(), -1);
    for (Index row = 0; row < wanted.values.size() && left < found.size(); ++row) {
        if (!std::isnan(wanted.values[row]))
            rows[row] = found[keyOf(wanted, row)];
    }
    return rows;
}

Column asText(const Column &column)
{
    QStringList texts;
    for (Index row = 0; row < column.values.size(); ++row)
        texts.append(column.text(row));
    Column result = Column::fromTexts(column.name, texts);
    result.role = column.role;
    return result;
}

bool isWhole(const Column &column)
{
    return std::all_of(column.values.begin(), column.values.end(),
                       [](double value) { return value == std::floor(value); });
}

const Column *namedLikeId(const Table &table)
{
    static const QRegularExpression usualName(
        QStringLiteral(R"(^(id|(act)?(cnt)?(shot|cycle|cyc|part|serial|zyklus|schuss)[ _.-]?)"
                       R"((id|no|nr|number|nummer|count|counter|zähler)?\.?|模次)$)"),
        QRegularExpression::CaseInsensitiveOption);
    for (const Column &column : table.columns) {
        // "Cycle" may as well be a time, and "part" a part's type.
        const bool varies = table.rowCount() < 2 || column.values.front() != column.values.back();
        if (column.role == ColumnRole::Automatic && usualName.match(column.name.trimmed()).hasMatch() && varies &&
            isWhole(column) && (column.kind != ColumnKind::Text || 2 * column.labels.size() > table.rowCount()))
            return &column;
    }
    return nullptr;
}

} // namespace

Rows matchIds(const Column &wanted, const Column &among)
{
    if (wanted.kind == ColumnKind::Text || among.kind == ColumnKind::Text)
        return matchBy<QString>(wanted, among, keyText, [](double value) { return !std::isnan(value); });
    const Column comparable = onClockOf(among, wanted);
    double lowest = HUGE_VAL, highest = -HUGE_VAL;
    for (const double id : comparable.values) {
        lowest = std::fmin(lowest, id);
        highest = std::fmax(highest, id);
    }
    return matchBy<double>(
        comparable, among, [](const Column &ids, Index row) { return ids.values[row]; },
        [=](double id) { return id >= lowest && id <= highest; });
}

Index rowOfId(const QString &id, const Column &among)
{
    return matchIds(Column::fromTexts({}, {id.trimmed()}), among).front();
}

void appendIds(Column &ids, const Column &more)
{
    if (ids.kind == more.kind || ids.values.empty() || more.values.empty()) {
        ids.append(more);
        return;
    }
    ids = asText(ids);
    ids.append(asText(more));
}

bool alwaysRises(const Column &column)
{
    return column.kind != ColumnKind::Text &&
           std::adjacent_find(column.values.begin(), column.values.end(),
                              [](double a, double b) { return !(a < b); }) == column.values.end();
}

const Column *guessIdColumn(const Table &table)
{
    for (const Column *column : {idColumn(table), namedLikeId(table)}) {
        if (column)
            return column;
    }
    if (table.rowCount() < 10 || table.columns.front().role != ColumnRole::Automatic)
        return nullptr;
    const Column &first = table.columns.front();
    const bool isSerial = first.kind == ColumnKind::Text && first.labels.size() == table.rowCount();
    return isSerial || (first.kind == ColumnKind::Number && isWhole(first) && alwaysRises(first)) ? &first : nullptr;
}

const Column *joiningIdColumn(const Table &table, const QString &name)
{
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

} // namespace plumbline::dimension
