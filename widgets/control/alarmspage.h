#pragma once

#include "widgets/control/controlworkspace.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace plumbline {
class ChartView;
class TableView;
} // namespace plumbline

namespace plumbline::control {

/// The list of alarms, and why the chosen one was raised.
class AlarmsPage : public ControlPage {
    Q_OBJECT

public:
    explicit AlarmsPage(ControlWorkspace &workspace);

    void refresh() override;
    void pick(Index row) override;

private:
    QWidget *makeDetail();
    const Episode &episodeOn(Index line) const { return shown().episode(m_positions[line]); }
    /// The line of the chosen episode, if it is still there.
    std::optional<Index> chosen() const;
    void choose(Index line);
    void showDetail();
    void acknowledge();

    TableView *m_list;
    QLabel *m_empty;
    QWidget *m_detail = nullptr;
    QLabel *m_summary;
    QComboBox *m_suspects;
    ChartView *m_contributions;
    ChartView *m_trace;
    QPushButton *m_openSource = nullptr;
    /// Of the episode on each line of the list.
    std::vector<Index> m_positions;
    /// The chosen episode's first row, which outlasts a change in the list.
    Index m_chosenRow = 0;
};

} // namespace plumbline::control
