#include "models/records/defectcolumns.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool holdsCounts(const Column &column)
{
    return column.kind == ColumnKind::Number &&
           std::ranges::none_of(column.values, [](double value) { return value < 0 || value > std::trunc(value); });
}

} // namespace

const Column *lotSizeColumn(const Table &table)
{
    static const QRegularExpression sizeName = anyCase(
        u"^(n|qty|quantity|total|(sample|lot|batch)[ _]?(size|qty|quantity)|(\\w+[ _])?(inspected|checked|tested|"
        "produced)([ _]\\w+)?|stichproben(größe|umfang)|losgröße|geprüft|样本(量|数)|(检验|检查|抽样)数量?)$"_s);
    const auto sizes = std::ranges::find_if(
        table.columns, [](const Column &column) { return column.name.contains(sizeName) && holdsCounts(column); });
    if (sizes == table.columns.end())
        return nullptr;
    const auto countsDefects = [&](const Column &column) { return &column != &*sizes && defectUnitOf(column) >= 0; };
    return std::ranges::any_of(table.columns, countsDefects) ? &*sizes : nullptr;
}

double defectUnitOf(const Column &column)
{
    static const QRegularExpression defectName = anyCase(
        u"defect|reject|scrap|non.?conform|fail|rework|proportion|fraction|yield|(^|[ _])(p|np|bad|good|n?ok|ng)$|"
        "ausschuss|fehler|不良|废品|缺陷|合格"_s);
    static const QRegularExpression percentName = anyCase(u"%|percent|pct|prozent"_s);
    if (column.kind != ColumnKind::Number || std::ranges::any_of(column.values, [](double value) { return value < 0; }))
        return missing;
    const bool isWhole = holdsCounts(column), isPercent = column.title().contains(percentName);
    if (!column.name.contains(defectName) && !(isWhole && std::ranges::contains(column.values, 0.0)))
        return missing;
    if (isWhole && !isPercent)
        return 0;
    return isPercent || std::ranges::any_of(column.values, [](double value) { return value > 1; }) ? 100 : 1;
}

} // namespace plumbline
