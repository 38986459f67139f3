#pragma once

#include <QTimer>
#include <QUuid>
#include <QWidget>

class QGridLayout;
class QLabel;

namespace plumbline {

class LiveHub;
class OverviewTile;

/// A window of its own with a large tile for each live study, to be read from across the room.
class LiveOverview : public QWidget {
    Q_OBJECT

public:
    LiveOverview(LiveHub &hub, QWidget *parent);

signals:
    void studyRequested(QUuid study);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void layOut(const QList<QUuid> &studies);

    LiveHub &m_hub;
    QGridLayout *m_grid;
    QLabel *m_hint;
    QList<QUuid> m_studies;
    QList<OverviewTile *> m_tiles;
    QTimer m_tick;
};

} // namespace plumbline
