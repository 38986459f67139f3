#pragma once

#include "models/project/recovery.h"

#include <QObject>

#include <functional>

class QWidget;

namespace plumbline {

class Banner;
class LiveHub;

/// New, Open, Save and recovery, with the questions that they need. None of them drops unsaved work unasked.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(LiveHub &liveHub, QWidget *window);

    void startNew();
    void chooseAndOpen();
    void open(const QString &path);
    void openExample();
    void save(const std::function<void()> &done = {});
    void saveAs(const std::function<void()> &done = {});
    void saveCopy();
    void archive();

    /// Goes on at once if all is saved, else once the user has saved or chosen to discard.
    void afterSafeToLeave(const std::function<void()> &goOn);

    QString projectName() const;
    QStringList recentProjects() const;
    /// Offers the work that a crash left behind, if there is any.
    Banner *recoveryOffer() const { return m_offer; }

signals:
    void recentProjectsChanged();
    /// For work that leaves no other sign in the window.
    void succeeded(const QString &message);

private:
    void afterSavedOrDiscarded(const std::function<void()> &goOn);
    void rememberProject();
    void offerNextRecovery();

    LiveHub &m_liveHub;
    Document &m_document;
    QWidget *m_window;
    Recovery m_recovery;
    std::vector<Recovery::Abandoned> m_abandoned;
    Banner *m_offer;
};

} // namespace plumbline
