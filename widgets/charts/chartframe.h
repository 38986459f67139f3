#pragma once

#include "widgets/charts/plotlayout.h"

#include <memory>

class QCategoryAxis;
class QChart;
class QGraphicsScene;

namespace plumbline {

/// The grid, axes and tick labels of a chart in the window, by Qt Charts. It belongs to the GUI thread.
class ChartFrame {
public:
    ChartFrame();
    ~ChartFrame();

    void paint(QPainter &painter, const PlotLayout &layout, const Plot &plot, const QPalette &palette);

private:
    std::unique_ptr<QGraphicsScene> m_scene;
    QChart *m_chart;
    QCategoryAxis *m_x;
    QCategoryAxis *m_y;
};

} // namespace plumbline
