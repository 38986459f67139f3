#include "models/table/columnnames.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

/// The whole name is one of the words, perhaps with "no." or the like behind it.
QRegularExpression named(QStringView words, bool needsSuffix = false)
{
    return QRegularExpression(
        QStringLiteral(R"(^\s*(%1)([ _.-]?(#|id|no|nr|nb|num|number|nummer|count|counter|zähler|号))%2\.?\s*$)")
            .arg(words, needsSuffix ? QStringView() : u"?"),
        QRegularExpression::CaseInsensitiveOption);
}

} // namespace

ColumnRole roleByName(const QString &name)
{
    static const std::pair<ColumnRole, QRegularExpression> patterns[] = {
        {ColumnRole::Lot, named(u"lot|los|batch|chargen?|批次?|(production|material)[ _]?(lot|batch)")},
        {ColumnRole::Cavity, named(u"cavity|cav|impression|kavität|kavitaet|kav|(form)?nest|模穴|型腔|穴")},
        {ColumnRole::Shift, named(u"shift|schicht|班次|班组")},
        {ColumnRole::Machine, named(u"machine|maschinen?|presse|机台|机器")},
        {ColumnRole::Operator, named(u"operator|bediener|werker|inspector|prüfer|操作员|检验员")},
        {ColumnRole::Product, named(u"product|produkt|article|artikel|产品")},
        {ColumnRole::Ignored, named(u"(work|production)?[ _]?order|(fertigungs)?auftrags?|工单|订单")},
        {ColumnRole::Subgroup, named(u"subgroup")},
        {ColumnRole::Id, named(u"id|shot|schuss|serial|serien|(act)?cntcyc|模次|序号|编号")},
        {ColumnRole::Id, named(u"cycle|cyc|zyklus|part|teil|sample", true)}};
    for (const auto &[role, pattern] : patterns) {
        if (pattern.match(name).hasMatch())
            return role;
    }
    return ColumnRole::Automatic;
}

bool mayBeNamedAsId(const QString &name)
{
    static const QRegularExpression pattern = named(u"(act)?(cnt)?(shot|cycle|cyc|part|zyklus)");
    return roleByName(name) == ColumnRole::Id || pattern.match(name).hasMatch();
}

bool holdsCodes(const QString &name, ColumnRole role)
{
    if (role != ColumnRole::Automatic)
        return role == ColumnRole::Id || role == ColumnRole::Subgroup || role > ColumnRole::Ignored;
    static const QRegularExpression ending(
        QStringLiteral(R"((^|[ _-])(id|lot|batch|serial|code|order|no|nr)\.?$|批号|编号)"),
        QRegularExpression::CaseInsensitiveOption);
    return roleByName(name) != ColumnRole::Automatic || ending.match(name).hasMatch();
}

} // namespace plumbline
