#pragma once

#include "widgets/common/banner.h"

#include <QTimer>
#include <QUuid>

class QPushButton;

namespace plumbline {

class LiveHub;

/// The newest live alarm of any study, until it is acknowledged.
class AlarmBanner : public Banner {
    Q_OBJECT

public:
    explicit AlarmBanner(LiveHub &hub);

    void setCurrentStudy(QUuid study);

signals:
    void studyRequested(QUuid study);

private:
    void refresh();

    LiveHub &m_hub;
    QUuid m_current;
    QUuid m_shown;
    QPushButton *m_showButton;
    QTimer m_nextRefresh;
};

} // namespace plumbline
