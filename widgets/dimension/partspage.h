#pragma once

#include "models/core/series.h"
#include "widgets/dimension/pages.h"

class QComboBox;
class QLabel;
class QTabWidget;

namespace plumbline {

class ChartView;
class TableView;

namespace dimension {

/// Which parts are scrap, and why: the size shot by shot, over a table of the shots or the story of one.
class PartsPage : public Page {
    Q_OBJECT

public:
    explicit PartsPage(DimensionWorkspace &workspace);

    void refresh() override;
    /// Brings the chosen shot's curves and pushes to the front.
    void showChosenShot();

private:
    QWidget *makeShotPane();
    void refreshShot();
    void chooseAt(double x);
    void chooseScrap(Index direction);

    ChartView *m_chart;
    QTabWidget *m_lower;
    TableView *m_table;
    QLabel *m_story;
    QComboBox *m_sensor;
    ChartView *m_curve;
    ChartView *m_pushes;
    Series<double> m_axis;
    bool m_isLive = false;
};

} // namespace dimension
} // namespace plumbline
