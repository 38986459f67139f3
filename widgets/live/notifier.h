#pragma once

#include <QDeadlineTimer>
#include <QHash>
#include <QObject>
#include <QUuid>

namespace plumbline {

class LiveHub;

/// Tells the desktop of alarms, at most one a study in ten seconds, and of a study that has stopped by itself.
class Notifier : public QObject {
    Q_OBJECT

public:
    Notifier(LiveHub &hub, QWidget *window);

private:
    void notify(const QString &title, const QString &text) const;

    QWidget *m_window;
    QHash<QUuid, QDeadlineTimer> m_quietUntil;
    QHash<QUuid, QString> m_failures;
};

} // namespace plumbline
