#pragma once

#include "models/live/history.h"

#include <QObject>

namespace plumbline {

class LiveHub;

/// What the live bar's buttons do: each asks what it needs to know, and then tells the hub.
class LiveActions : public QObject {
    Q_OBJECT

public:
    /// `save` saves the project, asking where if need be, and then calls its argument.
    using Save = std::function<void(const std::function<void()> &done)>;

    LiveActions(LiveHub &hub, Save save, QWidget *parent);

    void connectStudy(const Study &study);
    void replay(const Study &study);
    void rehearse(const StudyPointer &study);
    void typeMeasurements(const Study &study);
    void chartInControl(const StudyPointer &study, Feed feed);
    void exportHistory(const StudyPointer &study, HistoryPart part);

signals:
    void studyRequested(QUuid study);

private:
    LiveHub &m_hub;
    Save m_save;
    QWidget *m_parent;
};

} // namespace plumbline
