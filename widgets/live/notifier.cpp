#include "widgets/live/notifier.h"

#include "models/live/livehub.h"
#include "models/project/document.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QWidget>

namespace plumbline {

using namespace Qt::StringLiterals;

Notifier::Notifier(LiveHub &hub, QWidget *window) : QObject(window), m_window(window)
{
    connect(&hub, &LiveHub::received, this, [this, &hub](QUuid id, const LiveUpdate &update) {
        const StudyPointer study = hub.document().project().find(id);
        if (!study || update.outcome.alarms.isEmpty() || !m_quietUntil.value(id).hasExpired())
            return;
        m_quietUntil.insert(id, QDeadlineTimer(10'000));
        notify(tr("Alarm in %1").arg(study->name), update.outcome.alarms.front());
    });
    connect(&hub, &LiveHub::statusChanged, this, [this, &hub](QUuid id) {
        const StudyPointer study = hub.document().project().find(id);
        const QString failure = hub.status(id).failure;
        if (study && std::exchange(m_failures[id], failure) != failure && !failure.isEmpty())
            notify(tr("%1 has stopped").arg(study->name), failure);
    });
}

/// By freedesktop.org's interface, which unlike QSystemTrayIcon needs no tray. The body is markup there.
void Notifier::notify(const QString &title, const QString &text) const
{
    QApplication::alert(m_window->window());
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
    constexpr uint replacesNone = 0;
    constexpr int defaultLife = -1;
    call << u"Plumbline"_s << replacesNone << u"plumbline"_s << title << text.toHtmlEscaped() << QStringList()
         << QVariantMap() << defaultLife;
    QDBusConnection::sessionBus().send(call);
}

} // namespace plumbline
