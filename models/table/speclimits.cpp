#include "models/table/speclimits.h"

#include <QRegularExpression>

#include <cmath>

namespace plumbline {

double SpecLimits::*SpecLimits::named(const QString &name)
{
    const auto words = [](QStringView pattern) {
        return QRegularExpression(QStringLiteral("^(%1):?$").arg(pattern), QRegularExpression::CaseInsensitiveOption);
    };
    static const std::pair<QRegularExpression, double SpecLimits::*> names[] = {
        {words(u"nominal|nom|target|soll(wert|maß)?|nenn(wert|maß)|名义值|标称值"), &SpecLimits::nominal},
        {words(u"lsl|ltl|utg|ugw|lower(spec)?(limit)?|下限"), &SpecLimits::lower},
        {words(u"usl|otg|ogw|upper(spec)?(limit)?|上限"), &SpecLimits::upper},
        {words(u"(lower|minus|-|u)tol(erance)?|tol(-|minus)|下公差"), &SpecLimits::lowerDeviation},
        {words(uR"((upper|plus|\+|o)tol(erance)?|tol(\+|plus)|上公差)"), &SpecLimits::upperDeviation}};
    const QString bare = QString(name).remove(u' ').remove(u'_').remove(u'.');
    for (const auto &[pattern, member] : names) {
        if (pattern.match(bare).hasMatch())
            return member;
    }
    return nullptr;
}

Tolerance SpecLimits::tolerance() const
{
    // Some write deviations under the names of limits, and many leave out the minus of the lower one.
    const bool areDeviations = std::fmax(std::abs(lower), std::abs(upper)) < std::abs(nominal) / 2;
    const double above = areDeviations ? upper : upperDeviation, written = areDeviations ? lower : lowerDeviation;
    const double below = written >= above ? -written : written;
    const auto limit = [&](double stated, double deviation) -> std::optional<double> {
        const double value = std::isnan(stated) || areDeviations ? nominal + deviation : stated;
        // So that 10.1 + 0.2 allows 10.3.
        return std::isnan(value) ? std::nullopt : std::optional(QByteArray::number(value, 'g', 12).toDouble());
    };
    const Tolerance found{limit(lower, below), limit(upper, above)};
    return found.low && found.high && *found.low >= *found.high ? Tolerance() : found;
}

} // namespace plumbline
