#include "tests/live/support/broker.h"

#include "tests/support/support.h"

#include <QTcpServer>

namespace plumbline::test {

int freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

void runTool(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess tool;
    tool.start(program, arguments);
    tool.write(input);
    tool.closeWriteChannel();
    if (!tool.waitForFinished(60'000) || tool.exitCode() != 0)
        throw Error(program + u" failed: "_s + QString::fromUtf8(tool.readAllStandardError()));
}

Broker::Broker(const QByteArray &settings)
{
    // Started by root, it would otherwise become a user that cannot read the test's files.
    writeFile(m_folder.filePath(u"broker.conf"_s),
              "user root\npersistence true\npersistence_location " + m_folder.path().toUtf8() +
                  "/\nlog_type error\nlog_type information\nconnection_messages false\nlistener " +
                  QByteArray::number(m_port) + " 127.0.0.1\n" + settings);
    start();
}

Broker::~Broker()
{
    stop();
}

void Broker::start()
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(QStringLiteral(MOSQUITTO_PROGRAM), {u"-c"_s, m_folder.filePath(u"broker.conf"_s)});
    QByteArray log;
    while (!log.contains(" running") && m_process.waitForReadyRead(10'000))
        log += m_process.readAll();
    if (!log.contains(" running"))
        throw Error(u"Mosquitto did not start; installer/packages.txt lists it. "_s + QString::fromUtf8(log));
}

void Broker::stop()
{
    // It misses a signal that comes just as it starts.
    for (int attempt = 0; attempt < 50 && m_process.state() != QProcess::NotRunning; ++attempt) {
        m_process.terminate();
        m_process.waitForFinished(200);
    }
}

void Broker::forgetSessions()
{
    QFile::remove(m_folder.filePath(u"mosquitto.db"_s));
}

QString Broker::url(const QString &topic) const
{
    return u"mqtt://127.0.0.1:%1/%2"_s.arg(QString::number(m_port), topic);
}

void Broker::publish(const QByteArrayList &messages, const QStringList &options) const
{
    const QStringList arguments = u"-h 127.0.0.1 -p %1 -t line/shots -q 1 -l"_s.arg(m_port).split(u' ');
    runTool(u"mosquitto_pub"_s, arguments + options, messages.join('\n') + '\n');
}

} // namespace plumbline::test
