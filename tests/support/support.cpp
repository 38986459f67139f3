#include "tests/support/support.h"

#include "models/core/files.h"

#include <QDir>
#include <QProcess>

namespace plumbline::test {

QString sourcePath(const QString &relative)
{
    return QDir(QStringLiteral(PLUMBLINE_SOURCE_DIR)).filePath(relative);
}

QString sharedPath(const QString &relative)
{
    return sourcePath(u"../shared/"_s + relative);
}

QString writeFile(const QString &path, const QByteArray &content)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    replaceFile(path, [&](QIODevice &file) { file.write(content); });
    return path;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString errorOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

QString programPath()
{
    return QStringLiteral(PLUMBLINE_PROGRAM);
}

Run runProgram(const QStringList &arguments, const QByteArray &input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove(u"DISPLAY"_s);
    environment.remove(u"QT_QPA_PLATFORM"_s);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace plumbline::test
