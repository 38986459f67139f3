#pragma once

#include "widgets/control/controlworkspace.h"

class QCheckBox;
class QComboBox;

namespace plumbline {
class Banner;
class ChartView;
} // namespace plumbline

namespace plumbline::control {

/// The control chart or, in its place, one variable.
class ChartPane : public QWidget {
    Q_OBJECT

public:
    explicit ChartPane(ControlWorkspace &workspace);

    /// The choice of what to show, for the workspace to place.
    QWidget *tools() const { return m_tools; }
    void refresh();
    void showStatistic();
    void setDrag(DragPurpose drag);
    void highlight(Index row);

signals:
    void rangeDragged(plumbline::RowRange rows);
    void rowClicked(plumbline::Index row);

private:
    ControlWorkspace &m_workspace;
    Banner *m_hint;
    ChartView *m_view;
    QWidget *m_tools;
    QComboBox *m_shown;
    QCheckBox *m_follow;
};

} // namespace plumbline::control
