#include "widgets/live/liveoverview.h"

#include "models/live/livehub.h"
#include "models/project/document.h"
#include "widgets/common/controls.h"
#include "widgets/live/overviewtile.h"

#include <QGridLayout>
#include <QLabel>
#include <QShortcut>

#include <cmath>

namespace plumbline {

LiveOverview::LiveOverview(LiveHub &hub, QWidget *parent)
    : QWidget(parent, Qt::Window), m_hub(hub), m_grid(new QGridLayout), m_hint(hintLabel())
{
    setWindowTitle(tr("Live overview"));
    describe(this, windowTitle());
    m_hint->setAlignment(Qt::AlignCenter);
    m_grid->setSpacing(10);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_grid, 1);
    layout->addWidget(m_hint);
    resize(QSize(60, 36) * fontMetrics().height());

    new QShortcut(Qt::Key_F11, this, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    new QShortcut(Qt::Key_Escape, this, this, [this] { close(); });
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &LiveOverview::refresh);
}

void LiveOverview::showEvent(QShowEvent *event)
{
    refresh();
    m_tick.start();
    QWidget::showEvent(event);
}

void LiveOverview::hideEvent(QHideEvent *event)
{
    m_tick.stop();
    QWidget::hideEvent(event);
}

void LiveOverview::refresh()
{
    const Project &project = m_hub.document().project();
    QList<QUuid> studies;
    for (const StudyPointer &study : project.studies) {
        const LiveStatus status = m_hub.status(study->id);
        if (status.isActive() || status.alarmCount > 0 || !status.failure.isEmpty())
            studies.append(study->id);
    }
    if (studies != m_studies)
        layOut(studies);
    for (qsizetype i = 0; i < studies.size(); ++i)
        m_tiles[i]->showStudy(*project.find(studies[i]), m_hub.status(studies[i]));
    m_hint->setText(studies.isEmpty() ? tr("No study is live. Fit one, and press Connect or Replay above its chart.")
                                      : tr("F11 fills the screen. Click a tile to see its study."));
}

void LiveOverview::layOut(const QList<QUuid> &studies)
{
    qDeleteAll(std::exchange(m_tiles, {}));
    m_studies = studies;
    const int columns = int(std::ceil(std::sqrt(studies.size())));
    for (int i = 0; i < studies.size(); ++i) {
        OverviewTile *tile = m_tiles.emplace_back(new OverviewTile);
        connect(tile, &OverviewTile::clicked, this, [this, id = studies[i]] { emit studyRequested(id); });
        m_grid->addWidget(tile, i / columns, i % columns);
    }
}

} // namespace plumbline
