#include "models/core/format.h"

#include "models/core/translate.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

QString dash()
{
    return QStringLiteral("–");
}

} // namespace

QString formatNumber(double value, int digits)
{
    if (std::isnan(value))
        return dash();
    const double size = std::abs(value);
    if (size >= std::pow(10.0, digits - 1) && size < 1e12)
        return QString::number(value, 'f', 0);
    return QString::number(value, 'g', digits);
}

QString formatFixed(double value, int decimals)
{
    if (std::isnan(value) || std::abs(value) >= 1e12)
        return formatNumber(value);
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return QString::number(roundsToZero ? 0.0 : value, 'f', decimals);
}

QString formatPercent(double fraction, int decimals)
{
    return std::isnan(fraction) ? dash() : formatFixed(100 * fraction, decimals) + QStringLiteral("\u00a0%");
}

QString formatCount(qint64 count)
{
    QString text = QString::number(count);
    const qsizetype firstDigit = count < 0 ? 1 : 0;
    if (text.size() - firstDigit > 4) {
        for (qsizetype at = text.size() - 3; at > firstDigit; at -= 3)
            text.insert(at, QChar(0x202f));
    }
    return text;
}

QString formatTime(double milliseconds)
{
    if (!std::isfinite(milliseconds))
        return dash();
    return QDateTime::fromMSecsSinceEpoch(qint64(milliseconds), Qt::UTC).toString(u"yyyy-MM-dd HH:mm:ss");
}

QString formatDuration(double milliseconds)
{
    if (!std::isfinite(milliseconds))
        return dash();
    const std::pair<double, QString> units[] = {{365 * 86'400e3, Text::tr("%1 years")},
                                                {86'400e3, Text::tr("%1 days")},
                                                {3600e3, Text::tr("%1 hours")},
                                                {60e3, Text::tr("%1 minutes")}};
    for (const auto &[length, text] : units) {
        if (milliseconds >= 2 * length)
            return text.arg(formatNumber(milliseconds / length, 2));
    }
    const QString seconds = formatNumber(milliseconds / 1000, 2);
    return seconds == u"1" ? Text::tr("1 second") : Text::tr("%1 seconds").arg(seconds);
}

int decimalsFor(double step)
{
    if (!std::isfinite(step) || step <= 0)
        return 3;
    return std::clamp(1 - int(std::floor(std::log10(step))), 0, 12);
}

} // namespace plumbline
