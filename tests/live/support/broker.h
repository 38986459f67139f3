#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace plumbline::test {

/// A TCP port of the loopback interface that nothing uses just now.
int freePort();

/// Runs a tool to its end, and throws unless it succeeds.
void runTool(const QString &program, const QStringList &arguments, const QByteArray &input = {});

/// A real Mosquitto of the test's own, on loopback, which keeps its sessions when it is stopped.
class Broker {
public:
    /// Lines for its configuration file.
    explicit Broker(const QByteArray &settings = "allow_anonymous true\nmax_queued_messages 0\n");
    ~Broker();
    Q_DISABLE_COPY_MOVE(Broker)

    void start();
    void stop();
    /// While it is stopped.
    void forgetSessions();

    int port() const { return m_port; }
    QString url(const QString &topic = QStringLiteral("line/shots")) const;
    /// With QoS 1, returning once the broker has them all.
    void publish(const QByteArrayList &messages, const QStringList &options = {}) const;

private:
    QTemporaryDir m_folder;
    int m_port = freePort();
    QProcess m_process;
};

} // namespace plumbline::test
