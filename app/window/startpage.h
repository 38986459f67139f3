#pragma once

#include "models/studies/study.h"

#include <QWidget>

class QBoxLayout;
class QListWidget;

namespace plumbline {

/// What an empty project shows: the three kinds of study, the example, and recent projects.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const QList<QAction *> &actions, QWidget *parent = nullptr);

    void setRecentProjects(const QStringList &paths);

signals:
    void kindChosen(const plumbline::StudyKind &kind);
    void projectChosen(const QString &path);

private:
    QBoxLayout *makeTitle();
    QBoxLayout *makeKinds();

    QWidget *m_recentHeading;
    QListWidget *m_recent;
};

} // namespace plumbline
