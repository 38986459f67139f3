#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace plumbline {

class JobRunner;

/// The progress of the oldest running job, with Cancel. It is hidden while there is none.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(JobRunner &jobs, QWidget *parent = nullptr);

private:
    void refresh();

    JobRunner &m_jobs;
    QLabel *m_title;
    QProgressBar *m_bar;
    QTimer m_poll;
};

} // namespace plumbline
