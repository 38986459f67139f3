#include "widgets/live/alarmbanner.h"

#include "models/core/format.h"
#include "models/live/livehub.h"
#include "models/project/document.h"
#include "widgets/common/controls.h"

#include <QLabel>
#include <QPushButton>

namespace plumbline {

AlarmBanner::AlarmBanner(LiveHub &hub)
    : m_hub(hub), m_showButton(makeButton(tr("Show"), tr("Goes to the study that raised the alarm."),
                                          [this] { emit studyRequested(m_shown); }))
{
    describe(this, tr("Live alarm"));
    setTextSize(findChild<QLabel *>(), 1.15, true);
    addWidget(m_showButton);
    addWidget(makeButton(tr("Dismiss"), tr("Hides this study's alarms so far. They stay in its results."), [this] {
        m_hub.dismissAlarms(m_shown);
        refresh();
    }));

    // The first alarm shows at once; a flood of them, a few times a second.
    m_nextRefresh.setSingleShot(true);
    m_nextRefresh.setInterval(200);
    connect(&m_nextRefresh, &QTimer::timeout, this, &AlarmBanner::refresh);
    connect(&hub, &LiveHub::statusChanged, this, [this](QUuid study) {
        if (isHidden() && m_hub.status(study).alarmCount > 0)
            refresh();
        else if (!isHidden() && !m_nextRefresh.isActive())
            m_nextRefresh.start();
    });
    connect(&hub.document(), &Document::projectChanged, this, &AlarmBanner::refresh);
}

void AlarmBanner::setCurrentStudy(QUuid study)
{
    m_current = study;
    refresh();
}

void AlarmBanner::refresh()
{
    StudyPointer study;
    LiveStatus newest;
    for (const StudyPointer &candidate : m_hub.document().project().studies) {
        const LiveStatus status = m_hub.status(candidate->id);
        if (status.alarmCount > 0 && (!study || status.alarmTime > newest.alarmTime)) {
            study = candidate;
            newest = status;
        }
    }
    if (!study)
        return clear();
    m_shown = study->id;
    m_showButton->setVisible(m_shown != m_current);
    const QString time = newest.alarmTime.toString(u"HH:mm:ss");
    setMessage(Tone::Alarm, newest.alarmCount == 1
                                ? tr("%1, %2: %3").arg(study->name, time, newest.alarm)
                                : tr("%1, %2: %3 (Earlier alarms: %4)")
                                      .arg(study->name, time, newest.alarm, formatCount(newest.alarmCount - 1)));
}

} // namespace plumbline
