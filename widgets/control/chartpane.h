#pragma once

#include "widgets/control/controlworkspace.h"

class QCheckBox;
class QComboBox;

namespace plumbline {
class Banner;
class ChartView;
} // namespace plumbline

namespace plumbline::control {

class VariableGrid;

/// The control chart or, in its place, all the variables or one of them.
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
    /// The small charts also zoom to it.
    void showAlarm(const Episode &episode);

signals:
    void rangeDragged(plumbline::RowRange rows);
    void rowClicked(plumbline::Index row);

private:
    void adopt(ChartView *view);
    void configure(ChartView *view) const;
    void configureAll();
    /// Those that are showing.
    std::vector<ChartView *> views() const;
    RowRange shelvedRowsInView() const;

    ControlWorkspace &m_workspace;
    Banner *m_hint;
    ChartView *m_view;
    VariableGrid *m_grid;
    QWidget *m_tools;
    QComboBox *m_shown;
    QCheckBox *m_follow;
    /// Around the alarm that the small charts are yet to zoom to.
    std::optional<RowRange> m_wanted;
};

} // namespace plumbline::control
