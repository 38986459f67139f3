#include "app/commands/dispatch.h"

#include "app/commands/command.h"
#include "app/commands/tableoptions.h"
#include "app/language.h"
#include "models/core/parallel.h"
#include "models/project/jobrunner.h"
#include "models/records/trail.h"

#include <QFile>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <cstdio>

namespace plumbline {
namespace {

enum ExitStatus { Success, BadData, BadUsage };

QList<QCommandLineOption> commonOptions()
{
    return {option("study", "NAME", Text::tr("The study, if the project has several.")),
            option("seed", "N", Text::tr("The seed of all random choices."), "1"),
            option("threads", "N", Text::tr("The most threads to use; by default, one a core.")),
            option("encoding", "NAME", Text::tr("The encoding of text files that are not UTF-8, such as GB18030.")),
            option("user", "NAME",
                   Text::tr(
                       "Who makes the change, for the trail; by default, the name given to the window, or the login.")),
            option("reason", "TEXT", Text::tr("Why it is made, for the trail.")),
            option("language", "en|zh_CN", Text::tr("The language of messages and reports."), "en"),
            option("help", nullptr, Text::tr("Shows this help."))};
}

void print(const QString &text)
{
    standardOutput().write(text.toUtf8() + '\n');
}

QString overview()
{
    QStringList lines{Text::tr("Usage:"),
                      QStringLiteral("  plumbline [PROJECT]        ") + Text::tr("Opens the window."),
                      QStringLiteral("  plumbline --example        ") +
                          Text::tr("Opens the window on a simulated example."),
                      QStringLiteral("  plumbline COMMAND --help   ") + Text::tr("Lists a command's options."),
                      {},
                      Text::tr("Commands, which need no display:")};
    for (const Command &command : allCommands())
        lines.append(
            QStringLiteral("  %1%2").arg(QString::fromLatin1(command.name).leftJustified(20), command.summary));
    return lines.join(u'\n');
}

/// Describes the command afresh, for by now the language is known.
QString helpOn(const QString &name)
{
    const std::vector<Command> commands = allCommands();
    const Command &command = *std::find_if(commands.begin(), commands.end(),
                                           [&](const Command &one) { return name == QLatin1String(one.name); });
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options + commonOptions());
    return Text::tr("Usage:") + QStringLiteral(" plumbline %1 %2\n").arg(name, QString::fromLatin1(command.operand)) +
           parser.helpText().section(u'\n', 1);
}

void run(const Command &command, const QStringList &words)
{
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    const QString name = QString::fromLatin1(command.name);
    const QString operand = QString::fromLatin1(command.operand);
    if (!parser.parse(QStringList(name) + words))
        throw UsageError(parser.errorText());
    const Arguments arguments(parser);
    useLanguage(arguments.choice<Language>("language", {{"en", Language::English}, {"zh_cn", Language::Chinese}}));
    if (arguments.has("help")) {
        print(helpOn(name));
        return;
    }
    const QStringList operands = parser.positionalArguments();
    const qsizetype expected = operand.isEmpty() ? 0 : 1;
    if (operands.size() < expected)
        throw UsageError(Text::tr("%1 is required.").arg(operand));
    if (operands.size() > expected)
        throw UsageError(Text::tr("“%1” was not expected here.").arg(operands.at(expected)));
    if (arguments.has("threads"))
        setThreadCount(int(arguments.wholeNumber("threads", 1, 1024)));
    // A command that has no use for these must refuse them twice all the same.
    for (const char *once : {"seed", "encoding", "reason"})
        arguments.text(once);
    setUserName(arguments.text("user"), Remember::No);

    command.run(arguments);
    if (std::ferror(stdout))
        throw Error(Text::tr("Not all of the results could be written. The disk may be full."));
}

int exitStatusOf(const Command &command, const QStringList &words)
{
    int status = BadData;
    const QString message = messageOf([&] {
        try {
            run(command, words);
        } catch (const ChoiceNeeded &error) {
            throw Error(withOptionNamed(error));
        } catch (const UsageError &error) {
            status = BadUsage;
            throw Error(Text::tr("%1\nSee “plumbline %2 --help”.").arg(error.message(), QLatin1String(command.name)));
        }
    });
    if (message.isEmpty())
        return Success;
    tell(QStringLiteral("plumbline: ") + message);
    return status;
}

bool asksForWindow(const QStringList &words)
{
    if (words.size() != 1)
        return words.isEmpty();
    const QString &word = words.front();
    return word == u"--example" || word.endsWith(u".plumb", Qt::CaseInsensitive) || QFile::exists(word);
}

} // namespace

std::optional<int> runCommandLine(int &argc, char **argv)
{
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words.append(QString::fromLocal8Bit(argv[i]));

    for (const Command &command : allCommands()) {
        const QStringList name = QString::fromLatin1(command.name).split(u' ');
        if (words.mid(0, name.size()) != name)
            continue;
        // Qt would take options such as --title for its own.
        int onlyProgramName = 1;
        if (command.needsFonts) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            // Qt would warn of a missing XDG_RUNTIME_DIR, which no command needs.
            QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
        }
        const std::unique_ptr<QCoreApplication> application(command.needsFonts
                                                                ? new QGuiApplication(onlyProgramName, argv)
                                                                : new QCoreApplication(onlyProgramName, argv));
        return exitStatusOf(command, words.mid(name.size()));
    }

    if (asksForWindow(words))
        return std::nullopt;
    if (words == QStringList(QStringLiteral("--version"))) {
        print(QStringLiteral("Plumbline ") + QCoreApplication::applicationVersion());
        return Success;
    }
    if (words.contains(u"--help") || words.contains(u"-h") || words.front() == u"help") {
        print(overview());
        return Success;
    }
    tell(QStringLiteral("plumbline: ") + Text::tr("“%1” is not a command.").arg(words.mid(0, 2).join(u' ')));
    tell(overview());
    return BadUsage;
}

} // namespace plumbline
