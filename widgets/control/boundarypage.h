#pragma once

#include "widgets/control/controlworkspace.h"

class QComboBox;

namespace plumbline {
class ChartView;
} // namespace plumbline

namespace plumbline::control {

/// Two variables against each other, with the SVDD boundary of their baseline.
class BoundaryPage : public ControlPage {
    Q_OBJECT

public:
    explicit BoundaryPage(ControlWorkspace &workspace);

    void refresh() override;
    bool isUnderChart() const override { return false; }

protected:
    /// Opens on the newest alarm's two chief suspects, until the user has chosen a pair.
    void showEvent(QShowEvent *event) override;

private:
    void showVariables();

    QComboBox *m_across;
    QComboBox *m_up;
    ChartView *m_view;
    bool m_isChosen = false;
    /// Live rows come faster than plots are made, so one plot is finished before the next is begun.
    bool m_isDrawing = false;
    bool m_isBehind = false;
};

} // namespace plumbline::control
