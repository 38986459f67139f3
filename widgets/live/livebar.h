#pragma once

#include "widgets/live/liveactions.h"

#include <QSet>
#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QMenu;
class QPushButton;

namespace plumbline {

class AlarmBanner;
class Banner;
class ReplayControls;
struct LiveStatus;

/// One line above a fitted study's workspace, to connect it and to see how the connection is; and the alarm banner.
class LiveBar : public QWidget {
    Q_OBJECT

public:
    LiveBar(LiveHub &hub, LiveActions::Save save);

    /// A null id for none.
    void setStudy(QUuid study);

signals:
    void studyRequested(QUuid study);
    void overviewRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    StudyPointer study() const;
    QPushButton *addButton(const QString &text, const QString &help,
                           const std::function<void(const StudyPointer &)> &action);
    void addMenus();
    void addOffer();
    void refreshSoon();
    void refresh();
    void showButtons(const Study &study, const LiveStatus &status);
    QString detailOf(const Study &study, const LiveStatus &status) const;

    LiveHub &m_hub;
    LiveActions m_actions;
    QUuid m_study;
    QTimer m_nextRefresh;
    AlarmBanner *m_alarm;
    Banner *m_offer;
    /// The studies that need no offer to reconnect: they have run since the project was opened, or the user declined.
    QSet<QUuid> m_settled;
    QWidget *m_line;
    QHBoxLayout *m_row;
    QLabel *m_phase;
    QLabel *m_detail;
    ReplayControls *m_replayControls;
    QPushButton *m_incidents;
    QPushButton *m_connect;
    QPushButton *m_replay;
    QMenu *m_replayChoice;
    QPushButton *m_stop;
    QPushButton *m_type;
    QPushButton *m_chart;
};

} // namespace plumbline
