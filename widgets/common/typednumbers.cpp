#include "widgets/common/typednumbers.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QRegularExpression>

#include <cmath>

namespace plumbline {

std::optional<double> numberIn(const QString &text, const QString &field)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    bool isNumber = false;
    const double value = QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw Error(Text::tr("“%1” in “%2” is not a number.").arg(text, field));
    return value;
}

QString limitText(const std::optional<double> &limit)
{
    return limit ? QString::number(*limit, 'g', 12) : QString();
}

std::vector<double> numbersIn(const QString &text, const QString &field)
{
    static const QRegularExpression separators(QStringLiteral("[,;\\s]+"));
    std::vector<double> numbers;
    for (const QString &word : text.split(separators, Qt::SkipEmptyParts))
        numbers.push_back(numberIn(word, field).value_or(0));
    return numbers;
}

} // namespace plumbline
