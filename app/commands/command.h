#pragma once

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/table/tolerance.h"

#include <QCommandLineParser>

#include <functional>
#include <optional>

class QIODevice;

namespace plumbline {

/// The command line itself is wrong, as opposed to the data: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The position of an option's word among those allowed, whatever its case.
qsizetype positionOfWord(const char *option, const QString &word, const QStringList &allowed);

/// Takes apart an option's NAME, NAME=LOW:HIGH, NAME=LOW: or NAME=:HIGH.
std::pair<QString, Tolerance> nameAndLimits(const char *option, const QString &value);

/// A command's words and options. Each getter throws a UsageError that names the option.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser &parser) : m_parser(parser) {}

    /// The command's one plain word: its PROJECT or FILE.
    QString operand() const;
    bool has(const char *option) const;
    /// The value, or the option's default; empty if it has none. Only all() and list() take an option that is repeated.
    QString text(const char *option) const;
    QString required(const char *option) const;
    /// Every use of an option that may be repeated.
    QStringList all(const char *option) const;
    QStringList allRequired(const char *option) const;
    /// The value's parts between commas.
    QStringList list(const char *option) const;
    /// Both ends are allowed.
    double number(const char *option, double lowest, double highest) const;
    qint64 wholeNumber(const char *option, qint64 lowest, qint64 highest) const;
    std::vector<double> numbers(const char *option) const;
    /// "30m", "8h" or "7d", in milliseconds.
    double duration(const char *option) const;

    template <class T>
    T choice(const char *option, std::initializer_list<std::pair<const char *, T>> choices) const
    {
        QStringList names;
        for (const auto &entry : choices)
            names.append(QString::fromLatin1(entry.first));
        return std::data(choices)[positionOfWord(option, required(option), names)].second;
    }

    /// --seed, which every command takes, as it does --threads and --encoding.
    quint64 seed() const;

private:
    const QCommandLineParser &m_parser;
};

/// `valueName` is null for a switch.
QCommandLineOption option(const char *name, const char *valueName, const QString &help,
                          const char *byDefault = nullptr);

struct Command {
    /// Such as "control fit".
    const char *name;
    /// "PROJECT", "FILE", or null if the command takes options alone.
    const char *operand;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<void(const Arguments &)> run;
    /// Laying out text needs a QGuiApplication, which then runs without a display.
    bool needsFonts = false;
};

/// Each command's file has one of these, which adds it to the program.
struct CommandEntry {
    explicit CommandEntry(Command (*describe)());
};

/// By name.
std::vector<Command> allCommands();

/// For results. Throws at the end of the command if not all could be written.
QIODevice &standardOutput();
/// A line of progress or summary, on standard error.
void tell(const QString &line);

} // namespace plumbline
