#include "app/commands/dispatch.h"
#include "app/window/mainwindow.h"
#include "app/window/preferences.h"
#include "models/core/memory.h"

#include <QApplication>

int main(int argc, char **argv)
{
    using namespace plumbline;
    keepFreedMemoryAtHand();
    QCoreApplication::setOrganizationName(QStringLiteral("Plumbline"));
    QCoreApplication::setApplicationName(QStringLiteral("Plumbline"));
    QCoreApplication::setApplicationVersion(QStringLiteral(PLUMBLINE_VERSION));
    // Spin boxes and axes then write numbers as the rest of the program does, on any computer.
    QLocale::setDefault(QLocale::c());
    if (const std::optional<int> status = runCommandLine(argc, argv))
        return *status;

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName(QStringLiteral("plumbline"));
    useLanguage(preferredLanguage());
    applyPreferredTheme();

    MainWindow window;
    window.show();
    const QStringList words = QCoreApplication::arguments().mid(1);
    if (words.contains(u"--example"))
        window.projectActions().openExample();
    else
        window.takePaths(words);
    return QApplication::exec();
}
