#pragma once

#include "models/live/replaysource.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace plumbline {

/// A replay's speed, pause and step.
class ReplayControls : public QWidget {
    Q_OBJECT

public:
    ReplayControls();

    void showPace(ReplayPace pace);

signals:
    void paceChosen(plumbline::ReplayPace pace);
    void stepRequested();

private:
    ReplayPace m_pace;
    QComboBox *m_speed;
    QPushButton *m_pause;
};

} // namespace plumbline
