#include "widgets/live/replaycontrols.h"

#include "models/core/format.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace plumbline {

ReplayControls::ReplayControls()
    : m_speed(new QComboBox), m_pause(makeButton(tr("Pause"), tr("Holds the replay, or lets it go on."), [this] {
          emit paceChosen({m_pace.itemsPerSecond, !m_pace.isPaused});
      }))
{
    for (const int speed : {1, 3, 10, 30, 100, 1000, 10'000})
        m_speed->addItem(tr("%1 a second").arg(formatCount(speed)), double(speed));
    m_speed->addItem(tr("Full speed"), 1e9);
    describe(m_speed, tr("Speed"), tr("How fast rows or images are replayed."));
    connect(m_speed, &QComboBox::activated, this,
            [this] { emit paceChosen({m_speed->currentData().toDouble(), m_pace.isPaused}); });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_speed);
    layout->addWidget(m_pause);
    layout->addWidget(
        makeButton(tr("Step"), tr("Pauses, and takes one more row or image."), [this] { emit stepRequested(); }));
}

void ReplayControls::showPace(ReplayPace pace)
{
    m_pace = pace;
    m_speed->setCurrentIndex(m_speed->findData(pace.itemsPerSecond));
    m_pause->setText(pace.isPaused ? tr("Resume") : tr("Pause"));
    m_pause->setAccessibleName(m_pause->text());
}

} // namespace plumbline
