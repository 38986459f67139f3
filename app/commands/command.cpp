#include "app/commands/command.h"

#include "models/core/format.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace plumbline {
namespace {

std::vector<Command (*)()> &entries()
{
    static std::vector<Command (*)()> list;
    return list;
}

QString flag(const char *option)
{
    return QStringLiteral("--") + QLatin1String(option);
}

double parsedNumber(const char *option, const QString &text)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw UsageError(Text::tr("%1 needs a number with a decimal point, not “%2”.").arg(flag(option), text));
    return value;
}

} // namespace

QString Arguments::operand() const
{
    return m_parser.positionalArguments().value(0);
}

bool Arguments::has(const char *option) const
{
    return m_parser.isSet(QLatin1String(option));
}

QString Arguments::text(const char *option) const
{
    if (const QStringList values = all(option); values.size() > 1)
        throw UsageError(
            Text::tr("%1 takes one value, but is given more than once: %2.").arg(flag(option), values.join(u", ")));
    return m_parser.value(QLatin1String(option));
}

QString Arguments::required(const char *option) const
{
    if (text(option).isEmpty())
        throw UsageError(Text::tr("%1 is required.").arg(flag(option)));
    return text(option);
}

QStringList Arguments::all(const char *option) const
{
    return m_parser.values(QLatin1String(option));
}

QStringList Arguments::allRequired(const char *option) const
{
    if (all(option).isEmpty())
        required(option);
    return all(option);
}

QStringList Arguments::list(const char *option) const
{
    // A comma within brackets belongs to a Euromap 63 name, such as SetTmpBrlZn[1,1].
    static const QRegularExpression separator(QStringLiteral(R"(\s*,\s*(?![^\[]*\]))"));
    return all(option).join(u',').split(separator, Qt::SkipEmptyParts);
}

double Arguments::number(const char *option, double lowest, double highest) const
{
    const double value = parsedNumber(option, required(option));
    if (value < lowest || value > highest) {
        throw UsageError(Text::tr("%1 must be from %2 to %3, not %4.")
                             .arg(flag(option), formatNumber(lowest), formatNumber(highest), text(option)));
    }
    return value;
}

qint64 Arguments::wholeNumber(const char *option, qint64 lowest, qint64 highest) const
{
    bool isWhole = false;
    const qint64 value = required(option).toLongLong(&isWhole);
    if (!isWhole || value < lowest || value > highest) {
        throw UsageError(Text::tr("%1 needs a whole number from %2 to %3, not “%4”.")
                             .arg(flag(option), QString::number(lowest), QString::number(highest), text(option)));
    }
    return value;
}

std::vector<double> Arguments::numbers(const char *option) const
{
    std::vector<double> values;
    for (const QString &part : list(option))
        values.push_back(parsedNumber(option, part));
    return values;
}

double Arguments::duration(const char *option) const
{
    static const std::map<QString, double> units{
        {QStringLiteral("m"), 60e3}, {QStringLiteral("h"), 3600e3}, {QStringLiteral("d"), 86400e3}};
    const QString given = text(option);
    const auto unit = units.find(given.right(1));
    const double count = given.left(given.size() - 1).toDouble();
    if (unit == units.end() || !(count > 0 && count < 1e6))
        throw UsageError(
            Text::tr("--%1 needs a length such as 30m, 8h or 7d, not “%2”.").arg(QLatin1String(option), given));
    return count * unit->second;
}

std::pair<QString, Tolerance> nameAndLimits(const char *option, const QString &value)
{
    const auto refusal = [&](const QString &cause) {
        return UsageError(QStringLiteral("--%1 %2: %3").arg(QLatin1String(option), value, cause));
    };
    const auto limitOf = [&](const QString &text) {
        bool isNumber = false;
        const double limit = text.toDouble(&isNumber);
        if (!text.isEmpty() && (!isNumber || !std::isfinite(limit)))
            throw refusal(Text::tr("“%1” is not a number.").arg(text));
        return isNumber ? std::optional(limit) : std::nullopt;
    };
    const qsizetype equals = value.lastIndexOf(u'=');
    if (equals < 0)
        return {value, {}};
    const QStringList limits = value.mid(equals + 1).split(u':');
    if (limits.size() != 2)
        throw refusal(Text::tr("write NAME, NAME=LOW:HIGH, NAME=LOW: or NAME=:HIGH."));
    const Tolerance tolerance{limitOf(limits[0]), limitOf(limits[1])};
    if (tolerance.low && tolerance.high && *tolerance.low >= *tolerance.high)
        throw refusal(Text::tr("the lower limit must be below the upper."));
    return {value.left(equals), tolerance};
}

quint64 Arguments::seed() const
{
    return quint64(wholeNumber("seed", 0, std::numeric_limits<qint64>::max()));
}

qsizetype positionOfWord(const char *option, const QString &word, const QStringList &allowed)
{
    const qsizetype position = allowed.indexOf(word.toLower());
    if (position < 0)
        throw UsageError(Text::tr("%1 must be one of %2, not “%3”.").arg(flag(option), allowed.join(u", "), word));
    return position;
}

QCommandLineOption option(const char *name, const char *valueName, const QString &help, const char *byDefault)
{
    const QString value = QString::fromLatin1(byDefault);
    return {QString::fromLatin1(name), value.isEmpty() ? help : Text::tr("%1 Default: %2.").arg(help, value),
            QString::fromLatin1(valueName), value};
}

CommandEntry::CommandEntry(Command (*describe)())
{
    entries().push_back(describe);
}

std::vector<Command> allCommands()
{
    std::vector<Command> commands;
    for (const auto describe : entries())
        commands.push_back(describe());
    std::sort(commands.begin(), commands.end(),
              [](const Command &a, const Command &b) { return qstrcmp(a.name, b.name) < 0; });
    return commands;
}

QIODevice &standardOutput()
{
    static QFile output;
    if (!output.isOpen()) {
        // Through the C stream, which remembers a write that only partly succeeded; QFile does not.
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        output.open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered);
    }
    return output;
}

void tell(const QString &line)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

} // namespace plumbline
