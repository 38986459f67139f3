#pragma once

#include "models/report/plot.h"

#include <QScrollArea>

class QGridLayout;

namespace plumbline {
class ChartView;
} // namespace plumbline

namespace plumbline::control {

/// Small charts over the same rows, which zoom together.
class VariableGrid : public QScrollArea {
    Q_OBJECT

public:
    VariableGrid();

    void setPlots(std::vector<Plot> plots);
    const std::vector<ChartView *> &views() const { return m_views; }

signals:
    /// Before it is given its plot.
    void viewAdded(plumbline::ChartView *view);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void followZoom(const ChartView &leader);
    void arrange();

    QGridLayout *m_grid;
    std::vector<ChartView *> m_views;
    int m_columns = 0;
};

} // namespace plumbline::control
