#include "app/window/jobbar.h"

#include "models/project/jobrunner.h"
#include "widgets/common/controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace plumbline {

JobBar::JobBar(JobRunner &jobs, QWidget *parent)
    : QWidget(parent), m_jobs(jobs), m_title(plainLabel()), m_bar(new QProgressBar)
{
    m_title->setWordWrap(false);
    m_title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setFixedWidth(fontMetrics().height() * 12);
    describe(m_bar, tr("Progress"));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title, 1);
    layout->addWidget(m_bar);
    layout->addWidget(
        makeButton(tr("Cancel"), tr("Stops the running work and changes nothing (Esc)."), [&jobs] { jobs.cancel(); }));
    new QShortcut(QKeySequence::Cancel, this, &jobs, &JobRunner::cancel);

    // The bar keeps its room, so that the chart does not jump with each job.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    m_poll.setInterval(80);
    connect(&m_poll, &QTimer::timeout, this, &JobBar::refresh);
    connect(&jobs, &JobRunner::runningChanged, this, [this] {
        // Waiting for the first poll spares quick jobs a flash of the bar.
        if (!m_poll.isActive())
            m_poll.start();
    });
}

void JobBar::refresh()
{
    const auto &running = m_jobs.running();
    const auto shown = std::find_if(running.begin(), running.end(), [](const JobRunner::Running &entry) {
        return !entry.job.title.isEmpty() && !entry.progress.isCancelled();
    });
    setVisible(shown != running.end());
    if (shown == running.end()) {
        m_poll.stop();
        return;
    }
    const QString stage = shown->progress.stage();
    m_title->setText(stage.isEmpty() ? shown->job.title : tr("%1: %2").arg(shown->job.title, stage));
    const int percent = int(100 * shown->progress.fraction());
    m_bar->setMaximum(percent > 0 ? 100 : 0);
    m_bar->setValue(percent);
}

} // namespace plumbline
